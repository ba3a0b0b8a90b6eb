package main

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"
)

const (
	tables, players = 2_000, 4
	seconds         = 20
	messageSize     = 1_000
	// firstPlayer is the relay's seat for a table's first player.
	firstPlayer = 2
)

// A server is a running relay or echo.
type server struct {
	*exec.Cmd
	address string
	echoes  bool
}

func startServer(name string, args ...string) (server, error) {
	s := server{Cmd: exec.Command(name, args...)}
	printed, err := s.StdoutPipe()
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		return s, err
	}
	line, err := bufio.NewReader(printed).ReadString('\n')
	s.address = regexp.MustCompile(`http://\S+`).FindString(line)
	return s, err
}

// stop returns the most megabytes that the server held.
func (s server) stop() float64 {
	_ = s.Process.Kill()
	_ = s.Wait() // It reports the kill.
	return megabytesHeld(s.ProcessState)
}

// busy is the processor time of a server that has stopped.
func (s server) busy() time.Duration { return s.ProcessState.UserTime() + s.ProcessState.SystemTime() }

func measureRelay(t *table) error {
	work, err := os.MkdirTemp("", "tableside-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	command, echoCommand := filepath.Join(work, "tableside"), filepath.Join(work, "echo")
	_, err = output(exec.Command("go", "build", "-trimpath", "-o", echoCommand, "./bench/internal/echo"))
	if err = errors.Join(err, buildCommand(command)); err != nil {
		return err
	}
	// Both start now, since a new process's peak memory starts at its parent's.
	relay, err := startServer(command, "relay", "--addr", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer relay.stop()
	echo, err := startServer(echoCommand)
	if err != nil {
		return err
	}
	defer echo.stop()
	echo.echoes = true

	ours, err := relay.load()
	if err != nil {
		return err
	}
	held := relay.stop()
	bare, err := echo.load()
	if err != nil {
		return err
	}
	slow := func(delays []time.Duration) time.Duration { return delays[len(delays)*99/100] }
	t.line("peak memory", fmt.Sprintf("%.0f MB", held), fmt.Sprintf("a bare echo %.0f MB", echo.stop()), "", verdict(held < 500, "under 500 MB"))
	t.line("processor time, connecting included", show(relay.busy()), "a bare echo "+show(echo.busy()), "", "")
	t.line("delivery, median", show(median(ours)), "a bare echo "+show(median(bare)), "", "")
	t.line("delivery, 99th percentile", show(slow(ours)), "a bare echo "+show(slow(bare)), "", verdict(slow(ours) <= 50*time.Millisecond, "at most 50ms"))
	t.note(fmt.Sprintf("each second, each GM sends %d bytes to each of %d players; all %d arrived", messageSize, players, len(ours)))
	return nil
}

// seat connects a table's phones, the GM's first.
func (s server) seat(ctx context.Context, table int) (phones []*websocket.Conn, err error) {
	token := []byte(strconv.Itoa(table))
	id := sha256.Sum256(token)
	for range 1 + players {
		phone, _, err := websocket.Dial(ctx, fmt.Sprintf("%stable/%x", s.address, id[:16]), nil) //nolint:bodyclose // The library closes it.
		if err != nil {
			return nil, fmt.Errorf("%w (each phone takes an open file: see ulimit -Hn)", err)
		}
		context.AfterFunc(ctx, func() { _ = phone.CloseNow() })
		if err = phone.Write(ctx, websocket.MessageBinary, token); err == nil {
			_, _, err = phone.Read(ctx)
		}
		// A relay drops a player whom the GM has not answered.
		if err == nil && phones != nil && !s.echoes {
			if err = phones[0].Write(ctx, websocket.MessageBinary, []byte{byte(firstPlayer + len(phones) - 1), 0}); err == nil {
				_, _, err = phone.Read(ctx)
			}
		}
		if err != nil {
			return nil, err
		}
		phones, token = append(phones, phone), nil
	}
	return phones, nil
}

// load has each table pass a message to its players once a second, and returns the delays, sorted.
// A delay runs from when the message was due, so a stall cannot hide by holding up the sender.
func (s server) load() (delays []time.Duration, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), seconds*time.Second+2*time.Minute)
	defer cancel()
	seated := make([][]*websocket.Conn, tables)
	for table := range seated {
		if seated[table], err = s.seat(ctx, table); err != nil {
			return nil, err
		}
	}
	var all errgroup.Group
	var mu sync.Mutex
	start := time.Now().Add(time.Second)
	for table, phones := range seated {
		all.Go(func() error { return s.send(phones, start, time.Second*time.Duration(table)/tables) })
		for _, player := range phones[1:] {
			all.Go(func() error {
				message := make([]byte, messageSize+1)
				for range seconds {
					if err := receive(player, message); err != nil {
						return fmt.Errorf("a message did not arrive: %w", err)
					}
					delay := time.Since(start) - time.Duration(binary.BigEndian.Uint64(message[1:]))
					mu.Lock()
					delays = append(delays, delay)
					mu.Unlock()
				}
				return nil
			})
		}
	}
	err = all.Wait()
	slices.Sort(delays)
	return delays, err
}

// send writes from the GM to each player. An echo has no tables, so there each player writes to itself.
func (s server) send(phones []*websocket.Conn, start time.Time, due time.Duration) error {
	message := make([]byte, messageSize)
	for range seconds {
		time.Sleep(time.Until(start.Add(due)))
		binary.BigEndian.PutUint64(message[1:], uint64(due))
		for i, from := range phones[1:] {
			if message[0] = byte(firstPlayer + i); !s.echoes {
				from = phones[0]
			}
			if err := from.Write(context.Background(), websocket.MessageBinary, message); err != nil {
				return err
			}
		}
		due += time.Second
	}
	return nil
}

// receive reads a message into a buffer that is longer, so that the measuring makes little garbage.
// It needs no deadline, since seat has the socket closed at one.
func receive(phone *websocket.Conn, buffer []byte) error {
	_, message, err := phone.Reader(context.Background())
	if err != nil {
		return err
	}
	if size, _ := io.ReadFull(message, buffer); size != messageSize {
		return fmt.Errorf("%d bytes came of %d", size, messageSize)
	}
	return nil
}
