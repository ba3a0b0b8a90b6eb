package link

import (
	"crypto/ecdh"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"slices"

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
		err = errors.New("that table uses a relay, and this site has none; open the invitation's own link")
	}
	if err != nil {
		p.tell("ended", err.Error())
		return
	}
	p.keys.Invitation, p.keys.Direct = &c.Invitation, c.Kind == invite.Direct
	p.keep()
	if p.start(); p.keys.Direct {
		p.lines[lineName(c.Line)] = true
		p.tell("ready", "")
		p.order("answer", lineName(c.Line), c.Description)
	}
}

func (p *Phone) playerKey() *ecdh.PrivateKey { return privateKey(p.keys.Seed, p.keys.Invitation.GM[:]) }

// greet starts afresh with the GM.
func (p *Phone) greet(to route) {
	p.forget(to)
	public := p.playerKey().PublicKey().Bytes()
	c := &contact{id: "gm", hello: slices.Concat([]byte{hello}, public, random(nonceSize), pass(p.keys.Invitation.Secret, public))}
	p.contacts[to] = c
	p.write(to, c.hello)
}

func (p *Phone) hearWelcome(from route, c *contact, frame []byte) {
	if len(frame) < nonceSize {
		return
	}
	s, err := newSession(p.playerKey(), p.keys.Invitation.GM[:], p.keys.Invitation.Table, c.hello, frame[:nonceSize], false)
	if err != nil {
		return
	}
	switch _, refusal, ok := s.open(frame[nonceSize:]); {
	case !ok:
	case refusal != "":
		p.giveUp(refusal)
	default:
		c.session, c.quiet = s, 0
		p.write(from, s.seal(pong, ""))
		p.setUp(c, true)
	}
}

// giveUp leaves a table that will not have this phone.
func (p *Phone) giveUp(why string) {
	p.pause()
	p.keys = keys{Seed: p.keys.Seed}
	p.keep()
	p.tell("ended", why)
}
