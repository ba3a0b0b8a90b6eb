package link

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/invite"
)

// A testPhone stands in for the script and the app.
type testPhone struct {
	*Phone
	room   *room
	stored string
	// told holds the latest value of each event, and up the phones that can be reached.
	told map[string]string
	up   map[string]bool
	line string
	seat byte
}

// A room joins phones as a relay does, or else by direct lines. Phone 0 is the GM's.
type room struct {
	phones   []*testPhone
	hasRelay bool
	silent   bool
	pending  []func()
	// wire holds every frame that was written.
	wire [][]byte
}

func (r *room) add() *testPhone {
	p := &testPhone{Phone: New(r.hasRelay), room: r, told: map[string]string{}, up: map[string]bool{}, seat: byte(1 + len(r.phones))}
	r.phones = append(r.phones, p)
	return p
}

func (p *testPhone) do(words ...string) {
	p.take(nil, append(words, p.stored)...)
	for r := p.room; len(r.pending) > 0; {
		next := r.pending[0]
		r.pending = r.pending[1:]
		next()
	}
}

func (p *testPhone) later(frame []byte, words ...string) {
	if !p.room.silent {
		p.room.pending = append(p.room.pending, func() { p.take(frame, words...) })
	}
}

func (p *testPhone) take(frame []byte, words ...string) {
	for _, order := range p.Handle(words, frame) {
		switch w := order.Words; w[0] {
		case "tell":
			p.told[w[1]] = w[2]
			if id, is := strings.CutPrefix(w[1], "up "); is {
				p.up[id] = true
			}
			delete(p.up, strings.TrimPrefix(w[1], "down "))
		case "keep":
			p.stored = w[1]
		case "dial":
			p.line = w[1]
			p.later([]byte{relaySeat}, "frame", p.line)
			for _, other := range p.room.phones {
				other.later([]byte{p.seat}, "frame", other.line)
			}
		case "offer", "answer":
			p.later(nil, "described", w[1], "a=candidate:"+w[0])
		case "accept":
			for _, end := range p.room.phones {
				end.later(nil, "opened", w[1])
			}
		case "write":
			for _, frame := range order.Frames {
				p.carry(w[1], frame)
			}
		}
	}
}

func (p *testPhone) carry(line string, frame []byte) {
	p.room.wire = append(p.room.wire, frame)
	for _, to := range p.room.phones {
		switch {
		case line != p.line:
			if to != p {
				to.later(frame, "frame", line)
			}
		case frame[0] == relaySeat && to == p:
			to.later(frame, "frame", line)
		case frame[0] == to.seat:
			to.later(slices.Concat([]byte{p.seat}, frame[1:]), "frame", to.line)
		}
	}
}

func (r *room) invitation() string {
	return r.phones[0].told["invitation"] + r.phones[0].told["invitation direct"]
}

func (r *room) join(p *testPhone, invitation string) *testPhone {
	if p.do("join", invitation); !r.hasRelay {
		r.phones[0].do("code", p.told["answer"])
	}
	return p
}

func (r *room) wait(ticks int) {
	for range ticks {
		for _, p := range r.phones {
			p.do("tick")
		}
	}
}

func (p *testPhone) id() string { return peerID(p.playerKey().Public) }

func (p *testPhone) reload() {
	p.Phone, p.up = New(p.hasRelay), map[string]bool{}
	p.do("resume")
}

func newRoom(hasRelay bool) (r *room, gm, ann, bob *testPhone) {
	r = &room{hasRelay: hasRelay}
	gm = r.add()
	gm.do("host")
	return r, gm, r.join(r.add(), r.invitation()), r.join(r.add(), r.invitation())
}

func eachWay(t *testing.T, test func(t *testing.T, r *room, gm, ann, bob *testPhone)) {
	for name, hasRelay := range map[string]bool{"relay": true, "direct": false} {
		t.Run(name, func(t *testing.T) {
			r, gm, ann, bob := newRoom(hasRelay)
			test(t, r, gm, ann, bob)
		})
	}
}

func TestMessagesArriveSealedAndFromTheirSender(t *testing.T) {
	eachWay(t, func(t *testing.T, r *room, gm, ann, bob *testPhone) {
		long := strings.Repeat("a secret é ", 80_000)
		gm.do("send", ann.id(), long)
		bob.do("send", "gm", "a secret too")
		assert.Equal(t, long, ann.told["message gm"])
		assert.Empty(t, bob.told["message gm"])
		assert.Equal(t, "a secret too", gm.told["message "+bob.id()])
		wire := bytes.Join(r.wire, nil)
		for _, private := range [][]byte{[]byte("a secret"), gm.keys.Invitation.Secret[:], gm.keys.Invitation.GM[:]} {
			assert.False(t, bytes.Contains(wire, private))
		}
	})
}

