package relay

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type client struct {
	*websocket.Conn
	t *testing.T
}

// start returns a relay, and a way to call its table that has one token while giving another.
func start(t *testing.T, connections int) (*Relay, func(table, token string) client) {
	return startWith(t, connections, patience{time.Hour, time.Hour, time.Hour})
}

func startWith(t *testing.T, connections int, waits patience) (*Relay, func(table, token string) client) {
	relay := New(connections)
	relay.patience = waits
	server := httptest.NewServer(relay.Before(http.NotFoundHandler()))
	t.Cleanup(server.Close)
	return relay, func(table, token string) client {
		sum := sha256.Sum256([]byte(table))
		socket, _, err := websocket.Dial(t.Context(), fmt.Sprintf("%s/table/%x", server.URL, sum[:idBytes]), nil) //nolint:bodyclose // The library closes it.
		require.NoError(t, err)
		t.Cleanup(func() { _ = socket.CloseNow() })
		socket.SetReadLimit(-1)
		return client{socket, t}.say(token)
	}
}

func (c client) say(message string) client {
	_ = c.Write(c.t.Context(), websocket.MessageBinary, []byte(message)) // A refusal shows in what is read.
	return c
}

func (c client) read() (string, error) {
	ctx, cancel := context.WithTimeout(c.t.Context(), time.Minute)
	defer cancel()
	_, message, err := c.Read(ctx)
	return string(message), err
}

func (c client) hears(messages ...string) client {
	c.t.Helper()
	for _, want := range messages {
		got, err := c.read()
		require.NoError(c.t, err)
		require.Equal(c.t, want, got)
	}
	return c
}

// end reads until the connection closes, and says how.
func (c client) end() error {
	for {
		if _, err := c.read(); err != nil {
			return err
		}
	}
}

func TestMessagesPassOnlyBetweenATablesGMAndItsPlayers(t *testing.T) {
	relay, call := start(t, 10)
	gm, other := call("a", "a").hears("\x00"), call("b", "b").hears("\x00")
	ann, bob := call("a", "").hears("\x00"), call("a", "").hears("\x00")
	ann.say("\x03for Bob").say("\x03").say("\xfffor no one").say("").say("\x01from Ann")
	gm.hears("\x02", "\x03", "\x02from Ann").say("\x03for Bob alone")
	bob.hears("\x01for Bob alone")
	ann.say("\x00").hears("\x00")
	other.say("\x00").hears("\x00")

	gm.say("\x03").hears("\x03")
	assert.Error(t, bob.end())
	again := call("a", "a").hears("\x00", "\x02")
	assert.Error(t, gm.end())
	ann.hears("\x01").say("\x01still here")
	again.hears("\x02still here")

	for _, c := range []client{ann, again, other} {
		_ = c.CloseNow()
	}
	assert.Eventually(t, func() bool {
		relay.mu.Lock()
		defer relay.mu.Unlock()
		return len(relay.tables) == 0 && relay.connected.Load() == 0
	}, time.Minute, time.Millisecond, "nothing is kept")
}

func TestEachLimitIsRefusedWithItsReason(t *testing.T) {
	_, call := start(t, 100)
	assert.ErrorContains(t, call("a", "a guess").end(), "not that table's GM")
	for range mostPhones - 1 {
		call("a", "").hears("\x00")
	}
	assert.ErrorContains(t, call("a", "").end(), "at most 16 phones")

	largest := string(make([]byte, largestMessage))
	assert.ErrorContains(t, call("b", "b").hears("\x00").say(largest).hears("\x00").say(largest+"!").end(), "at most 1 MB")
	_, call = start(t, 1)
	call("a", "a").hears("\x00")
	assert.ErrorContains(t, call("b", "b").end(), "relay is full")
}

func TestAPhoneThatDoesNotReadIsDroppedAndHoldsUpNoOther(t *testing.T) {
	_, call := start(t, 10)
	gm := call("a", "a").hears("\x00")
	slow, quick := call("a", "").hears("\x00"), call("a", "").hears("\x00")
	for range 18 {
		gm.say(string(bytes.Repeat([]byte{2}, largestMessage))).say("\x03next")
		quick.hears("\x01next")
	}
	assert.ErrorContains(t, slow.end(), "too slowly")
}

