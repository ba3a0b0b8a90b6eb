package link

import (
	"encoding/hex"
	"math/rand/v2"

	"github.com/tableside/tableside/internal/base/words"
)

// A relayLine is the WebSocket to the relay, whose package says what passes over it.
type relayLine struct {
	// name is empty while there is none, for wait more ticks.
	name           string
	seated         bool
	quiet          int
	wait, failures int
	// refusal is the last that the user was told.
	refusal string
}

// longestWait is in ticks.
const longestWait = 4

// usesRelay is true of a GM even while they invite directly, and of a player who has no direct line.
// So a table that began with no internet moves to the relay as its direct links end.
func (p *Phone) usesRelay() bool {
	for line := range p.lines {
		if line != p.relay.name && !p.isGM() {
			return false
		}
	}
	return p.hasRelay
}

// tellOfRelay keeps quiet on a phone that joined directly: the GM may have no internet, so its player must be told to scan again.
func (p *Phone) tellOfRelay(key string) {
	if p.isGM() || !p.keys.Direct {
		p.tell(key, "")
	}
}

func (p *Phone) dial() {
	p.relay.name, p.relay.quiet = p.open(), 0
	p.order("dial", p.relay.name, "table/"+hex.EncodeToString(p.keys.Invitation.Table[:]))
}

func (p *Phone) hangUp() {
	p.close(p.relay.name)
	if p.tellOfRelay("lost"); !p.relay.seated {
		p.tellOfRelay("unreachable")
	}
	// Chance spreads out the phones that one relay's death has set calling.
	p.relay.failures++
	p.relay.name, p.relay.seated, p.relay.wait = "", false, 1+rand.IntN(min(p.relay.failures, longestWait))
}

func (p *Phone) tendRelay() {
	r := &p.relay
	r.wait--
	r.quiet++
	switch {
	case r.name == "" && r.wait <= 0:
		p.dial()
	case r.name == "":
	case r.quiet >= dropAfter, r.seated && r.quiet > downAfter+pingAfter:
		p.hangUp()
	case r.seated && r.quiet > pingAfter:
		p.write(route{r.name, relaySeat}, nil)
	}
}

func (p *Phone) hearRelay(verb, reason string, frame []byte) {
	r := &p.relay
	switch {
	case verb == "opened":
		p.orders = append(p.orders, Order{Words: []string{"write", r.name}, Frames: [][]byte{p.keys.Token}})
	case verb == "closed":
		if reason != "" && reason != r.refusal {
			r.refusal = reason
			p.tell("problem", words.T("the relay refused: {why}", "why", words.Message(reason)))
		}
		p.hangUp()
	case verb == "frame" && len(frame) > 0:
		r.quiet = 0
		p.hearSeat(route{r.name, frame[0]}, frame[1:])
	}
}

func (p *Phone) hearSeat(from route, frame []byte) {
	switch r := &p.relay; {
	case !r.seated:
		r.seated, r.failures, r.refusal = true, 0, ""
		p.tellOfRelay("ready")
		if !p.isGM() {
			p.greet(route{r.name, gmSeat})
		}
	case from.seat == relaySeat, p.isGM() == (from.seat == gmSeat):
	case len(frame) > 0:
		p.hear(from, frame)
	case p.isGM():
		// Whoever sits there now must say hello in time.
		p.forget(from)
		p.contacts[from] = &contact{}
	default:
		p.greet(from)
	}
}
