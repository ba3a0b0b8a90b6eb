// Package relay passes sealed messages among the phones of a table, and stores nothing.
//
// A phone opens a WebSocket at /table/ID. Its first message is empty for a player. The GM's is a token
// whose SHA-256 starts with the ID's bytes, so no player can take the GM's seat.
//
// Every later message starts with a seat: where it goes as it is sent, and where it came from as it
// arrives. Seat 0 is the relay, which echoes. Seat 1 is the GM, the only one that a player can reach.
// A seat with nothing after it says that its phone has come or gone; sent by the GM, it drops that phone.
//
// Anyone may know a table's id, and only its GM can tell who belongs there. So a player's seat is a loan
// until the GM has sent it something: it ends after some seconds, or sooner if the table is full and another phone calls.
//
// A refusal closes the socket with the status 4000 and a reason for the user.
package relay

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/semaphore"

	"github.com/tableside/tableside/internal/base/words"
)

const (
	// DefaultConnections is enough for 2,000 tables of five.
	DefaultConnections = 10_000

	mostPhones     = 16
	largestMessage = 1 << 20
	longestToken   = 1 << 10
	idBytes        = 16

	relaySeat, gmSeat = 0, 1

	refused websocket.StatusCode = 4000

	// mostLargeMessages is how many messages past smallMessage the whole relay reads at a time.
	mostLargeMessages = 64
)

// patience is how long a relay waits.
type patience struct {
	// greeting is for a phone's first message, and then for the GM's first to that phone.
	greeting time.Duration
	// crowded replaces greeting while another phone wants the seat.
	crowded time.Duration
	// message is for the rest of one that has begun.
	message time.Duration
}

// A table holds its phones by seat.
type table struct {
	sync.Mutex
	seats [mostPhones + 1]*phone
}

// A Relay serves /table/ID and /healthz.
type Relay struct {
	most      int64
	connected atomic.Int64
	patience  patience
	// large has a place for each large message that is being read or passed on.
	large *semaphore.Weighted

	// mu guards who is seated where. Passing a message takes only its table's lock.
	mu     sync.Mutex
	tables map[string]*table
}

// New returns a Relay that takes so many connections.
func New(connections int) *Relay {
	return &Relay{
		most: int64(connections), tables: map[string]*table{}, large: semaphore.NewWeighted(mostLargeMessages),
		patience: patience{greeting: 8 * time.Second, crowded: 2 * time.Second, message: 20 * time.Second},
	}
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
		p.refuse(string(words.Message("the relay is full")))
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), r.patience.greeting)
	p.socket.SetReadLimit(longestToken)
	_, token, err := p.socket.Read(ctx)
	cancel()
	if err != nil {
		return
	}
	isGM := len(token) > 0
	if sum := sha256.Sum256(token); isGM && hex.EncodeToString(sum[:idBytes]) != id {
		p.refuse(string(words.Message("this phone is not that table's GM")))
		return
	}
	t, seat := r.sit(p, id, isGM)
	if t == nil {
		p.refuse(fmt.Sprintf("a table holds at most %d phones", mostPhones))
		return
	}
	loan := time.AfterFunc(r.patience.greeting, func() {
		if !isGM && !p.answered.Load() {
			p.drop("")
		}
	})
	defer loan.Stop()
	reason := r.listen(p, func(message []byte) { t.pass(p, seat, message) })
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
		if seat = t.seatForPlayer(r.patience.crowded); seat == relaySeat {
			return nil, 0
		}
	}
	if earlier := t.seats[seat]; earlier != nil {
		earlier.drop("")
	}
	t.seats[seat], p.seated = p, time.Now()
	p.post([]byte{relaySeat})
	t.announce(seat)
	// A GM must hear of those who were here first, to drop any that do not belong.
	for other, earlier := range t.seats {
		if isGM && earlier != nil && earlier != p {
			p.post([]byte{byte(other)})
		}
	}
	return t, seat
}

// seatForPlayer finds a free seat, or else the one that has waited longest for the GM's answer. It is relaySeat if there is none.
func (t *table) seatForPlayer(patience time.Duration) (found byte) {
	earliest := time.Now().Add(-patience)
	for seat := byte(gmSeat + 1); seat <= mostPhones; seat++ {
		switch p := t.seats[seat]; {
		case p == nil:
			return seat
		case !p.answered.Load() && p.seated.Before(earliest):
			found, earliest = seat, p.seated
		}
	}
	return found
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

// pass delivers a message. Players share the GM's connection, so each waits until theirs has gone out: one who sends
// too much is slowed, the others take turns with them, and the GM is never to blame. A GM waits for no player.
func (t *table) pass(p *phone, from byte, message []byte) {
	if written := t.route(p, from, message); written != nil {
		<-written
	}
}

func (t *table) route(p *phone, from byte, message []byte) (written <-chan struct{}) {
	t.Lock()
	defer t.Unlock()
	if len(message) == 0 || t.seats[from] != p {
		return nil
	}
	switch to := message[0]; {
	case to == relaySeat:
		p.post([]byte{relaySeat})
	case to > mostPhones || t.seats[to] == nil || !reaches(from, to):
	case len(message) > 1 && to == gmSeat:
		message[0] = from
		return t.seats[to].postAndTell(message)
	case len(message) > 1:
		message[0] = from
		t.seats[to].answered.Store(true)
		t.seats[to].post(message)
	case from == gmSeat:
		t.seats[to].drop("")
	}
	return nil
}
