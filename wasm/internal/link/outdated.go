package link

import (
	"bytes"
	"slices"

	"github.com/flynn/noise"
)

// Releases that store records in format 2 have a handshake of their own, with no forward secrecy.
// This file speaks just enough of it to tell such a phone to update, and to let this one say who must.
// No table's data is sent over it or taken from it. The phone keeps its key and its seat, and links by itself once updated.

const (
	oldNonceSize = 16
	// updateNotice is a message that those releases answer by telling their user to update the app.
	updateNotice = `{"v":3}`
	// freshStart is one that makes them forget what was agreed before, and so stop saying that they are linked.
	freshStart = `{"v":2,"from":"update"}`
	// A player tries the old handshake after oldHelloAfter ticks with no answer. The notice is repeated every noticeEvery.
	oldHelloAfter, noticeEvery = 2, 20
	// currentMark starts the nonce of a phone that has Noise too, so that a GM who is only slow does not take it for outdated.
	currentMark = "noise ik"
)

// oldSession agrees a key for each direction, or is nil.
func oldSession(own noise.DHKey, theirs []byte, table [16]byte, greeting, gmNonce []byte, isGM bool) *session {
	shared, err := noise.DH25519.DH(own.Private, theirs)
	if err != nil {
		return nil
	}
	direction := func(purpose string) noise.Cipher {
		return noise.CipherAESGCM.Cipher([keySize]byte(derive(shared, slices.Concat(table[:], greeting, gmNonce), purpose, keySize)))
	}
	s := &session{out: direction("to the GM"), in: direction("from the GM")}
	if isGM {
		s.out, s.in = s.in, s.out
	}
	return s
}

// answerOldHello takes a public key, a nonce and a pass. Its answer is a nonce, then a sealed refusal or nothing.
func (p *Phone) answerOldHello(frame []byte) *contact {
	if len(frame) != 1+keySize+oldNonceSize+passSize || bytes.HasPrefix(frame[1+keySize:], []byte(currentMark)) {
		return nil
	}
	c, nonce := newcomer(frame[1:1+keySize], frame[1+keySize+oldNonceSize:]), random(oldNonceSize)
	if c.session = oldSession(keyPair(p.keys.Seed, nil), c.public, p.keys.Invitation.Table, frame, nonce, true); c.session == nil {
		return nil
	}
	c.outdated, c.welcome = true, slices.Concat([]byte{oldWelcome}, nonce, c.session.seal(pong, p.refusal(c)))
	return c
}

func (p *Phone) sayOldHello(to route, c *contact) {
	if c.oldHello == nil {
		c.oldHello = slices.Concat([]byte{oldHello}, c.public, []byte(currentMark), random(oldNonceSize-len(currentMark)), c.pass)
	}
	p.write(to, c.oldHello)
}

func (p *Phone) hearOldWelcome(from route, c *contact, frame []byte) {
	if c.oldHello == nil || len(frame) < oldNonceSize {
		return
	}
	s := oldSession(p.playerKey(), p.keys.Invitation.GM[:], p.keys.Invitation.Table, c.oldHello, frame[:oldNonceSize], false)
	if s == nil {
		return
	}
	if _, refusal, ok := s.open(frame[oldNonceSize:]); ok {
		c.outdated = true
		p.takeWelcome(from, c, s, refusal)
	}
}

// askToUpdate tells both users, unless it has lately.
func (p *Phone) askToUpdate(to route, c *contact) {
	if c.untilNotice <= 0 {
		c.untilNotice = noticeEvery
		p.tell("outdated "+c.id, "")
		p.write(to, slices.Concat(c.session.pieces(freshStart), c.session.pieces(updateNotice))...)
	}
}
