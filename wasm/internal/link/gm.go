package link

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/invite"
)

const (
	// mostPlayers leaves a place for the GM among 16 phones.
	mostPlayers = 15
	// mostHellos is how many new ones are answered on a route between two ticks.
	mostHellos = 4
)

func (p *Phone) host() {
	token := random(keySize)
	sum := sha256.Sum256(token)
	p.keys.Token, p.keys.Direct = token, !p.hasRelay
	p.keys.Invitation = &invite.Invitation{
		GM: [32]byte(keyPair(p.keys.Seed, nil).Public), Table: [16]byte(sum[:]), Secret: [16]byte(random(16)),
	}
	p.keep()
	p.start()
}

// chooseWay sets how new players are invited. Those who are linked stay so, by either way.
func (p *Phone) chooseWay(direct bool) {
	if p.running && p.isGM() {
		p.keys.Direct = direct || !p.hasRelay
		p.keep()
		p.renewInvitation()
	}
}

// renewInvitation shows the invitation as it now is. A direct one serves one player, and takes a moment to make.
func (p *Phone) renewInvitation() {
	if p.offered != "" {
		p.close(p.offered)
	}
	if p.offered = ""; !p.keys.Direct {
		p.showInvitation(invite.Code{Kind: invite.ByRelay})
		return
	}
	p.offered = p.open()
	p.tell("invitation direct", "")
	p.order("offer", p.offered)
}

func (p *Phone) showInvitation(c invite.Code) {
	key := "invitation"
	if c.Invitation = *p.keys.Invitation; c.Kind == invite.Direct {
		key += " direct"
	}
	p.tell(key, c.String())
}

func (p *Phone) takeAnswer(text string) error {
	c, err := invite.Read(text)
	switch line := lineName(c.Line); {
	case err != nil:
		return err
	case c.Kind != invite.Answer:
		return words.Error("that is an invitation; the GM needs the answer that a player's phone shows after Join")
	case !p.running || !p.isGM():
		return words.Error("that is a player's answer, for the GM's phone to scan")
	case line != p.offered && p.lines[line]:
		return words.Error("that invitation has been used; if this player is not linked, have them scan the one shown now")
	case line != p.offered:
		return words.Error("that answers an earlier invitation; have the player scan the one shown now")
	default:
		p.order("accept", line, c.Description)
		p.offered = ""
		p.renewInvitation()
		return nil
	}
}

// hearHello answers either kind of hello.
func (p *Phone) hearHello(from route, frame []byte) {
	earlier := cmp.Or(p.contacts[from], &contact{})
	if bytes.Equal(earlier.hello, frame) {
		p.write(from, earlier.welcome)
		return
	}
	// A handshake is slow to work out, so a flood of them must not reach that far.
	if earlier.hellos++; earlier.hellos > mostHellos {
		return
	}
	p.contacts[from] = earlier
	greet := p.answerHello
	if frame[0] == oldHello {
		greet = p.answerOldHello
	}
	c := greet(frame)
	if c == nil {
		return
	}
	c.hello, c.hellos = frame, earlier.hellos
	if !earlier.admitted {
		// Hellos alone do not hold a seat.
		c.quiet = earlier.quiet
	}
	if p.refusal(c) != "" {
		// It is dropped at the next tick, once the relay has passed on why.
		c.quiet = handshakeTime
	}
	p.forget(from)
	p.contacts[from] = c
	p.write(from, c.welcome)
}

// answerHello is nil if the frame is not from a phone that has the GM's key.
func (p *Phone) answerHello(frame []byte) *contact {
	handshake := newHandshake(keyPair(p.keys.Seed, nil), nil, p.keys.Invitation.Table)
	shown, _, _, err := handshake.ReadMessage(nil, frame[1:])
	if err != nil {
		return nil
	}
	c := newcomer(handshake.PeerStatic(), shown)
	answer, in, out, err := handshake.WriteMessage([]byte{welcome}, []byte(p.refusal(c)))
	if err != nil {
		return nil
	}
	c.welcome, c.session = answer, &session{out: out.Cipher(), in: in.Cipher()}
	return c
}

func newcomer(public, shown []byte) *contact {
	return &contact{id: peerID(public), public: public, pass: shown}
}

// refusal says why a phone may not sit at the table, if it may not.
func (p *Phone) refusal(c *contact) string {
	switch {
	case slices.Contains(p.keys.Members, c.id):
		return ""
	case subtle.ConstantTimeCompare(c.pass, pass(p.keys.Invitation.Secret, c.public)) != 1:
		return string(words.Message("this invitation no longer works; ask the GM for the new one"))
	case len(p.keys.Members) >= mostPlayers:
		return string(words.Message("a table holds at most 16 phones; the GM can remove one"))
	}
	return ""
}

// admit follows a sealed frame, which proves that a phone's hello was no replay.
func (p *Phone) admit(at route, c *contact) bool {
	if p.refusal(c) != "" {
		p.drop(at)
		return false
	}
	if !slices.Contains(p.keys.Members, c.id) {
		p.keys.Members = append(p.keys.Members, c.id)
		p.keep()
	}
	for other, earlier := range p.contacts {
		if other != at && earlier.id == c.id {
			p.drop(other)
		}
	}
	c.admitted = true
	return true
}

func (p *Phone) drop(r route) {
	if r.line != p.relay.name {
		p.close(r.line)
		return
	}
	p.forget(r)
	p.write(r, nil)
}

// dismiss tells a phone why it is no longer heard. It then hangs up.
func (p *Phone) dismiss(r route, why string) {
	if c := p.contacts[r]; c.session != nil {
		p.write(r, c.session.seal(farewell, why))
	}
	p.forget(r)
}

// remove also works in a tab that does not hold the link, on the stored keys, in case the tab that does is never heard from again.
func (p *Phone) remove(id, stored string) {
	if !p.running {
		p.load(stored)
	}
	if !p.isGM() || p.keys.Invitation == nil {
		return
	}
	for route, c := range p.contacts {
		if c.id == id {
			p.dismiss(route, string(words.Message("the GM has removed this phone from the table")))
			p.contacts[route] = &contact{quiet: handshakeTime}
		}
	}
	p.keys.Invitation.Secret = [16]byte(random(16))
	p.unseat(id)
	if p.tell("removed "+id, ""); p.running {
		p.renewInvitation()
	}
}

func (p *Phone) unseat(id string) {
	p.keys.Members = slices.DeleteFunc(p.keys.Members, func(member string) bool { return member == id })
	p.keep()
}
