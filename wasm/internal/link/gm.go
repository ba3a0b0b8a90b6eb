package link

import (
	"bytes"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"slices"

	"github.com/tableside/tableside/wasm/internal/invite"
)

// mostPlayers leaves a place for the GM among 16 phones.
const mostPlayers = 15

func (p *Phone) host() {
	token := random(keySize)
	sum := sha256.Sum256(token)
	p.keys.Token, p.keys.Direct = token, !p.hasRelay
	p.keys.Invitation = &invite.Invitation{
		GM: [32]byte(privateKey(p.keys.Seed, nil).PublicKey().Bytes()), Table: [16]byte(sum[:]), Secret: [16]byte(random(16)),
	}
	p.keep()
	p.start()
}

// renewInvitation shows the invitation as it now is. A direct one serves one player, and takes a moment to make.
func (p *Phone) renewInvitation() {
	if !p.keys.Direct {
		p.showInvitation(invite.Code{Kind: invite.ByRelay})
		return
	}
	if p.offered != "" {
		p.close(p.offered)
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
		return errors.New("that is an invitation; the GM needs the answer that a player's phone shows after Join")
	case !p.running || !p.isGM():
		return errors.New("that is a player's answer, for the GM's phone to scan")
	case line != p.offered && p.lines[line]:
		return errors.New("that invitation has been used; if this player is not linked, have them scan the one shown now")
	case line != p.offered:
		return errors.New("that answers an earlier invitation; have the player scan the one shown now")
	default:
		p.order("accept", line, c.Description)
		p.offered = ""
		p.renewInvitation()
		return nil
	}
}

func (p *Phone) hearHello(from route, frame []byte) {
	if c := p.contacts[from]; c != nil && bytes.Equal(c.hello, frame) {
		p.write(from, c.welcome)
		return
	}
	if len(frame) != 1+keySize+nonceSize+passSize {
		return
	}
	public, nonce := frame[1:1+keySize], random(nonceSize)
	s, err := newSession(privateKey(p.keys.Seed, nil), public, p.keys.Invitation.Table, frame, nonce, true)
	if err != nil {
		return
	}
	c := &contact{id: peerID(public), session: s, hello: frame}
	if earlier := p.contacts[from]; earlier != nil && !earlier.up {
		// Hellos alone do not hold a seat.
		c.quiet = earlier.quiet
	}
	c.welcome = slices.Concat([]byte{welcome}, nonce, s.seal(pong, p.refusal(c)))
	p.forget(from)
	p.contacts[from] = c
	p.write(from, c.welcome)
}

// refusal says why a phone may not sit at the table, if it may not.
func (p *Phone) refusal(c *contact) string {
	public, shown := c.hello[1:1+keySize], c.hello[1+keySize+nonceSize:]
	switch {
	case slices.Contains(p.keys.Members, c.id):
		return ""
	case subtle.ConstantTimeCompare(shown, pass(p.keys.Invitation.Secret, public)) != 1:
		return "this invitation no longer works; ask the GM for the new one"
	case len(p.keys.Members) >= mostPlayers:
		return "a table holds at most 16 phones; the GM can remove one"
	}
	return ""
}

// admit follows a sealed frame, which proves that a phone holds the key that its hello named.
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

func (p *Phone) remove(id string) {
	if !p.running || !p.isGM() {
		return
	}
	for route, c := range p.contacts {
		if c.id == id {
			p.dismiss(route, "the GM has removed this phone from the table")
			p.contacts[route] = &contact{}
		}
	}
	p.keys.Invitation.Secret = [16]byte(random(16))
	p.unseat(id)
	p.renewInvitation()
}

func (p *Phone) unseat(id string) {
	p.keys.Members = slices.DeleteFunc(p.keys.Members, func(member string) bool { return member == id })
	p.keep()
}
