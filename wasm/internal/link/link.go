// Package link is the transport of a live table, but for the sockets: invitations, who may join, sealing and heartbeats.
//
// A Phone takes the app's requests, which the package table lists, and what the script sees:
//
//	tick                     each second
//	pause                    another tab has taken the link, or the page is being left
//	opened LINE              a line can be written to
//	closed LINE REASON       it has ended; the reason is the relay's
//	frame LINE               with its bytes
//	described LINE TEXT      a direct line has its WebRTC offer or answer
//
// It answers with orders for the script:
//
//	tell KEY VALUE           give the app a "link" event
//	keep TEXT                store the phone's keys
//	dial LINE PATH           open a WebSocket to the relay
//	offer LINE               start a direct line
//	answer LINE TEXT         start one from the GM's offer
//	accept LINE TEXT         finish one with a player's answer
//	write LINE               with frames, all or none
//	close LINE
//
// A player and the GM agree keys by a Noise handshake, and seal every frame, over either kind of line.
package link

import (
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/flynn/noise"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/invite"
)

// An Order is something for the script to do.
type Order struct {
	Words  []string
	Frames [][]byte
}

// keys is what outlasts a reload.
type keys struct {
	// Seed is the phone's own, and outlasts a table.
	Seed       []byte             `json:"seed"`
	Invitation *invite.Invitation `json:"invitation,omitempty"`
	Direct     bool               `json:"direct,omitempty"`
	// Token claims the GM's seat at the relay. Members are the players who no longer need the secret.
	Token   []byte   `json:"token,omitempty"`
	Members []string `json:"members,omitempty"`
}

// Silence is counted in ticks, so that a phone which was itself asleep blames no other.
const (
	pingAfter, downAfter, dropAfter = 2, 5, 15
	// handshakeTime is how long a connection may keep a seat at the relay without proving that it belongs.
	handshakeTime = 6

	relaySeat, gmSeat = 0, 1
)

// A route leads to another phone: by a direct line, or by a seat on the relay's.
type route struct {
	line string
	seat byte
}

// A contact is what is known of the phone at the end of a route.
type contact struct {
	id      string
	session *session
	// public and pass are the player's, and handshake is the player's side until it is done.
	public, pass []byte
	handshake    *noise.HandshakeState
	// hello and welcome are kept, since either may have to be said again. Hellos counts those since the last tick.
	hello, welcome []byte
	hellos         int
	// admitted says that the GM has let it in, and up that it has been heard from lately.
	admitted, up bool
	quiet        int

	// An outdated phone is never up.
	outdated    bool
	oldHello    []byte
	untilNotice int
}

// A Phone is one phone's end of the link.
type Phone struct {
	hasRelay bool
	keys     keys
	running  bool
	contacts map[route]*contact
	// lines holds those that are open or opening. Offered is the direct one that waits for an answer.
	lines   map[string]bool
	offered string
	relay   relayLine
	orders  []Order
}

// New returns a Phone at no table. HasRelay says that its site has one.
func New(hasRelay bool) *Phone {
	return &Phone{hasRelay: hasRelay, contacts: map[route]*contact{}, lines: map[string]bool{}}
}

// Handle takes one request or event. Those that start or leave a table, or remove a phone, have the stored keys as their last word.
func (p *Phone) Handle(words []string, frame []byte) []Order {
	words = append(slices.Clip(words), "", "", "")
	if err := p.handle(words[0], words[1], words[2], frame); err != nil {
		p.tell("problem", err.Error())
	}
	orders := p.orders
	p.orders = nil
	return orders
}

func (p *Phone) handle(verb, a, b string, frame []byte) error {
	switch verb {
	case "host":
		p.leave(a)
		p.host()
	case "join":
		p.join(a, b)
	case "resume":
		p.pause()
		if p.load(a); p.keys.Invitation == nil {
			p.tell("ended", string(words.Message("this phone no longer has a place at the table; leave it, then link again")))
		} else {
			p.start()
		}
	case "leave":
		p.leave(a)
		p.keep()
	case "pause":
		p.pause()
		p.tell("paused", "")
	case "invite":
		p.chooseWay(a == "direct")
	case "code":
		return p.takeAnswer(a)
	case "remove":
		p.remove(a, b)
	case "send":
		for route, c := range p.contacts {
			if c.up && c.id == a {
				p.write(route, c.session.pieces(b)...)
			}
		}
	case "tick":
		p.tick()
	default:
		if p.lines[a] {
			p.hearLine(verb, a, b, frame)
		}
	}
	return nil
}

func (p *Phone) hearLine(verb, line, text string, frame []byte) {
	switch {
	case line == p.relay.name:
		p.hearRelay(verb, text, frame)
	case verb == "described" && p.isGM():
		p.showInvitation(invite.Code{Kind: invite.Direct, Line: number(line), Description: text})
	case verb == "described":
		p.tell("answer", invite.Code{Kind: invite.Answer, Line: number(line), Description: text}.String())
	case verb == "opened" && !p.isGM():
		p.tell("answer", "")
		p.greet(route{line: line})
	case verb == "frame":
		p.hear(route{line: line}, frame)
	case verb == "closed":
		p.close(line)
		if !p.isGM() {
			p.tell("answer", "")
			p.tell("lost", "")
		}
		if text != "" {
			p.tell("problem", text)
		}
	}
}

