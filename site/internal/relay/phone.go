package relay

import (
	"context"
	"io"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"
)

const (
	// A connection may send bytesASecond, after a burst that lets a GM greet a full table.
	bytesASecond, burst = 2 << 20, 20 << 20
	// overhead is added to each message's size, so that small ones are not free.
	overhead = 4 << 10
	// longestQueue is how many bytes may wait for a phone.
	longestQueue = 4 << 20

	writing = 20 * time.Second
	// silence outlasts the minute to which browsers slow a hidden page's timers.
	silence = 90 * time.Second
)

// A phone is one connection, with the messages that wait for it.
type phone struct {
	socket *websocket.Conn

	mu     sync.Mutex
	queue  [][]byte
	queued int
	// flushing says that a goroutine is writing the queue. An idle phone has none.
	flushing, dropped bool
}

func newPhone(socket *websocket.Conn) *phone { return &phone{socket: socket} }

// listen hands on each message until the phone goes, or breaks a limit, which it then names.
func (p *phone) listen(pass func([]byte)) (refusal string) {
	p.socket.SetReadLimit(-1) // The library's own limit would close with no reason that a user could read.
	allowance := rate.NewLimiter(bytesASecond, burst)
	idle := time.AfterFunc(silence, func() { p.drop("") })
	defer idle.Stop()
	for {
		_, reader, err := p.socket.Reader(context.Background())
		if err != nil {
			return ""
		}
		message, err := io.ReadAll(io.LimitReader(reader, largestMessage+1))
		switch {
		case err != nil:
			return ""
		case len(message) > largestMessage:
			return "a message may be at most 1 MB"
		case !allowance.AllowN(time.Now(), len(message)+overhead):
			return "this phone is sending too fast"
		}
		idle.Reset(silence)
		pass(message)
	}
}

// post queues a message. It never waits, so a slow phone holds up no other.
func (p *phone) post(message []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.dropped {
		return
	}
	if p.queued += cap(message); p.queued > longestQueue {
		p.queue, p.dropped = nil, true
		p.drop("this phone is reading too slowly")
		return
	}
	p.queue = append(p.queue, message)
	if !p.flushing {
		p.flushing = true
		go p.flush()
	}
}

func (p *phone) flush() {
	for message := p.next(); message != nil; message = p.next() {
		// A write that fails or runs out of time closes the socket, which ends listen.
		ctx, cancel := context.WithTimeout(context.Background(), writing)
		_ = p.socket.Write(ctx, websocket.MessageBinary, message)
		cancel()
	}
}

func (p *phone) next() (message []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		p.queue, p.flushing = nil, false
		return nil
	}
	message, p.queue = p.queue[0], p.queue[1:]
	p.queued -= cap(message)
	return message
}

// refuse closes the connection, and waits a few seconds at most for the phone to hear why.
func (p *phone) refuse(reason string) { _ = p.socket.Close(refused, reason) }

// drop closes the connection without waiting. With no reason, it also says nothing.
func (p *phone) drop(reason string) {
	go func() {
		if reason != "" {
			p.refuse(reason)
		}
		_ = p.socket.CloseNow()
	}()
}
