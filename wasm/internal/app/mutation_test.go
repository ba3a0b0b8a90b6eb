package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// tapsOnEachScreen is how long each accepted mutation is played with.
const tapsOnEachScreen = 3

const huge int64 = 1 << 62

func wrongValues(value any) []any {
	switch value := value.(type) {
	case float64:
		return []any{nil, "7", -1, 9999, huge}
	case string:
		return []any{nil, 7, "nonsense"}
	case []any:
		return []any{nil, "7", []any{nil}, slices.Concat(value, value)}
	default:
		return []any{nil, "7"}
	}
}

// mutate makes each part of a value wrong in each way, calls try, and puts it back.
// A null decodes as a missing field does.
func mutate(value any, where string, try func(where string, wrong any)) {
	swap := func(where string, part any, set func(any)) {
		for _, wrong := range wrongValues(part) {
			set(wrong)
			try(where, wrong)
		}
		set(part)
		mutate(part, where, try)
	}
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			swap(where+"."+name, value[name], func(part any) { value[name] = part })
		}
	case []any:
		for i, part := range value {
			swap(where+"[]", part, func(part any) { value[i] = part })
		}
	}
}

// screensOf lists where a kind of record shows: the screens of its game, or else the app's own.
func screensOf(phone *apptest.Phone, key save.Key) []string {
	game, _, ofGame := strings.Cut(key.Kind(), ".")
	if !ofGame {
		return []string{"#/", "#/dice", "#/settings"}
	}
	screens := slices.DeleteFunc(slices.Clone(commonScreens), func(screen string) bool { return !strings.Contains(screen, game) })
	for _, record := range phone.Store.Records() {
		if record.Binned == 0 && (record.Key() == key || record.Kind == game+".fight") && record.Address() != "" {
			screens = append(screens, record.Address())
		}
	}
	return append(screens, "#/")
}

func play(t *testing.T, phone *apptest.Phone, key save.Key, random *rand.Rand, what string) {
	screens := screensOf(phone, key)
	for _, screen := range screens {
		phone.Go(screen)
		phone.Send(ui.Event{Type: "work"})
		if record := phone.Store.Record(key); record != nil && record.Address() == screen {
			phone.Send(ui.Event{Type: "print", Value: "start"})
			assert.Empty(t, phone.Alert(), "%s, printing", what)
			phone.Send(ui.Event{Type: "print", Value: "end"})
			for range tapsOnEachScreen {
				if buttons := phone.Buttons(); len(buttons) > 0 {
					phone.Tap(buttons[random.IntN(len(buttons))])
				}
			}
		}
	}
}

func TestAWrongValueIsRefusedInWordsOrPlaysWithoutAFault(t *testing.T) {
	stored := newestFixture(t).stored(t)
	tried, random := map[string]bool{}, rand.New(rand.NewPCG(1, 0))
	for _, record := range openOn(t, stored).Store.Records() {
		key := record.Key()
		var whole map[string]any
		require.NoError(t, json.Unmarshal([]byte(stored[string(key)]), &whole))
		delete(whole, "binned")
		mutate(whole["data"], key.Kind(), func(where string, wrong any) {
			what := fmt.Sprintf("%s = %.30s", where, fmt.Sprint(wrong))
			if tried[what] {
				return
			}
			tried[what] = true
			text, err := json.Marshal(whole)
			require.NoError(t, err)
			phone := openOn(t, map[string]string{string(key): string(text)})
			if fault := phone.Store.Fault(key); fault != nil {
				assert.NotRegexp(t, `%!|json:|Go (struct|value)|strconv|nil`, fault.Error(), what)
				return
			}
			// A log is only ever shown, and so may say anything.
			assert.True(t, wrong != any(huge) || strings.Contains(where, ".log[]"), "%s is accepted", what)
			texts := maps.Clone(stored)
			texts[string(key)] = string(text)
			delete(texts, string(ui.Settings.Key("only")))
			play(t, openOn(t, texts), key, random, what)
		})
	}
	assert.Greater(t, len(tried), 500)
}