func (p *Phone) isGM() bool { return p.keys.Token != nil }

func (p *Phone) order(words ...string) { p.orders = append(p.orders, Order{Words: words}) }

func (p *Phone) tell(key, value string) { p.order("tell", key, value) }

func (p *Phone) write(to route, frames ...[]byte) {
	if to.line == p.relay.name {
		frames = slices.Clone(frames)
		for i, frame := range frames {
			frames[i] = append([]byte{to.seat}, frame...)
		}
	}
	p.orders = append(p.orders, Order{Words: []string{"write", to.line}, Frames: frames})
}

func (p *Phone) load(stored string) {
	p.keys = keys{}
	if json.Unmarshal([]byte(stored), &p.keys) != nil || len(p.keys.Seed) != keySize {
		p.keys = keys{Seed: random(keySize)}
	}
}

func (p *Phone) keep() {
	text, _ := json.Marshal(p.keys) // These are plain values.
	p.order("keep", string(text))
}

func (p *Phone) start() {
	if p.running = true; p.hasRelay {
		p.tell("relay", "")
	}
	if p.isGM() {
		p.keys.Direct = p.keys.Direct || !p.hasRelay
		p.renewInvitation()
	} else if p.keys.Direct {
		p.tell("invitation direct", "")
	}
	if p.usesRelay() {
		p.dial()
	}
}

func (p *Phone) pause() {
	for line := range p.lines {
		p.close(line)
	}
	if p.running {
		p.tell("lost", "")
	}
	p.running, p.offered, p.relay = false, "", relayLine{}
}

// leave tells the other phones, and forgets all but this one's own key.
func (p *Phone) leave(stored string) {
	why := ""
	if p.isGM() {
		why = string(words.Message("the GM has ended the table"))
	}
	for route := range p.contacts {
		p.dismiss(route, why)
	}
	p.pause()
	p.load(stored)
	p.keys = keys{Seed: p.keys.Seed}
}

// open names a line, in a way that a line from before a reload is unlikely to share.
func (p *Phone) open() string {
	line := hex.EncodeToString(random(4))
	p.lines[line] = true
	return line
}

func number(line string) uint32 {
	n, _ := strconv.ParseUint(line, 16, 32) // A line's name is hexadecimal.
	return uint32(n)
}

func (p *Phone) close(line string) {
	for route := range p.contacts {
		if route.line == line {
			p.forget(route)
		}
	}
	delete(p.lines, line)
	p.order("close", line)
}

func (p *Phone) forget(r route) {
	if c := p.contacts[r]; c != nil {
		p.setUp(c, false)
		delete(p.contacts, r)
	}
}

func (p *Phone) setUp(c *contact, up bool) {
	if c.up == up {
		return
	}
	if c.up = up; up {
		p.tell("up "+c.id, "")
	} else {
		p.tell("down "+c.id, "")
	}
}

// noteAlive follows each frame that proves who sent it.
func (p *Phone) noteAlive(from route, c *contact) {
	if c.quiet = 0; c.outdated {
		p.askToUpdate(from, c)
	} else {
		p.setUp(c, true)
	}
}

func (p *Phone) tick() {
	if !p.running {
		return
	}
	for route, c := range maps.Clone(p.contacts) {
		c.hellos, c.untilNotice = 0, c.untilNotice-1
		if c.quiet++; c.quiet >= downAfter {
			p.setUp(c, false)
		}
		switch {
		case !p.isGM() && c.session == nil && c.quiet < dropAfter:
			if p.write(route, c.hello); c.quiet >= oldHelloAfter {
				p.sayOldHello(route, c)
			}
		case !p.isGM() && c.quiet >= downAfter:
			p.greet(route)
		case route.line == p.relay.name && (c.quiet >= dropAfter || p.isGM() && !c.admitted && c.quiet >= handshakeTime):
			p.drop(route)
		case c.quiet >= pingAfter && c.session != nil:
			p.write(route, c.session.seal(ping, ""))
		}
	}
	if p.running && p.usesRelay() {
		p.tendRelay()
	}
	p.tell("tick", "")
}

func (p *Phone) hear(from route, frame []byte) {
	c := p.contacts[from]
	switch {
	case len(frame) == 0:
	case (frame[0] == hello || frame[0] == oldHello) && p.isGM():
		p.hearHello(from, frame)
	case c == nil:
	case frame[0] == welcome && !p.isGM() && c.session == nil:
		p.hearWelcome(from, c, frame[1:])
	case frame[0] == oldWelcome && !p.isGM() && c.session == nil:
		p.hearOldWelcome(from, c, frame[1:])
	case c.session != nil:
		kind, content, ok := c.session.open(frame)
		if !ok || p.isGM() && !c.admitted && !p.admit(from, c) {
			return
		}
		p.noteAlive(from, c)
		switch {
		case kind == ping:
			p.write(from, c.session.seal(pong, ""))
		case kind == piece|first|last && !c.outdated:
			p.tell("message "+c.id, content)
		case kind == farewell && p.isGM():
			p.drop(from)
			p.unseat(c.id)
			p.tell("left "+c.id, "")
		case kind == farewell:
			p.giveUp(content)
		}
	}
}
