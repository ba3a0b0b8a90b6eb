package sheet

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A recruit is a character who is still being chosen.
type recruit struct {
	Name string
	Type psrc.Type
	// MAG is set for a character brought from paper.
	MAG *psrc.MAG
}

var recruits = ui.Local[recruit]{Name: "recruit", Lasts: true, Initial: recruit{Type: psrc.TypeOf(psrc.Hunter, psrc.Human, false)}}

func (r recruit) character(source *dice.Source) (psrc.Character, rules.Report, error) {
	c, report, err := psrc.NewCharacter(cmp.Or(r.Name, "New "+string(r.Type)), r.Type, source)
	if err == nil && r.MAG != nil {
		err = c.SetMAG(*r.MAG)
		c.Heal()
	}
	return c, report, err
}

// CreatePage makes a new character.
func CreatePage(v *ui.View) ui.Page {
	draft := recruits.Get(v)
	// Any dice will do, since the preview leaves out the meseta.
	preview, _, _ := draft.character(dice.Seeded(0))
	return ui.Page{Title: "New character", Subtitle: records.System.ShortName, Back: "#/", Body: g.Group{
		v.Form(create, func() g.Node {
			return g.Group{
				control.Text{Label: "Name", Value: draft.Name, Next: true, Set: func(tx *ui.Tx, name string) error {
					recruits.Edit(tx).Name = name
					return nil
				}}.Draw(v),
				typeChoices(v, draft.Type, psrc.Guilds(), func(tx *ui.Tx, kind psrc.Type) error {
					recruits.Edit(tx).Type = kind
					return nil
				}),
				control.Button{Label: "Create", Style: control.Primary}.Draw(v),
			}
		}),
		previewSection(v, &preview),
		// Outside the form, so that Enter in a score does not create the character too soon.
		control.Fold(v, "brought from paper? set the mag", "Brought from paper? Set the MAG", func() g.Node {
			return magFields(v, preview.MAG, func(tx *ui.Tx, attribute psrc.Attribute, score int) error {
				mag := preview.MAG.With(attribute, score)
				recruits.Edit(tx).MAG = &mag
				return nil
			})
		}),
	}}
}

func create(tx *ui.Tx) error {
	c, report, err := recruits.Get(tx).character(tx.Dice)
	if err != nil {
		return err
	}
	tx.Say(report)
	tx.Replace(records.Characters.Screen + records.Characters.Add(tx, records.CharacterRecord{Character: c}))
	return recruits.Reset(tx)
}

var guildNotes = map[psrc.Guild]string{psrc.Hunter: "blades", psrc.Ranger: "guns", psrc.Focus: "techniques"}

var raceNotes = map[psrc.Race]string{psrc.Human: "balanced", psrc.Newman: "EVP and TP", psrc.Android: "HP and LCK"}

// typeChoices picks a type by its guild, race and gender. A lone guild is not offered.
func typeChoices(v *ui.View, kind psrc.Type, guilds []psrc.Guild, set func(*ui.Tx, psrc.Type) error) g.Node {
	guild, race, female := kind.Guild(), kind.Race(), kind.Female()
	byGuild := control.Choice[psrc.Type]{Label: "Guild", Value: kind, Set: set}
	for _, other := range guilds {
		byGuild.Options = append(byGuild.Options, control.Option[psrc.Type]{Value: psrc.TypeOf(other, race, female), Label: other.Name(), Note: guildNotes[other]})
	}
	byRace := control.Choice[psrc.Type]{Label: "Race", Value: kind, Set: set}
	for _, other := range psrc.Races() {
		byRace.Options = append(byRace.Options, control.Option[psrc.Type]{Value: psrc.TypeOf(guild, other, female), Label: string(other), Note: raceNotes[other]})
	}
	he, she := psrc.TypeOf(guild, race, false), psrc.TypeOf(guild, race, true)
	byGender := control.Choice[psrc.Type]{Label: "Gender", Value: kind, Set: set, Options: []control.Option[psrc.Type]{
		{Value: he, Label: "Male", Note: string(he)}, {Value: she, Label: "Female", Note: string(she)},
	}}
	return g.Group{g.Iff(len(guilds) > 1, func() g.Node { return byGuild.Buttons(v) }), byRace.Buttons(v), byGender.Buttons(v)}
}

// previewSection shows what a character would start with.
func previewSection(v *ui.View, c *psrc.Character) g.Node {
	var kit []string
	for _, gear := range c.Gear {
		kit = append(kit, fmt.Sprintf("%s (%s)", gear.Name(), gear.Summary()))
	}
	return widget.Section(fmt.Sprintf("Starts at level %d", c.Level().Value),
		control.Numbers(v, stats(c, psrc.Stats()[:psrc.HP])...),
		control.Numbers(v, stats(c, psrc.Stats()[psrc.HP:])...),
		widget.Hint("This "+string(c.Type)+" has "+strings.Join(append(kit, c.Techniques...), ", ")+" and a roll of meseta."),
	)
}

func stats(c *psrc.Character, which []psrc.Stat) []rules.Number {
	numbers := make([]rules.Number, len(which))
	for i, stat := range which {
		numbers[i] = c.Stat(stat)
		numbers[i].Name = statName(stat)
	}
	return numbers
}

func statName(stat psrc.Stat) string {
	if stat >= psrc.HP {
		return "Max " + stat.String()
	}
	return stat.String()
}

func magFields(v *ui.View, mag psrc.MAG, set func(*ui.Tx, psrc.Attribute, int) error) g.Node {
	return h.Div(h.Class("grid narrow mag"), g.Map(psrc.Attributes(), func(attribute psrc.Attribute) g.Node {
		return control.Number{Label: attribute.String(), Value: mag.Score(attribute), Max: psrc.MaxScore,
			Set: func(tx *ui.Tx, score int) error { return set(tx, attribute, score) }}.Field(v)
	}))
}
