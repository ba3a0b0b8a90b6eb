package backup

import (
	"bytes"
	"compress/zlib"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/tableside/tableside/wasm/internal/save"
	"github.com/tableside/tableside/wasm/internal/save/savetest"
	"github.com/tableside/tableside/wasm/internal/strictjson"
)

type hero struct {
	Name  string `json:"name"`
	Gold  int    `json:"gold"`
	Spell string `json:"spell,omitempty"`
}

type spell struct {
	Name string `json:"name"`
}

var (
	spells = &save.Kind[spell]{Name: "test.spell", Noun: "spell", Title: func(s *spell) *string { return &s.Name }}
	heroes = &save.Kind[hero]{
		Name: "test.hero", Noun: "hero", Bin: true,
		Title: func(h *hero) *string { return &h.Name },
		Needs: func(h *hero) []save.Key { return []save.Key{spells.Key(h.Spell)} },
		Check: func(h *hero) error {
			if h.Gold < 0 {
				return errors.New("gold cannot be negative")
			}
			return nil
		},
	}
)

func clock() int64 { return 1e12 }

func open(storage save.Storage) *save.Store {
	return save.Open(storage, clock, heroes, spells)
}

func fresh() (*save.Store, *savetest.Storage) {
	storage := savetest.New()
	return open(storage), storage
}

func commit(t testing.TB, s *save.Store, edit func(*save.Change)) {
	t.Helper()
	change := s.Begin()
	edit(change)
	require.NoError(t, change.Commit(save.UndoInfo{}))
}

func add(t testing.TB, s *save.Store, h hero) (id string) {
	t.Helper()
	commit(t, s, func(c *save.Change) { id = heroes.Add(c, h) })
	return id
}

func setGold(t testing.TB, s *save.Store, id string, gold int) {
	t.Helper()
	commit(t, s, func(c *save.Change) { heroes.Edit(c, id).Gold = gold })
}

const awkward = `Zoë 100% "Lucky" <b>`

func importAll(t testing.TB, s *save.Store, file string) save.Plan {
	t.Helper()
	contents, err := Read(s, []byte(file))
	require.NoError(t, err)
	plan := s.Plan(contents.Records)
	commit(t, s, func(c *save.Change) {
		for _, record := range plan.New {
			c.Take(record)
		}
	})
	return plan
}

// caster returns a store with a hero who needs one of its two spells.
func caster(t testing.TB) (s *save.Store, id string) {
	s, _ = fresh()
	commit(t, s, func(c *save.Change) {
		spells.Add(c, spell{Name: "Unused"})
		id = heroes.Add(c, hero{Name: awkward, Gold: 7, Spell: spells.Add(c, spell{Name: "Spark"})})
	})
	return s, id
}

func TestABackupImportsTheSameHoweverItWasSaved(t *testing.T) {
	source, _ := caster(t)
	file := Everything(source, nil)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	require.NoError(t, err)

	s, _ := fresh()
	for _, saved := range []string{
		"\ufeff" + file, file, wide, strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n ", "\n\t\t"),
		strings.ReplaceAll(file, `\u003cb\u003e`, "<b>"),
	} {
		assert.Empty(t, importAll(t, s, saved).Conflicts)
		assert.Equal(t, file, Everything(s, nil))
	}
}

func TestAFaultyBackupNamesItsFault(t *testing.T) {
	s, _ := caster(t)
	file := Everything(s, nil)
	swap := func(old, replacement string) string {
		require.Contains(t, file, old)
		return strings.Replace(file, old, replacement, 1)
	}
	for want, faulty := range map[string]string{
		"it is empty":                  " \n",
		"it is not a Tableside backup": `{"version":"1.0","name":"left-pad"}`,
		"not a Tableside backup":       "[1,2]",
		"not UTF-8":                    swap("ë", "\xeb"),
		"it is cut short":              file[:len(file)/2],
		"broken at line 3":             swap(`"version": 3,`, `"version": 3,,`),
		"newer version":                swap(`"version": 3,`, `"version": 99,`),
		"“chess.hero” is an unknown":   swap(`"test.hero"`, `"chess.hero"`),
		"gold cannot be negative":      swap(`"gold": 7`, `"gold": -7`),
		"“gold” cannot be text":        swap(`"gold": 7`, `"gold": "lots"`),
		`unknown field "glod"`:         swap(`"gold"`, `"glod"`),
		"dates is impossible":          swap(`"created": 1`, `"created": -1`),
		"spell cannot be in the bin":   swap(`"created":`, `"binned": 1, "created":`),
		"a list stands where":          swap(`"records": [`, `"records": [[],`),
		"broken at line 4":             swap(`"records": [`, `"records": `+strings.Repeat("[", 1<<20)),
		"is not an id":                 swap(`"id": "`, `"id": "../`),
		"larger than 60 MB":            file + strings.Repeat(" ", FileLimit),
	} {
		_, err := Read(s, []byte(faulty))
		assert.ErrorContains(t, err, want)
	}
}

