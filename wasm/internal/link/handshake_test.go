package link

import (
	"bytes"
	"encoding/hex"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/invite"
)

func (p *testPhone) contact(id string) *contact {
	for _, c := range p.contacts {
		if c.id == id {
			return c
		}
	}
	return nil
}

func TestBothPhonesKeysDoNotOpenARecording(t *testing.T) {
	r, gm, ann, _ := newRoom(true)
	hello, welcome := ann.contact("gm").hello, gm.contact(ann.id()).welcome
	ann.do("send", "gm", "a secret")
	recorded := r.wire[len(r.wire)-1][1:]

	_, _, opens := gm.answerHello(hello).session.open(recorded)
	assert.False(t, opens, "with the GM's key")
	ann.greet(route{ann.line, gmSeat})
	_, _, _, err := ann.contact("gm").handshake.ReadMessage(nil, welcome[1:])
	require.Error(t, err, "with the player's key")
	assert.False(t, bytes.Contains(bytes.Join(r.wire, nil), ann.playerKey().Public), "nor does the wire show who it is")
}

func TestAStrayWelcomeSpoilsNoHandshake(t *testing.T) {
	r, gm, ann, _ := newRoom(true)
	stale := gm.contact(ann.id()).welcome
	r.silent = true
	ann.take([]byte{gmSeat}, "frame", ann.line)
	for _, frame := range [][]byte{stale, stale[:20]} {
		ann.take(append([]byte{gmSeat}, frame...), "frame", ann.line)
	}
	assert.Empty(t, ann.up)
	r.silent = false
	r.wait(1)
	assert.Len(t, ann.up, 1)
}

func TestAConnectionThatProvesNothingIsDroppedWithinSeconds(t *testing.T) {
	for name, replays := range map[string]bool{"idle": false, "replaying a hello": true} {
		r, gm, ann, _ := newRoom(true)
		const seat = 9
		gm.take([]byte{seat}, "frame", gm.line)
		for range handshakeTime {
			if replays {
				gm.take(append([]byte{seat}, ann.contact("gm").hello...), "frame", gm.line)
			}
			r.wait(1)
		}
		assert.Contains(t, r.wire, []byte{seat}, name)
		assert.Len(t, gm.up, 2, name)
	}
}

func TestATableOnASiteWithARelayCanLinkDirectly(t *testing.T) {
	r, gm, ann, _ := newRoom(true)
	gm.do("invite", "direct")
	code, err := invite.Read(gm.told["invitation direct"])
	require.NoError(t, err)
	assert.Equal(t, invite.Direct, code.Kind)

	cy := r.add()
	cy.do("join", code.String())
	gm.do("code", cy.told["answer"])
	r.wait(20)
	assert.Empty(t, cy.line, "it does not call the relay")
	assert.Len(t, gm.up, 3)
	gm.do("send", ann.id(), "by relay")
	gm.do("send", cy.id(), "directly")
	assert.Equal(t, []string{"by relay", "directly"}, []string{ann.told["message gm"], cy.told["message gm"]})

	cy.reload()
	assert.Len(t, cy.up, 1, "with the internet back, it needs no new scan")
}

func TestATabThatDoesNotHoldTheLinkStillRemovesAPhone(t *testing.T) {
	r, gm, ann, bob := newRoom(true)
	gone := bob.id()
	gm.do("pause")
	gm.do("remove", gone)
	gm.reload()
	r.wait(1)
	assert.Equal(t, map[string]bool{ann.id(): true}, gm.up)
	assert.Contains(t, bob.told["ended"], "no longer works")
}

// These were made by the last release with the old handshake, from the seeds, secret and table below and nonces of zeros.
const (
	recordedID    = "YFMX3JZFOFGSIOBJ"
	recordedHello = "0133deb68d60235523951dc8d49df3a640c4f9a7e352da444e0a722b65249a235b000000000000000000000000000000009039f2a11fc92ca7a197bec8ed4fcaec"
	recordedHi    = "030000000000000000000000013a6e8464716592419051393f5218ee80407afa"
)

func TestAnOutdatedPlayerIsToldToUpdateAndKeepsTheirSeat(t *testing.T) {
	r := &room{hasRelay: true}
	gm, ann := r.add(), r.add()
	gm.do("host")
	gm.keys.Seed, ann.keys.Seed = bytes.Repeat([]byte{1}, keySize), bytes.Repeat([]byte{2}, keySize)
	at := &invite.Invitation{GM: [32]byte(keyPair(gm.keys.Seed, nil).Public), Table: [16]byte{4}, Secret: [16]byte{3}}
	gm.keys.Invitation, ann.keys.Invitation = at, new(*at)
	hello, _ := hex.DecodeString(recordedHello)
	session := func(nonce []byte) *session {
		return oldSession(ann.playerKey(), at.GM[:], at.Table, hello, nonce, false)
	}
	require.Equal(t, recordedHi, hex.EncodeToString(session(make([]byte, oldNonceSize)).pieces("hi")[0]))

	say := func(frame []byte) []byte {
		gm.take(append([]byte{ann.seat}, frame...), "frame", gm.line)
		return r.wire[len(r.wire)-1][1:]
	}
	old := session(say(hello)[1 : 1+oldNonceSize])
	_, notice, _ := old.open(say(old.pieces("her state")[0]))
	assert.Equal(t, updateNotice, notice)
	assert.Contains(t, gm.told, "outdated "+recordedID)
	assert.NotContains(t, gm.told, "message "+recordedID)
	assert.Empty(t, gm.up)

	gm.do("remove", "someone else")
	ann.keep()
	ann.do("tick")
	ann.reload()
	assert.Equal(t, map[string]bool{recordedID: true}, gm.up, "though the invitation has changed")
}

func TestAPlayerTellsAnOutdatedGMToUpdate(t *testing.T) {
	r, gm, ann, _ := newRoom(true)
	r.silent = true
	ann.take([]byte{gmSeat}, "frame", ann.line)
	for range oldHelloAfter {
		ann.do("tick")
	}
	hello, nonce := ann.contact("gm").oldHello, random(oldNonceSize)
	assert.Nil(t, gm.answerOldHello(hello), "a GM who is only slow does not take her for outdated")

	old := oldSession(keyPair(gm.keys.Seed, nil), ann.playerKey().Public, gm.keys.Invitation.Table, hello, nonce, true)
	ann.take(slices.Concat([]byte{gmSeat, oldWelcome}, nonce, old.seal(pong, "")), "frame", ann.line)
	_, notice, _ := old.open(r.wire[len(r.wire)-1][1:])
	assert.Equal(t, updateNotice, notice)
	assert.Contains(t, ann.told, "outdated gm")
	assert.Empty(t, ann.up)

	r.silent = false
	gm.reload()
	assert.Len(t, ann.up, 1)
}
