package save

import (
	"bytes"
	"compress/zlib"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const awkward = `Zoë 100% "Lucky" <b>`

func importAll(t testing.TB, s *Store, file string) Plan {
	t.Helper()
	contents, err := s.ReadBackup([]byte(file))
	require.NoError(t, err)
	plan := s.Plan(contents.Records)
	commit(t, s, func(c *Change) {
		for _, record := range plan.New {
			c.Take(record)
		}
	})
	return plan
}

// caster returns a store with a hero who needs one of its two spells.
func caster(t testing.TB) (s *Store, id string) {
	s, _ = fresh()
	commit(t, s, func(c *Change) {
		spells.Add(c, spell{Name: "Unused"})
		id = heroes.Add(c, hero{Name: awkward, Gold: 7, Spell: spells.Add(c, spell{Name: "Spark"})})
	})
	return s, id
}

func TestABackupImportsTheSameHoweverItWasSaved(t *testing.T) {
	source, _ := caster(t)
	file := source.Backup()
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	require.NoError(t, err)

	s, _ := fresh()
	for _, saved := range []string{
		"\ufeff" + file, file, wide, strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n ", "\n\t\t"),
		strings.ReplaceAll(file, `\u003cb\u003e`, "<b>"),
	} {
		assert.Empty(t, importAll(t, s, saved).Conflicts)
		assert.Equal(t, file, s.Backup())
	}
}

func TestAFaultyBackupNamesItsFault(t *testing.T) {
	s, _ := caster(t)
	file := s.Backup()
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
		_, err := s.ReadBackup([]byte(faulty))
		assert.ErrorContains(t, err, want)
	}
}

func TestABackupCutAnywhereSaysSo(t *testing.T) {
	s, _ := caster(t)
	file := strings.TrimSpace(s.Backup())
	for length := 1; length < len(file); length++ {
		_, err := s.ReadBackup([]byte(file[:length]))
		require.ErrorIs(t, err, errCut, file[:length])
	}
	_, err := s.ReadBackup([]byte(strings.TrimSuffix(file, "}") + ",}"))
	assert.ErrorContains(t, err, "broken at line")
}

func TestKeptTextNeverSpoilsItsBackup(t *testing.T) {
	s, storage := fresh()
	ann := add(t, s, hero{Name: "Ann"})
	storage.Texts["test.hero/stray"] = storage.Texts[string(heroes.Key(ann))]
	storage.Texts["test.hero/cut"] = `{"vers`
	setGold(t, s, ann, 5)

	contents, err := s.ReadBackup([]byte(open(storage).Backup()))
	require.NoError(t, err)
	assert.Len(t, contents.Records, 1)
	assert.Equal(t, 1, contents.Unreadable)
}

func TestKeepingBothIsAskedOnce(t *testing.T) {
	s, id := caster(t)
	file := s.Backup()
	setGold(t, s, id, 9)

	conflicts := importAll(t, s, file).Conflicts
	require.Len(t, conflicts, 1)
	assert.Equal(t, []Difference{{"Gold", "9", "7", false}}, Differences(conflicts[0].Mine, conflicts[0].Theirs))
	commit(t, s, func(c *Change) { c.KeepBoth(conflicts[0]) })

	assert.Empty(t, importAll(t, s, file).Conflicts)
	var names []string
	for _, h := range all(s) {
		names = append(names, h.Name)
	}
	assert.ElementsMatch(t, []string{awkward, awkward + " (imported)"}, names)
}

func TestImportingTakesARecordOutOfTheBinButNeverPutsOneIn(t *testing.T) {
	s, id := caster(t)
	alive := s.Backup()
	commit(t, s, func(c *Change) { heroes.Delete(c, id) })
	binned := s.Backup()
	importAll(t, s, alive)
	importAll(t, s, binned)
	assert.Len(t, all(s), 1)
}

func TestALinkCarriesWhatItsRecordNeeds(t *testing.T) {
	s, id := caster(t)
	packed := Contents{Records: s.WithNeeds(heroes.Key(id))}.Pack()
	for _, pasted := range []string{
		packed, packed[:40] + "\r\n " + packed[40:], packed + ". See you on Friday!", packed + " thanks", strings.ToLower(packed),
		packed[:40] + "\n> \u200b" + packed[40:],
	} {
		contents, err := s.Unpack(pasted)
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
		_, err := s.Unpack(link)
		assert.ErrorContains(t, err, want)
	}
}

// Whatever a reader accepts must survive being stored and loaded again.
func requireStorable(t *testing.T, records []*Record) {
	s, storage := fresh()
	commit(t, s, func(c *Change) {
		for _, record := range records {
			c.Take(record)
		}
	})
	require.Len(t, open(storage).Records(), len(records))
}

func FuzzReadBackup(f *testing.F) {
	s, _ := caster(f)
	f.Add([]byte(s.Backup()))
	f.Add([]byte(`{"format":"tableside-backup","version":1,"records":[null]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		contents, _ := s.ReadBackup(file)
		requireStorable(t, contents.Records)
	})
}

func FuzzUnpack(f *testing.F) {
	s, id := caster(f)
	f.Add(Contents{Records: s.WithNeeds(heroes.Key(id))}.Pack())
	f.Fuzz(func(t *testing.T, packed string) {
		contents, _ := s.Unpack(packed)
		records := contents.Records
		requireStorable(t, records)
	})
}
