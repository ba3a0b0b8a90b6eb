// Package mirror keeps another phone's picture of this one's state up to date, over a link that may lose,
// repeat or reorder messages.
//
// Each message is a whole State, written as its difference from one that the other side is known to have.
// So any message will do that arrives, and none depends on one that did not.
package mirror

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"strconv"

	"github.com/tableside/tableside/internal/base/words"
)

// A State is texts by name. It is never changed once it has been given or returned.
type State map[string]string

const (
	version = 2
	// Limit is the most bytes in a message, and in a State.
	Limit = 1 << 20
	// kept is how many states each side holds while it waits to hear which the other has.
	kept = 32
)

type message struct {
	Version int `json:"v"`
	// From and To name the two ends since they last started. To is empty until the other has been heard.
	From string `json:"from"`
	To   string `json:"to,omitempty"`
	// Have is the number of the latest state that the sender has taken in.
	Have int `json:"have,omitempty"`
	// Number is that of the sender's state, or 0 if the message only answers. Base is the one that it differs from.
	Number  int                `json:"n,omitempty"`
	Base    int                `json:"base,omitempty"`
	Changes map[string][]piece `json:"changes,omitempty"`
}

// An End is one side of the exchange between two phones.
type End struct {
	name, other string
	// sent holds our states by number; latest is the newest, and agreed the newest that the other side has.
	sent           map[int]State
	latest, agreed int
	// heard holds their states, of which have is the newest.
	heard map[int]State
	have  int
	// stateDue and answerDue say that there is something to send. Waited counts the ticks with no answer.
	stateDue, answerDue bool
	waited              int
	// answerOwed is an answer that can wait for the next tick, or go with a state. Prompt has the next one sent at once.
	answerOwed, prompt bool
}

// New returns an End that has said and heard nothing.
func New() *End {
	return &End{name: strconv.FormatUint(rand.Uint64()>>24, 36), sent: map[int]State{}, heard: map[int]State{}}
}

// Show sets the state that the other side should have.
func (e *End) Show(state State) {
	if e.latest > 0 && maps.Equal(state, e.sent[e.latest]) {
		return
	}
	e.latest++
	e.sent[e.latest], e.stateDue = state, true
	maps.DeleteFunc(e.sent, func(n int, _ State) bool { return n != e.agreed && (n < e.agreed || n <= e.latest-kept) })
}

// Tick has an answer sent that is owed, and a state sent again whose own answer is overdue.
// Answering once a tick spares a GM's phone a message from every player after every tap.
func (e *End) Tick() {
	e.answerDue = e.answerDue || e.answerOwed
	if e.agreed < e.latest {
		e.waited++
		e.stateDue = e.stateDue || e.waited > 1 || e.agreed == 0
	}
}

// Reconnected has the state sent again, in case the other side has started afresh.
func (e *End) Reconnected() { e.stateDue, e.prompt = e.latest > 0, true }

// InStep reports whether each side has had a state from the other, and ours is not long unanswered.
func (e *End) InStep() bool { return e.have > 0 && e.agreed > 0 && e.waited < 4 }

// Next returns the message to send, or "" if there is none.
func (e *End) Next() string {
	if !e.stateDue && !e.answerDue {
		return ""
	}
	m := message{Version: version, From: e.name, To: e.other, Have: e.have}
	if e.stateDue {
		m.Number, m.Base, m.Changes = e.latest, e.agreed, map[string][]piece{}
		base, state := e.sent[e.agreed], e.sent[e.latest]
		for name := range base {
			if state[name] == "" {
				m.Changes[name] = []piece{}
			}
		}
		for name, text := range state {
			if text != base[name] {
				m.Changes[name] = difference(base[name], text)
			}
		}
	}
	e.stateDue, e.answerDue, e.answerOwed = false, false, false
	text, _ := json.Marshal(m) // Strings and numbers always encode.
	return string(text)
}

// The ways in which a message is refused.
var (
	ErrDamaged = words.Error("it is damaged")
	ErrNewer   = words.Error("it comes from a newer version of Tableside; update the app")
	ErrTooBig  = words.Error("it is larger than {size} MB", "size", Limit>>20)
)

// Hear takes in a message. It returns the other side's state if that is news, and otherwise nil.
func (e *End) Hear(text string) (State, error) {
	var m message
	if len(text) > Limit {
		return nil, ErrTooBig
	}
	switch err := json.Unmarshal([]byte(text), &m); {
	case m.Version > version:
		return nil, ErrNewer
	case err != nil || m.Version < version || m.From == "" || len(m.From) > 20 || min(m.Have, m.Number, m.Base) < 0:
		return nil, ErrDamaged
	}
	if m.From != e.other {
		// They have started afresh, and know nothing of what was agreed.
		e.other, e.heard, e.have, e.agreed = m.From, map[int]State{}, 0, 0
		e.Reconnected()
	}
	if m.To == e.name {
		e.noteHas(m.Have)
	}
	base, known := e.heard[m.Base]
	unusable := m.Number <= e.have || m.Base > 0 && !known
	if m.Number > 0 {
		e.answerOwed, e.answerDue, e.prompt = true, e.answerDue || e.prompt || unusable || m.Base == 0, false
	}
	if unusable {
		return nil, nil
	}
	state, err := apply(base, m.Changes)
	if err != nil {
		return nil, err
	}
	e.have, e.heard[m.Number] = m.Number, state
	maps.DeleteFunc(e.heard, func(n int, _ State) bool { return n != m.Base && (n < m.Base || n <= m.Number-kept) })
	return state, nil
}

// noteHas believes the other side even when it says that it has less than before, since it may have lost its states.
func (e *End) noteHas(number int) {
	if e.sent[number] == nil {
		number = 0
	}
	if number < e.agreed {
		e.stateDue = true
	}
	e.agreed, e.waited = number, 0
}

func apply(base State, changes map[string][]piece) (State, error) {
	state, room := State{}, Limit
	maps.Copy(state, base)
	for name, pieces := range changes {
		text, err := assemble(base[name], pieces, room)
		if err != nil {
			return nil, err
		}
		if state[name], room = text, room-len(text); text == "" {
			delete(state, name)
		}
	}
	size := 0
	for name, text := range state {
		size += len(name) + len(text)
	}
	if size > Limit {
		return nil, ErrTooBig
	}
	return state, nil
}
