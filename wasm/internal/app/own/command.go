package own

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A verb is what a command does.
type verb string

const (
	begin verb = "begin"
	// endTurn passes the turn on, endSide does so for all of the actor's side, and takeTurn gives it to the actor.
	endTurn  verb = "end turn"
	endSide  verb = "end side"
	takeTurn verb = "take turn"
	// use makes the actor's roll or action called What.
	use verb = "use"
	// hurt and heal change the target by the Amount.
	hurt verb = "hurt"
	heal verb = "heal"
	// mark turns the target's condition called What on or off, and rank sets their initiative to the Amount.
	mark   verb = "mark"
	rank   verb = "rank"
	join   verb = "join"
	leave  verb = "leave"
	finish verb = "finish"
)

// A command is one change to a fight. It holds only ids and numbers, so a tap and another phone take the same path.
type command struct {
	Do                  verb
	Actor, Target, What string
	Amount              int
	Answers             sheet.Values
}

// A play is a fight that is being changed.
type play struct {
	*game
	*fight
	tx *ui.Tx
	id string
}

func (o *game) play(tx *ui.Tx, id string) *play { return &play{o, o.fights.Edit(tx, id), tx, id} }

// do is the action that applies a command.
func (o *game) do(id string, c command) ui.Action {
	return func(tx *ui.Tx) error { return o.play(tx, id).apply(c) }
}

func (p *play) all() []*fighter { return p.fighters(p.tx, p.fight) }

func (p *play) tell(report rules.Report) {
	p.Log.Add(report)
	p.tx.Say(report)
}

func (p *play) apply(c command) error {
	all := p.all()
	actor, target := called(all, c.Actor), called(all, c.Target)
	if p.Result != nil {
		return errors.New("this fight is over")
	} else if c.Actor != "" && actor == nil || c.Target != "" && target == nil && c.Do != join {
		return errors.New("that fighter has left the fight")
	}
	switch c.Do {
	case begin:
		return p.begin()
	case endTurn, endSide:
		for _, one := range all {
			one.Acted = one.Acted || one == actor || c.Do == endSide && (one.Foe == nil) == (actor.Foe == nil)
		}
		return p.next()
	case takeTurn:
		p.Turn, p.Rolled, actor.Acted = c.Actor, 0, false
	case use:
		return p.use(actor, c)
	case hurt, heal:
		return p.hit(target, c)
	case mark:
		had := slices.Contains(target.Conditions, c.What)
		if target.Conditions = slices.DeleteFunc(target.Conditions, func(name string) bool { return name == c.What }); !had {
			target.Conditions = append(target.Conditions, c.What)
		}
		p.tell(rules.Report{Title: target.name + map[bool]string{true: " is no longer ", false: " is "}[had] + c.What})
	case rank:
		target.Initiative = &c.Amount
	case join:
		if target == nil {
			p.Seats = append(p.Seats, seat{ID: c.Target})
		}
	case leave:
		p.tell(rules.Report{Title: target.name + " leaves the fight"})
		p.unseat(c.Target)
	case finish:
		p.finish(all)
	}
	return nil
}

func (p *play) begin() error {
	if len(p.Seats) == 0 {
		return errors.New("add someone to the fight first")
	}
	for _, s := range p.Seats {
		if s.Foe != nil {
			s.Foe.Fresh = new(s.Foe.Clone())
		}
	}
	p.Round = 1
	return p.next()
}

