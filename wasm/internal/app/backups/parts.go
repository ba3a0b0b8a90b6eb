package backups

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A part is what an import can take or leave as one: a campaign, the material that belongs to none, or the bin.
type part struct {
	id, name string
	records  []*save.Record
}

// The ids of the parts that are not campaigns. No campaign's id has a space.
const (
	materialPart = "own material"
	binPart      = "the bin"
)

// leftOut holds the ids of the parts, and the keys of the single records, that are to stay in the file.
var leftOut ui.Local[[]string]

// choosing asks for a file's parts to be offered even if all of it could be imported at once.
var choosing ui.Local[bool]

func partsOf(v *ui.View, records []*save.Record) (parts []*part) {
	campaigns := map[string]*save.Record{}
	for _, record := range records {
		if record.Is(save.Campaigns) {
			campaigns[record.ID] = record
		}
	}
	byID := map[string]*part{}
	for _, record := range records {
		id, name := materialPart, words.T("Monsters, homebrew, tables and rolls")
		switch campaign := cmp.Or(campaigns[record.Campaign], campaigns[record.ID]); {
		case record.Binned != 0, campaign != nil && campaign.Binned != 0:
			id, name = binPart, words.T("The bin")
		case campaign != nil:
			id, name = campaign.ID, campaign.Title()
		case record.Campaign != "":
			game, _, _ := strings.Cut(record.Kind, ".")
			id, name = record.Campaign, v.NameOfGame(game)
		}
		if byID[id] == nil {
			byID[id] = &part{id: id, name: name}
			parts = append(parts, byID[id])
		}
		byID[id].records = append(byID[id].records, record)
	}
	return parts
}

// chosen is the arrival without what has been left out.
func (in arrival) chosen(scope ui.Scope) arrival {
	out := leftOut.Get(scope)
	if out == nil {
		return in
	}
	in.Records = nil
	for _, p := range in.parts {
		for _, record := range p.records {
			if !slices.Contains(out, p.id) && !slices.Contains(out, string(record.Key())) {
				in.Records = append(in.Records, record)
			}
		}
	}
	return in
}

func partChoices(v *ui.View, in arrival) g.Node {
	choice := func(id, label, detail string) g.Node {
		others := slices.DeleteFunc(slices.Clone(leftOut.Get(v)), func(other string) bool { return other == id })
		return control.Switch{Label: label, Hint: detail, Checkbox: true, On: len(others) == len(leftOut.Get(v)), Set: func(tx *ui.Tx, on bool) error {
			if !on {
				others = append(others, id)
			}
			tx.ClearResult()
			return leftOut.Set(tx, others)
		}}.Draw(v)
	}
	return widget.Section(words.T("What to import"),
		ui.Each(v, in.parts, func(p *part) string { return p.id }, func(p *part) g.Node {
			return g.Group{
				choice(p.id, p.name, widget.Facts(contentsOf(p.records), sizeOf(p.records...))),
				g.If(in.tooLarge && !slices.Contains(leftOut.Get(v), p.id), control.Fold(v, "largest", words.T("The largest in {name}", "name", p.name), func() g.Node {
					return ui.Each(v, largest(p.records), func(record *save.Record) string { return string(record.Key()) }, func(record *save.Record) g.Node {
						return choice(string(record.Key()), words.Capital(record.Title()), sizeOf(record))
					})
				})),
			}
		}),
		g.If(in.tooLarge, widget.Hint(words.T("This does not all fit: a browser holds about 5,000 KB. Leave some out. It stays in the file, for another phone or browser."))),
	)
}

func largest(records []*save.Record) []*save.Record {
	const mostListed = 40
	records = slices.DeleteFunc(slices.Clone(records), func(record *save.Record) bool { return record.Is(save.Campaigns) })
	slices.SortStableFunc(records, func(a, b *save.Record) int { return cmp.Compare(len(b.Data), len(a.Data)) })
	return records[:min(len(records), mostListed)]
}

func sizeOf(records ...*save.Record) string {
	size := 0
	for _, record := range records {
		size += record.Size()
	}
	return words.T("{size} KB", "size", (size+999)/1000)
}

// contentsOf says what a campaign's records are: its characters by name, and a count of the rest.
func contentsOf(records []*save.Record) string {
	const mostNamed = 6
	var names, others []string
	for _, record := range records {
		switch {
		case record.Is(save.Campaigns):
		case strings.HasSuffix(record.Kind, ".character") && len(names) < mostNamed:
			names = append(names, record.Title())
		default:
			others = append(others, record.Noun())
		}
	}
	return cmp.Or(widget.Facts(words.List(names), words.Tally(others)), words.T("nothing"))
}
