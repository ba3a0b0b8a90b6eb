package psrc_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

// hero is a rested character, named after the type.
func hero(t testing.TB, kind psrc.Type, mag psrc.MAG, techniques ...string) *psrc.Character {
	t.Helper()
	c, _, err := psrc.NewCharacter(string(kind), kind, dice.Given(1, 2, 3))
	require.NoError(t, err)
	require.NoError(t, c.SetMAG(mag))
	c.Techniques = append(c.Techniques, techniques...)
	c.Heal()
	return &c
}

// A table plays a fight with given faces. It knows everyone by name.
type table struct {
	t     testing.TB
	fight *psrc.Fight
	party map[string]*psrc.Character
	house rules.HouseRules
}

func seat(t testing.TB, house rules.HouseRules, party []*psrc.Character, monsters ...psrc.Monster) *table {
	t.Helper()
	table := &table{t, &psrc.Fight{}, map[string]*psrc.Character{}, house}
	for _, c := range party {
		table.join(c)
	}
	for _, monster := range monsters {
		require.NoError(t, table.fight.Add(monster))
	}
	return table
}

func (t *table) join(c *psrc.Character) {
	t.party[c.Name] = c
	require.NoError(t.t, t.fight.Join(c.Name))
}

func (t *table) battle() *psrc.Battle {
	return t.fight.Battle(func(id string) *psrc.Character { return t.party[id] }, t.house)
}

func (t *table) fighter(name string) *psrc.Fighter {
	t.t.Helper()
	for _, f := range t.battle().Fighters {
		if f.Name == name {
			return f
		}
	}
	require.Fail(t.t, "no fighter is called "+name)
	return nil
}

func (t *table) up() string {
	if current := t.battle().Current(); current != nil {
		return current.Name
	}
	return ""
}

func (t *table) start(faces ...int) {
	t.t.Helper()
	source := dice.Given(faces...)
	_, err := t.battle().StartRound(source)
	require.NoError(t.t, err)
	require.NoError(t.t, source.Err())
}

func (t *table) order(action string, targets ...string) psrc.Order {
	t.t.Helper()
	found, err := t.battle().Current().Action(action)
	require.NoError(t.t, err)
	order := psrc.Order{Action: found}
	for _, name := range targets {
		order.Targets = append(order.Targets, t.fighter(name))
	}
	return order
}

// play requires that the order takes exactly these faces, and leaves a state that can be saved.
func (t *table) play(order psrc.Order, faces ...int) rules.Report {
	t.t.Helper()
	source := dice.Given(faces...)
	report, err := t.battle().Play(order, source)
	require.NoError(t.t, err)
	require.NoError(t.t, source.Err())
	require.NoError(t.t, t.fight.Check())
	for _, c := range t.party {
		require.NoError(t.t, c.Check())
	}
	return report
}

func (t *table) pass(faces ...int) {
	t.t.Helper()
	t.play(psrc.Order{}, faces...)
}

func lines(report rules.Report) []string {
	var texts []string
	for _, step := range report.Steps {
		texts = append(texts, step.Text)
	}
	return texts
}