// next rolls initiative for whoever has none, and gives the turn to the first who stands and has not acted.
func (p *play) next() error {
	var report rules.Report
	for _, one := range p.all() {
		if formula := cmp.Or(one.Sheet().Initiative, p.Fight.Initiative); formula != nil && one.Initiative == nil {
			expr, err := one.Lenient(formula)
			if err != nil {
				return errors.New("the initiative of " + one.name + " cannot be worked out, so type it in: " + err.Error())
			}
			roll, thrown := sheet.Throw(one.name, expr, p.tx.Dice)
			one.Initiative = new(min(max(sheet.Worth(roll), -sheet.Largest), sheet.Largest))
			report.Steps = append(report.Steps, rules.Step{Faces: thrown.Steps[0].Faces, Text: "Initiative of " + thrown.Title})
		}
	}
	p.passTurn(true)
	if acting := called(p.all(), p.Turn); acting != nil {
		report.Title = "Round " + strconv.Itoa(p.Round) + " · " + acting.name + "’s turn"
		p.tell(report)
	}
	return nil
}

func (p *play) passTurn(mayEndRound bool) {
	all := p.all()
	p.Turn, p.Rolled = "", 0
	if at := slices.IndexFunc(all, func(one *fighter) bool { return !one.Acted && !one.down }); at >= 0 {
		p.Turn = all[at].id()
	} else if mayEndRound && slices.ContainsFunc(all, func(one *fighter) bool { return !one.down }) {
		for _, one := range all {
			one.Acted = false
		}
		p.Round = min(p.Round+1, lastRound)
		p.passTurn(false)
	}
}

func (p *play) unseat(id string) {
	if p.Seats = slices.DeleteFunc(p.Seats, func(s seat) bool { return s.ID == id }); p.Turn == id {
		p.passTurn(true)
	}
}

// editFighter hands over a fighter's values to change.
func (o *game) editFighter(tx *ui.Tx, fight, id string, edit func(*sheet.Reading) error) error {
	if _, isCharacter := o.characters.Get(tx, id); isCharacter {
		return o.editCharacter(tx, id, edit)
	}
	s := o.fights.Edit(tx, fight).seat(id)
	if s == nil || s.Foe == nil {
		return errors.New("that fighter has left the fight")
	}
	return edit(o.sheetOf(s.Foe.Sheet).Read(&s.Foe.Values))
}

func (p *play) use(actor *fighter, c command) error {
	all := p.offers(actor)
	at := slices.IndexFunc(all, func(one offer) bool { return one.key == c.What })
	if at < 0 {
		return errors.New("that is no longer on the sheet")
	}
	var roll dice.Roll
	var report rules.Report
	var err error
	move := func(r *sheet.Reading) error {
		roll, report, err = r.Make(all[at].Move, c.Answers, p.tx.Dice)
		return err
	}
	if all[at].Set != nil {
		err = p.editFighter(p.tx, p.id, c.Actor, move)
	} else {
		err = move(all[at].in)
	}
	// A roll that succeeds, fails or has a name is no amount.
	if p.Rolled = 0; roll.Goal == nil && roll.Outcome == "" && all[at].Set == nil {
		p.Rolled = min(max(roll.Total, 0), sheet.Largest)
	}
	p.tell(by(actor.name, actor.discreet(report)))
	return err
}

// discreet moves what changed on a foe's sheet from a report's headline, which a live table's players see, to its working.
func (f *fighter) discreet(report rules.Report) rules.Report {
	before, _, changed := strings.Cut(report.Title, " → ")
	if at := max(strings.LastIndex(before, ": "), strings.LastIndex(before, ". ")); changed && at >= 0 && f.Foe != nil {
		report.Title, report.Steps = report.Title[:at], append(report.Steps, rules.Step{Text: report.Title[at+2:]})
	}
	return report
}

// hit has the target take damage by the game's action, if their sheet has it, and otherwise changes their health.
func (p *play) hit(target *fighter, c command) error {
	own := target.Sheet()
	m, health := own.Action(p.Fight.Damage.String()), p.Health(own)
	if m == nil || c.Do == heal {
		if health == nil {
			return errors.New(target.name + " has no health to change")
		}
		m = sheet.Shift(health, c.Do == heal != health.Fills())
	}
	err := p.editFighter(p.tx, p.id, c.Target, func(r *sheet.Reading) error {
		_, report, err := r.Make(m, m.Answer(c.Amount), p.tx.Dice)
		report = target.discreet(report)
		report.Title = target.name + map[verb]string{hurt: " takes ", heal: " heals "}[c.Do] + numeral.Format(c.Amount) + strings.TrimPrefix(report.Title, m.Label)
		if p.isDown(r) && !target.down {
			report.Title, report.Tone = report.Title+", and is down", rules.Bad
		}
		p.tell(report)
		return err
	})
	p.Rolled = 0
	return err
}

