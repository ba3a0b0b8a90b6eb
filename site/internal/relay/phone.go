package relay

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"
)

const (
	// A connection is read at bytesASecond, after a burst that lets a GM greet a full table.
	bytesASecond, burst = 2 << 20, 20 << 20
	// overhead is added to each message's size, so that small ones are not free.
	overhead = 4 << 10
	// smallMessage is larger than any that the app sends, which cuts long ones into pieces.
	smallMessage = 16 << 10
	// longestQueue is how many bytes may wait for a phone, besides those whose senders wait too.
	longestQueue = 4 << 20

	writing = 20 * time.Second
	// silence outlasts the minute to which browsers slow a hidden page's timers.
	silence = 90 * time.Second
)

// A phone is one connection, with the messages that wait for it.
type phone struct {
	socket *websocket.Conn
	// seated is guarded by its table's lock. Answered says that the GM has sent it something.
	seated   time.Time
	answered atomic.Bool

	mu     sync.Mutex
	queue  []letter
	queued int
	// flushing says that a goroutine is writing the queue. An idle phone has none.
	flushing, dropped bool
}

// A letter is a message in a queue. Written, if its sender waits, is closed once it has gone out or never will.
type letter struct {
	message []byte
	written chan struct{}
}

func newPhone(socket *websocket.Conn) *phone { return &phone{socket: socket} }

var errTooLarge = errors.New("a message may be at most 1 MB")

// listen hands on each of a phone's messages until it goes, or breaks a limit, which it then names.
func (r *Relay) listen(p *phone, pass func([]byte)) (refusal string) {
	p.socket.SetReadLimit(-1) // The library's own limit would close with no reason that a user could read.
	allowance := rate.NewLimiter(bytesASecond, burst)
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	deadline := time.AfterFunc(silence, giveUp)
	defer deadline.Stop()
	for {
		_, reader, err := p.socket.Reader(ctx)
		if err != nil {
			return ""
		}
		deadline.Reset(r.patience.message)
		err = r.read(ctx, reader, func(message []byte) {
			deadline.Stop()
			pass(message)
			time.Sleep(allowance.ReserveN(time.Now(), len(message)+overhead).Delay())
		})
		if errors.Is(err, errTooLarge) {
			return err.Error()
		} else if err != nil {
			return ""
		}
		deadline.Reset(silence)
	}
}

// read hands on one whole message. Large ones take turns, so connections that never finish theirs
// hold a bounded amount of memory, and cannot hold up the small ones of real tables.
func (r *Relay) read(ctx context.Context, reader io.Reader, use func([]byte)) error {
	message, err := io.ReadAll(io.LimitReader(reader, smallMessage+1))
	if err == nil && len(message) > smallMessage {
		if err := r.large.Acquire(ctx, 1); err != nil {
			return err
		}
		defer r.large.Release(1)
		message, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(message), reader), largestMessage+1))
	}
	switch {
	case err != nil:
		return err
	case len(message) > largestMessage:
		return errTooLarge
	}
	use(message)
	return nil
}

// post queues a message. It never waits, so a slow phone holds up no other.
func (p *phone) post(message []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.dropped {
		return
	}
	if p.queued += cap(message); p.queued > longestQueue {
		p.dropped = true
		p.drop("this phone is reading too slowly")
		return
	}
	p.enqueue(letter{message: message})
}

// postAndTell queues a message whose sender will wait for it, and so needs no limit.
func (p *phone) postAndTell(message []byte) <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	written := make(chan struct{})
	p.enqueue(letter{message, written})
	return written
}

func (p *phone) enqueue(l letter) {
	p.queue = append(p.queue, l)
	if !p.flushing {
		p.flushing = true
		go p.flush()
	}
}

func (p *phone) flush() {
	for {
		l, wanted := p.next()
		if l.message == nil {
			return
		}
		if wanted {
			// A write that fails or runs out of time closes the socket, which ends listen.
			ctx, cancel := context.WithTimeout(context.Background(), writing)
			_ = p.socket.Write(ctx, websocket.MessageBinary, l.message)
			cancel()
		}
		if l.written != nil {
			close(l.written)
		}
	}
}

// next takes a letter from the queue, or an empty one if there is none. A dropped phone's are not wanted.
func (p *phone) next() (l letter, wanted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		p.queue, p.flushing = nil, false
		return letter{}, false
	}
	l, p.queue[0], p.queue = p.queue[0], letter{}, p.queue[1:]
	if l.written == nil {
		p.queued -= cap(l.message)
	}
	return l, !p.dropped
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
