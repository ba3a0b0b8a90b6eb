package link

import (
	"crypto/ecdh"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"slices"
)

func lineName(number uint32) string {
	return hex.EncodeToString(binary.BigEndian.AppendUint32(nil, number))
}

func (p *Phone) join(text, stored string) {
	p.leave(stored)
	p.keep()
	c, err := readCode(text)
	switch {
	case err != nil:
	case c.kind == answer:
		err = errors.New("that is a player's answer, and not an invitation")
	case c.kind == byRelay && !p.hasRelay:
		err = errors.New("that table uses a relay, and this site has none; open the invitation's own link")
	}
	if err != nil {
		p.tell("ended", err.Error())
		return
	}
	p.keys.Invitation, p.keys.Direct = &c.invitation, c.kind == direct
	p.keep()
	if p.start(); p.keys.Direct {
		p.lines[lineName(c.line)] = true
		p.tell("ready", "")
		p.order("answer", lineName(c.line), c.description)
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