func TestABackupCutAnywhereSaysSo(t *testing.T) {
	s, _ := caster(t)
	file := strings.TrimSpace(Everything(s, nil))
	for length := 1; length < len(file); length++ {
		_, err := Read(s, []byte(file[:length]))
		require.ErrorIs(t, err, strictjson.ErrCut, file[:length])
	}
	_, err := Read(s, []byte(strings.TrimSuffix(file, "}")+",}"))
	assert.ErrorContains(t, err, "broken at line")
}

func TestKeptTextNeverSpoilsItsBackup(t *testing.T) {
	s, storage := fresh()
	ann := add(t, s, hero{Name: "Ann"})
	storage.Texts["test.hero/stray"] = storage.Texts[string(heroes.Key(ann))]
	storage.Texts["test.hero/cut"] = `{"vers`
	setGold(t, s, ann, 5)

	contents, err := Read(s, []byte(Everything(open(storage), nil)))
	require.NoError(t, err)
	assert.Len(t, contents.Records, 1)
	assert.Equal(t, 1, contents.Unreadable)
}

func TestALinkCarriesWhatItsRecordNeeds(t *testing.T) {
	s, id := caster(t)
	packed := Contents{Records: s.WithNeeds(heroes.Key(id))}.Pack()
	for _, pasted := range []string{
		packed, packed[:40] + "\r\n " + packed[40:], packed + ". See you on Friday!", packed + " thanks", strings.ToLower(packed),
		packed[:40] + "\n> \u200b" + packed[40:],
	} {
		contents, err := Unpack(s, pasted)
		records := contents.Records
		require.NoError(t, err)
		require.Len(t, records, 2)
		assert.Equal(t, []string{awkward, "Spark"}, []string{records[0].Title(), records[1].Title()})
	}
}

func TestAFaultyLinkNamesItsFault(t *testing.T) {
	s, id := caster(t)
	packed := Contents{Records: s.WithNeeds(heroes.Key(id))}.Pack()
	var bomb bytes.Buffer
	packer := zlib.NewWriter(&bomb)
	_, err := packer.Write(make([]byte, 8*LinkLimit))
	require.NoError(t, err)
	require.NoError(t, packer.Close())

	for link, want := range map[string]string{
		"":                        "cut short",
		packed[:len(packed)-3]:    "cut short",
		packed[:50] + packed[51:]: "damaged",
		linkEncoding.EncodeToString(bomb.Bytes()): "more than 1 MB",
	} {
		_, err := Unpack(s, link)
		assert.ErrorContains(t, err, want)
	}
}

// Whatever a reader accepts must survive being stored and loaded again.
func requireStorable(t *testing.T, records []*save.Record) {
	s, storage := fresh()
	commit(t, s, func(c *save.Change) {
		for _, record := range records {
			c.Take(record)
		}
	})
	require.Len(t, open(storage).Records(), len(records))
}

func FuzzReadBackup(f *testing.F) {
	s, _ := caster(f)
	f.Add([]byte(Everything(s, nil)))
	f.Add([]byte(`{"format":"tableside-backup","version":1,"records":[null]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		contents, _ := Read(s, file)
		requireStorable(t, contents.Records)
	})
}

func FuzzUnpack(f *testing.F) {
	s, id := caster(f)
	f.Add(Contents{Records: s.WithNeeds(heroes.Key(id))}.Pack())
	f.Fuzz(func(t *testing.T, packed string) {
		contents, _ := Unpack(s, packed)
		records := contents.Records
		requireStorable(t, records)
	})
}