func TestARepeatedAlteredOrMisdeliveredFrameIsIgnored(t *testing.T) {
	r, gm, ann, bob := newRoom(true)
	gm.do("send", ann.id(), "once")
	frame := slices.Concat([]byte{gmSeat}, r.wire[len(r.wire)-1][1:])
	delete(ann.told, "message gm")
	ann.take(frame, "frame", ann.line)
	bob.take(frame, "frame", bob.line)
	later := bytes.Clone(frame)
	later[1+countSize]++
	ann.take(later, "frame", ann.line)
	ann.reload()
	ann.take(frame, "frame", ann.line)
	assert.NotContains(t, ann.told, "message gm")
	assert.NotContains(t, bob.told, "message gm")
}

func TestAPlayerCannotPoseAsTheGM(t *testing.T) {
	r, gm, ann, bob := newRoom(true)
	// The GM's seat now has all that Bob knows, and no more.
	gm.keys.Seed = bob.keys.Seed
	ann.reload()
	r.wait(3)
	assert.Empty(t, ann.up)
}

func TestSilenceShowsWithinSecondsAndMendsItself(t *testing.T) {
	eachWay(t, func(t *testing.T, r *room, gm, ann, _ *testPhone) {
		r.wait(60)
		assert.Len(t, gm.up, 2)
		r.silent = true
		r.wait(downAfter)
		assert.Empty(t, gm.up)
		assert.Empty(t, ann.up)
		r.wait(45)
		r.silent = false
		r.wait(dropAfter + longestWait + 1)
		assert.Len(t, gm.up, 2)
		assert.Len(t, ann.up, 1)
	})
}

func TestAPhoneKeepsItsIDThroughReloadsAndNewInvitations(t *testing.T) {
	r, gm, ann, bob := newRoom(true)
	both := map[string]bool{ann.id(): true, bob.id(): true}
	gm.reload()
	ann.reload()
	assert.Equal(t, both, gm.up)
	gm.do("host")
	assert.Equal(t, "the GM has ended the table", ann.told["ended"])
	r.join(ann, r.invitation())
	r.join(bob, r.invitation())
	assert.Equal(t, both, gm.up)
}

func TestRemovingAPhoneShutsOnlyItOut(t *testing.T) {
	r, gm, ann, bob := newRoom(true)
	old := r.invitation()
	gm.do("remove", bob.id())
	assert.Contains(t, bob.told["ended"], "removed")
	assert.NotEqual(t, old, r.invitation())
	assert.Contains(t, r.join(bob, old).told["ended"], "no longer works")
	ann.reload()
	assert.Equal(t, map[string]bool{ann.id(): true}, gm.up)
	assert.Len(t, r.join(bob, r.invitation()).up, 1)
}

func TestTheGMHearsOfAPlayerWhoLeavesButNotOfOneWhoJoinsTwice(t *testing.T) {
	eachWay(t, func(t *testing.T, r *room, gm, ann, bob *testPhone) {
		gone := bob.id()
		r.join(ann, r.invitation())
		bob.do("leave")
		assert.Contains(t, gm.told, "left "+gone)
		assert.NotContains(t, gm.told, "left "+ann.id())
		assert.Equal(t, []string{ann.id()}, gm.keys.Members)
		assert.Equal(t, map[string]bool{ann.id(): true}, gm.up)
	})
}

func TestTheSeventeenthPhoneIsToldWhy(t *testing.T) {
	r, gm, _, _ := newRoom(false)
	for range 14 {
		r.join(r.add(), r.invitation())
	}
	assert.Len(t, gm.up, 15)
	assert.Contains(t, r.phones[16].told["ended"], "at most 16 phones")
}

func TestACodeIsReadAsPeoplePasteItOrRefusedInWords(t *testing.T) {
	r, gm, ann, bob := newRoom(false)
	invitation := r.invitation()
	ann.do("join", invitation)
	bob.do("join", invitation)
	reply := ann.told["answer"]
	for text, why := range map[string]string{
		"https://example.org/#/join/" + invitation:         "is an invitation",
		reply[:len(reply)-9]:                               "cut short",
		"hello":                                            "damaged",
		invite.Code{Kind: invite.Answer + 1}.String():      "newer version",
		invite.Code{Kind: invite.Answer, Line: 1}.String(): "earlier invitation",
	} {
		gm.do("code", text)
		assert.Contains(t, gm.told["problem"], why)
	}
	late := bob.told["answer"]
	bob.do("leave")
	gm.do("code", " “"+strings.ToLower(reply[:20])+"\r\n> "+reply[20:]+"”.\n")
	assert.Len(t, ann.up, 1)
	gm.do("code", late)
	assert.Contains(t, gm.told["problem"], "has been used")
}

// FuzzFrame has a relay hand any bytes to a GM and a player. Neither may take them for a message.
func FuzzFrame(f *testing.F) {
	r, gm, ann, _ := newRoom(true)
	gm.do("send", ann.id(), "text")
	for _, frame := range r.wire {
		f.Add(frame)
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		for _, p := range []*testPhone{gm, ann} {
			for _, order := range p.Handle([]string{"frame", p.line}, frame) {
				require.NotRegexp(t, "^tell (message|up)", strings.Join(order.Words, " "))
			}
		}
	})
}