func TestABurstSlowsItsSenderAndNotTheGM(t *testing.T) {
	const messages = 24
	_, call := start(t, 10)
	gm := call("a", "a").hears("\x00")
	loud, ann := call("a", "").hears("\x00"), call("a", "").hears("\x00")
	gm.hears("\x02", "\x03")
	var sent atomic.Int32
	go func() {
		for range messages {
			loud.say(string(bytes.Repeat([]byte{gmSeat}, largestMessage)))
			sent.Add(1)
		}
	}()
	// The GM reads nothing until the sender has stalled.
	for before := int32(-1); sent.Load() != before; time.Sleep(300 * time.Millisecond) {
		before = sent.Load()
	}
	ann.say("\x01hello")
	var senders []byte
	for range messages + 1 {
		message, err := gm.read()
		require.NoError(t, err)
		senders = append(senders, message[0])
	}
	assert.Contains(t, senders[:messages], byte(3), "another player does not wait for the whole burst")
	gm.say("\x02still here")
	loud.hears("\x01still here")
}

func TestAConnectionThatTheGMNeverAnswersIsDropped(t *testing.T) {
	_, call := startWith(t, 10, patience{greeting: time.Second, crowded: time.Hour, message: time.Hour})
	gm := call("a", "a").hears("\x00")
	ann := call("a", "").hears("\x00")
	gm.say("\x02welcome")
	ann.hears("\x01welcome")
	idle, alone := call("a", "").say("\x00"), call("no GM", "")
	for _, c := range []client{idle, alone} {
		assert.ErrorIs(t, c.end(), io.EOF)
	}
	ann.say("\x00").hears("\x00")
}

func TestIdleConnectionsGiveWayToAPlayer(t *testing.T) {
	_, call := startWith(t, 100, patience{greeting: time.Hour, message: time.Hour})
	gm := call("a", "a").hears("\x00")
	var seated []client
	for range mostPhones - 1 {
		seated = append(seated, call("a", "").hears("\x00"))
	}
	gm.say("\x02welcome")
	seated[0].hears("\x01welcome")

	late := call("a", "").hears("\x00")
	assert.ErrorIs(t, seated[1].end(), io.EOF, "the one that has waited longest")
	gm.say("\x03welcome").say("\x02again")
	late.hears("\x01welcome")
	seated[0].hears("\x01again")
}

func TestUnfinishedMessagesHoldBoundedMemoryAndHoldUpNoTable(t *testing.T) {
	relay, call := start(t, 200)
	for i := range mostLargeMessages + 10 {
		writer, err := call(fmt.Sprint(i), fmt.Sprint(i)).Writer(t.Context(), websocket.MessageBinary)
		require.NoError(t, err)
		_, err = writer.Write(make([]byte, 2*smallMessage))
		require.NoError(t, err)
	}
	assert.Eventually(t, func() bool {
		free := relay.large.TryAcquire(1)
		if free {
			relay.large.Release(1)
		}
		return !free
	}, time.Minute, time.Millisecond)
	gm := call("a", "a").hears("\x00")
	piece := string(make([]byte, smallMessage-1))
	call("a", "").say("\x01" + piece)
	gm.hears("\x02", "\x02"+piece)
}

func TestAMessageThatIsNeverFinishedEndsItsConnection(t *testing.T) {
	relay, call := startWith(t, 10, patience{greeting: time.Hour, message: 100 * time.Millisecond})
	stalled := call("a", "a")
	writer, err := stalled.Writer(t.Context(), websocket.MessageBinary)
	require.NoError(t, err)
	_, err = writer.Write(make([]byte, 2*smallMessage))
	require.NoError(t, err)
	assert.ErrorIs(t, stalled.end(), io.EOF)
	assert.Eventually(t, func() bool { return relay.large.TryAcquire(mostLargeMessages) }, time.Minute, time.Millisecond)
}

func TestOtherAddresses(t *testing.T) {
	for path, status := range map[string]int{"/healthz": 200, "/": 404, "/table/short": 404, fmt.Sprintf("/table/%032d", 0): 426} {
		response := httptest.NewRecorder()
		New(1).Before(http.NotFoundHandler()).ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		assert.Equal(t, status, response.Code, path)
	}
}
