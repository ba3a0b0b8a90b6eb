package save

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const awkward = `Zoë 100% "Lucky" <b>`

// export writes a line for each record, as it would leave the phone.
func export(s *Store) string {
	var file strings.Builder
	for _, record := range append(s.Records(), s.Vanished()...) {
		file.WriteString(record.Shared() + "\n")
	}
	return file.String()
}

func readAll(t testing.TB, s *Store, file string) (records []*Record) {
	t.Helper()
	for line := range strings.Lines(file) {
		record, err := s.ReadShared([]byte(line))
		require.NoError(t, err)
		records = append(records, record)
	}
	return records
}

func importAll(t testing.TB, s *Store, file string) Plan {
	t.Helper()
	plan := s.Plan(readAll(t, s, file))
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

func TestKeepingBothIsAskedOnce(t *testing.T) {
	s, id := caster(t)
	file := export(s)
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
	alive := export(s)
	commit(t, s, func(c *Change) { heroes.Delete(c, id) })
	binned := export(s)
	importAll(t, s, alive)
	importAll(t, s, binned)
	assert.Len(t, all(s), 1)
}
