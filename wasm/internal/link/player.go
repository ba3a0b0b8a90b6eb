package link

import (
	"encoding/binary"
	"encoding/hex"

	"github.com/flynn/noise"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/invite"
)

func lineName(number uint32) string {
	return hex.EncodeToString(binary.BigEndian.AppendUint32(nil, number))
}

func (p *Phone) join(text, stored string) {
	c, err := invite.ReadInvitation(text)
	if at := p.keys.Invitation; !p.isGM() && at != nil && at.Table == c.Invitation.Table {
		// Joining the same table again is not leaving it.
		p.pause()
	}
	p.leave(stored)
	p.keep()
	if err == nil && c.Kind == invite.ByRelay && !p.hasRelay {
		err = words.Error("that table uses a relay, and this site has none; open the invitation's own link")
	}
	if err != nil {
		p.tell("ended", err.Error())
		return
	}
	p.keys.Invitation, p.keys.Direct = &c.Invitation, c.Kind == invite.Direct
	p.keep()
	if p.keys.Direct {
		p.lines[lineName(c.Line)] = true
	}
	if p.start(); p.keys.Direct {
		p.tell("ready", "")
		p.order("answer", lineName(c.Line), c.Description)
	}
}

func (p *Phone) playerKey() noise.DHKey { return keyPair(p.keys.Seed, p.keys.Invitation.GM[:]) }

// greet starts afresh with the GM.
func (p *Phone) greet(to route) {
	p.forget(to)
	at, own := p.keys.Invitation, p.playerKey()
	c := &contact{id: "gm", handshake: newHandshake(own, at.GM[:], at.Table), public: own.Public, pass: pass(at.Secret, own.Public)}
	var err error
	if c.hello, _, _, err = c.handshake.WriteMessage([]byte{hello}, c.pass); err != nil {
		p.giveUp(string(words.Message("that invitation is damaged; ask for it again")))
		return
	}
	p.contacts[to] = c
	p.write(to, c.hello)
}

// hearWelcome ignores a frame that does not answer this hello, which leaves the handshake as it was.
func (p *Phone) hearWelcome(from route, c *contact, frame []byte) {
	if len(frame) < keySize+tagSize {
		return
	}
	if refusal, out, in, err := c.handshake.ReadMessage(nil, frame); err == nil {
		p.takeWelcome(from, c, &session{out: out.Cipher(), in: in.Cipher()}, string(refusal))
	}
}

func (p *Phone) takeWelcome(from route, c *contact, s *session, refusal string) {
	if refusal != "" {
		p.giveUp(refusal)
		return
	}
	c.session, c.handshake, c.quiet = s, nil, 0
	p.write(from, s.seal(pong, ""))
	p.noteAlive(from, c)
}

// giveUp leaves a table that will not have this phone.
func (p *Phone) giveUp(why string) {
	p.pause()
	p.keys = keys{Seed: p.keys.Seed}
	p.keep()
	p.tell("ended", why)
}
