package psrc_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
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
		table.add(monster)
	}
	return table
}

func (t *table) join(c *psrc.Character) {
	t.party[c.Name] = c
	t.do(fight.Command{Do: fight.Join, Targets: []string{c.Name}})
}

// add numbers a monster whose name is taken. Its name is its id.
func (t *table) add(monster psrc.Monster) {
	for n, name := 2, monster.Name; t.fight.Has(monster.Name); n++ {
		monster.Name = fmt.Sprint(name, " ", n)
	}
	require.NoError(t.t, t.fight.Add(monster.Name, monster, ""))
	t.do(fight.Command{Do: fight.Join, Targets: []string{monster.Name}})
}

func (t *table) battle() *fight.Fight {
	return t.fight.Open(func(id string) *psrc.Character { return t.party[id] }, t.house)
}

func (t *table) fighter(name string) *psrc.Fighter { return psrc.BodyOf(t.battle().Fighter(name)) }

func (t *table) up() string {
	if current := t.battle().Actor(); current != nil {
		return current.Name
	}
	return ""
}

func (t *table) start(faces ...int) {
	t.t.Helper()
	t.do(fight.Command{Do: fight.StartRound}, faces...)
}

func (t *table) order(action string, targets ...string) psrc.Order {
	t.t.Helper()
	found, err := t.fighter(t.up()).Action(action)
	require.NoError(t.t, err)
	order := psrc.Order{Action: found}
	for _, name := range targets {
		order.Targets = append(order.Targets, t.fighter(name))
	}
	return order
}

// try plays an order that may be refused.
func (t *table) try(order psrc.Order, source *dice.Source) error {
	_, err := t.battle().Apply(order.Command(t.fighter(t.up())), source)
	return err
}

func (t *table) play(order psrc.Order, faces ...int) rules.Report {
	t.t.Helper()
	return t.do(order.Command(t.fighter(t.up())), faces...)
}

// do requires that the command takes exactly these faces, and leaves a state that can be saved. It gives all the working under the first headline.
func (t *table) do(c fight.Command, faces ...int) (report rules.Report) {
	t.t.Helper()
	source := dice.Given(faces...)
	events, err := t.battle().Apply(c, source)
	for _, told := range psrc.Wording.Reports(events) {
		report.Title, report.Tone, report.Steps = cmp.Or(report.Title, told.Title), cmp.Or(report.Tone, told.Tone), append(report.Steps, told.Steps...)
	}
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
