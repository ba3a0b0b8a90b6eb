// Package relay passes sealed messages among the phones of a table, and stores nothing.
//
// A phone opens a WebSocket at /table/ID. Its first message is empty for a player. The GM's is a token
// whose SHA-256 starts with the ID's bytes, so no player can take the GM's seat.
//
// Every later message starts with a seat: where it goes as it is sent, and where it came from as it
// arrives. Seat 0 is the relay, which echoes. Seat 1 is the GM, the only one that a player can reach.
// A seat with nothing after it says that its phone has come or gone; sent by the GM, it drops that phone.
//
// A refusal closes the socket with the status 4000 and a reason for the user.
package relay

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

const (
	// DefaultConnections is enough for 2,000 tables of five.
	DefaultConnections = 10_000

	mostPhones     = 16
	largestMessage = 1 << 20
	idBytes        = 16

	relaySeat, gmSeat = 0, 1

	refused  websocket.StatusCode = 4000
	greeting                      = 10 * time.Second
)

// A table holds its phones by seat.
type table struct {
	sync.Mutex
	seats [mostPhones + 1]*phone
}

// A Relay serves /table/ID and /healthz.
type Relay struct {
	most      int64
	connected atomic.Int64

	// mu guards who is seated where. Passing a message takes only its table's lock.
	mu     sync.Mutex
	tables map[string]*table
}

// New returns a Relay that takes so many connections.
func New(connections int) *Relay {
	return &Relay{most: int64(connections), tables: map[string]*table{}}
}

// Before answers the relay's addresses, and leaves the rest to another handler.
func (r *Relay) Before(rest http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", rest)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /table/{id}", r.accept)
	return mux
}

func (r *Relay) accept(w http.ResponseWriter, request *http.Request) {
	id := request.PathValue("id")
	if raw, err := hex.DecodeString(id); err != nil || len(raw) != idBytes {
		http.Error(w, "a table's id is 32 hexadecimal digits", http.StatusNotFound)
		return
	}
	// Any site may use a relay: it has no cookies, and nothing else that a foreign page could borrow.
	socket, err := websocket.Accept(w, request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err == nil {
		// Returning lets go of what the web server holds for the request.
		go r.attend(newPhone(socket), id)
	}
}

// attend serves one phone until it goes.
func (r *Relay) attend(p *phone, id string) {
	defer p.socket.CloseNow() //nolint:errcheck // It may be closed already.
	defer r.connected.Add(-1)
	if r.connected.Add(1) > r.most {
		p.refuse("the relay is full")
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), greeting)
	_, token, err := p.socket.Read(ctx)
	cancel()
	if err != nil {
		return
	}
	isGM := len(token) > 0
	if sum := sha256.Sum256(token); isGM && hex.EncodeToString(sum[:idBytes]) != id {
		p.refuse("this phone is not that table's GM")
		return
	}
	t, seat := r.sit(p, id, isGM)
	if t == nil {
		p.refuse(fmt.Sprintf("a table holds at most %d phones", mostPhones))
		return
	}
	reason := p.listen(func(message []byte) { t.pass(p, seat, message) })
	r.rise(p, id, t, seat)
	if reason != "" {
		p.refuse(reason)
	}
}

// sit seats a phone, unless the table is full. A GM takes the place of their own earlier connection.
func (r *Relay) sit(p *phone, id string, isGM bool) (t *table, seat byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.tables[id] == nil {
		r.tables[id] = &table{}
	}
	t = r.tables[id]
	t.Lock()
	defer t.Unlock()
	if seat = gmSeat; !isGM {
		free := slices.Index(t.seats[gmSeat+1:], nil)
		if free < 0 {
			return nil, 0
		}
		seat += byte(1 + free)
	} else if earlier := t.seats[gmSeat]; earlier != nil {
		earlier.drop("")
	}
	t.seats[seat] = p
	p.post([]byte{relaySeat})
	t.announce(seat)
	return t, seat
}

func (r *Relay) rise(p *phone, id string, t *table, seat byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t.Lock()
	defer t.Unlock()
	if t.seats[seat] != p {
		return
	}
	t.seats[seat] = nil
	t.announce(seat)
	if t.seats == [mostPhones + 1]*phone{} {
		delete(r.tables, id)
	}
}

// reaches reports whether two seats may talk: a player and the GM.
func reaches(from, to byte) bool { return (from == gmSeat) != (to == gmSeat) }

// announce tells those who can reach a seat that its phone has come or gone.
func (t *table) announce(seat byte) {
	for other, p := range t.seats {
		if p != nil && reaches(seat, byte(other)) {
			p.post([]byte{seat})
		}
	}
}

func (t *table) pass(p *phone, from byte, message []byte) {
	t.Lock()
	defer t.Unlock()
	if len(message) == 0 || t.seats[from] != p {
		return
	}
	switch to := message[0]; {
	case to == relaySeat:
		p.post([]byte{relaySeat})
	case to > mostPhones || t.seats[to] == nil || !reaches(from, to):
	case len(message) > 1:
		message[0] = from
		t.seats[to].post(message)
	case from == gmSeat:
		t.seats[to].drop("")
	}
}