func (p *play) finish(all []*fighter) {
	result := journal.Result{Outcome: outcome(all), Rounds: p.Round}
	for _, one := range all {
		if one.Foe != nil {
			result.Foes = append(result.Foes, save.Unnumbered(one.name))
		} else if one.down {
			result.Fallen = append(result.Fallen, one.name)
		}
	}
	p.tx.Note(result.Verdict())
	combat.Finish(p.tx, p.fights, p.id, result)
}

// An offer is a roll or an action of a fighter's, and where its names are read.
type offer struct {
	*sheet.Move
	key string
	in  *sheet.Reading
}

// offers lists what a fighter can do: dice from their page, their rows and their fields, then rolls and actions.
func (o *game) offers(f *fighter) (all []offer) {
	const mostRows = 12
	own := f.Sheet()
	add := func(key, label string, in *sheet.Reading, rolled *sheet.Text) {
		if rolled.String() != "" {
			all = append(all, offer{&sheet.Move{Named: sheet.Named{Label: label}, Dice: rolled}, key, in})
		}
	}
	diceOf := func(in *sheet.Reading, field *sheet.Field) *sheet.Text {
		if field.Type == sheet.Dice {
			return &sheet.Text{Value: in.Text(field)}
		}
		return field.Roll
	}
	if f.Foe != nil {
		for i, roll := range f.Foe.Rolls {
			add("page "+strconv.Itoa(i), words.Capital(cmp.Or(roll.Label, "Roll")), f.Reading, &sheet.Text{Value: roll.Dice})
		}
	}
	for _, list := range own.Fields {
		for i := 0; list.Type == sheet.List && i < len(f.Rows(list)) && len(all) < mostRows; i++ {
			row, before := f.Rows(list)[i], len(all)
			for _, column := range list.Columns {
				add("row "+row.ID+" "+column.ID, row.RowName(i)+" "+strings.ToLower(column.Label), row, diceOf(row, column))
			}
			if len(all) == before+1 {
				all[before].Label = row.RowName(i)
			}
		}
	}
	for _, m := range own.Rolls {
		all = append(all, offer{m, moveKey(own, m), f.Reading})
	}
	for _, field := range own.Fields {
		add("field "+field.ID, field.Label, f.Reading, diceOf(f.Reading, field))
	}
	for _, m := range own.Actions {
		if m.ID != o.Fight.Damage.String() {
			all = append(all, offer{m, moveKey(own, m), f.Reading})
		}
	}
	return all
}

// answers fills in the questions that a target answers, and reports whether those are all.
func (o offer) answers(target *fighter) (answers sheet.Values, complete bool) {
	answers.Numbers = map[string]int{}
	for _, asked := range o.Ask {
		if asked.Target != nil && target != nil {
			if n, err := target.Value(asked.Target); err == nil {
				answers.Numbers[asked.ID] = n
			}
		}
	}
	return answers, len(answers.Numbers) == len(o.Ask)
}

// notes gives an offer's chance or its dice.
func (o *game) notes(one offer, answers sheet.Values) []string {
	if one.Dice == nil {
		return nil
	}
	expr, err := one.in.Asking(one.Move, &answers).Expr(one.Dice)
	if err != nil || rolls.Shown(expr).Goal() != nil || len(o.chance(expr)) > 1 {
		return []string{o.forecast(expr, err)}
	}
	return []string{sheet.Brief(expr)}
}
