package owngame

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/tableside/tableside/internal/core/sheet"
)

// The limits of one move.
const (
	mostNamedDice = 20
	mostOutcomes  = 50
)

// limited lists a mapping's values, unless there are too many.
func limited(v value, most int) []value {
	members := v.members()
	if len(members) > most {
		members[most].fault("there are %d under “%s”; the limit is %d", len(members), v.key, most)
		return nil
	}
	return members
}

// readMoves reads rolls, actions, checks or the changes after a roll, as the part says.
func readMoves(v value, part string) (moves []*sheet.Move) {
	for _, member := range limited(v, sheet.MaxFields) {
		object := map[string]value{"dice": member}
		if part != "roll" || !member.is(yaml.ScalarNode) {
			object = member.object(part)
		}
		m := readMove(member, object)
		hasDice := m.Dice != nil || m.Rolled != nil || m.Once != nil
		switch {
		case part == "roll" && !hasDice && m.Outcomes == nil && m.Set == nil:
			member.fault("the roll “%s” needs dice, as in “dice: 2d6”", m.ID)
		case part == "check" && m.Needs == nil:
			member.fault("the check “%s” needs a condition, as in “needs: '@load <= 10'”", m.ID)
		case part == "action" && m.Set == nil && !hasDice && m.Outcomes == nil:
			member.fault("the action “%s” needs something to set, as in “set: {tired: 0}”", m.ID)
		case part == "after" && (m.Dice != nil || m.Rolled == nil && m.Reroll == nil):
			member.fault("“%s” must say which dice it changes, as in “reroll: die” or “dice: {die: '@die + 1'}”", m.ID)
		}
		moves = append(moves, m)
	}
	return moves
}

func readMove(v value, object map[string]value) *sheet.Move {
	m := &sheet.Move{
		Named: readNamed(v, object), Needs: object["needs"].formula(), Ask: readAsked(object["ask"]), Set: readSet(object["set"]),
		Each: object["each"].name(), Once: readNamedDice(object["once"]), PerTurn: object["per_turn"].formula(),
		Targets: sheet.Targets(object["targets"].oneOf("one", "many")), After: readMoves(object["after"], "after"),
	}
	if object["dice"].is(yaml.MappingNode) {
		m.Rolled = readNamedDice(object["dice"])
	} else {
		m.Dice = object["dice"].formula()
	}
	for _, one := range m.Rolled {
		if slices.ContainsFunc(m.Once, func(other sheet.Assignment) bool { return other.Path == one.Path }) {
			v.file.fault(one.To.Line, "“%s” is a name under both “once” and “dice”", one.Path)
		}
	}
	for _, asked := range m.Ask {
		asked.Asked = true
	}
	for _, name := range object["reroll"].names() {
		m.Reroll = append(m.Reroll, name.name())
	}
	for _, mark := range limited(object["marks"], mostOutcomes) {
		m.Marks = append(m.Marks, sheet.Assignment{Path: mark.keyAsLabel(), To: mark.formula()})
	}
	if offered := object["fight"]; strings.EqualFold(offered.text(), string(sheet.OnlyWhenDown)) {
		m.Offered = sheet.OnlyWhenDown
	} else if on, known := sheet.SwitchWords[strings.ToLower(offered.text())]; known {
		m.Offered = map[bool]sheet.Offered{true: sheet.AtHand, false: sheet.NotInFights}[on]
	} else if offered.exists() {
		offered.fault("“fight” must be true, false or down")
	}
	m.Outcomes = readOutcomes(v, object)
	m.Friendly = !m.Deals() && slices.ContainsFunc(m.Outcomes, func(o *sheet.Outcome) bool { return o.Heal != nil })
	if object["friendly"].exists() {
		m.Friendly = object["friendly"].flag()
	}
	return m
}

func readNamedDice(v value) (named []sheet.Assignment) {
	for _, member := range limited(v, mostNamedDice) {
		named = append(named, sheet.Assignment{Path: member.id(strings.TrimPrefix(member.key, "@")), To: member.formula()})
	}
	return named
}

func readSet(v value) (set []sheet.Assignment) {
	for _, member := range limited(v, sheet.MaxFields) {
		set = append(set, sheet.Assignment{Path: member.key, To: member.source()})
	}
	return set
}

// readOutcomes reads a move's. One with nothing to choose between may say what it does by itself.
func readOutcomes(v value, object map[string]value) (outcomes []*sheet.Outcome) {
	own := readOutcome("", object)
	if own.Set = nil; own.Deal != nil || own.Heal != nil || own.Give != nil || own.End != nil || object["text"].exists() {
		if object["outcomes"].exists() {
			v.fault("“%s” has outcomes, so its deal, heal, give, end and text go under those", v.key)
		}
		return []*sheet.Outcome{own}
	}
	members := limited(object["outcomes"], mostOutcomes)
	for i, member := range members {
		o := readOutcome(member.keyAsLabel(), member.object("outcome"))
		if outcomes = append(outcomes, o); o.When == nil && i < len(members)-1 {
			member.fault("“%s” needs a “when”, or the outcomes after it could never come about", o.Name)
		}
	}
	return outcomes
}

// isLink tells the path of a page from words.
var isLink = regexp.MustCompile(`(?i)^\[\[.*\]\]$|\.(?:md|markdown|mdx)(?:#.*)?$|^[^\s#]+#\S+$`)

func readOutcome(name string, object map[string]value) *sheet.Outcome {
	o := &sheet.Outcome{Name: name, When: object["when"].formula(), Deal: object["deal"].formula(), Heal: object["heal"].formula(), Set: readSet(object["set"])}
	for _, condition := range object["give"].names() {
		o.Give = append(o.Give, condition.source())
	}
	for _, condition := range object["end"].names() {
		o.End = append(o.End, condition.source())
	}
	if text := object["text"].source(); isLink.MatchString(text.String()) {
		o.Page = text
	} else {
		o.Text = text.String()
	}
	return o
}

// readConditions reads a list of names, a mapping that says what each does, or a list of both.
func readConditions(v value) (conditions []*sheet.Condition) {
	seen := map[string]bool{"": true}
	for _, one := range v.namesOrMembers() {
		name, object := one.keyAsLabel(), one.object("condition")
		if seen[name] {
			continue
		}
		seen[name] = true
		c := &sheet.Condition{Name: name, Rule: object["rule"].source(), Turn: readSet(object["turn"]), Lasting: object["lasting"].flag()}
		if rounds := object["rounds"]; rounds.exists() {
			if c.Rounds = rounds.number(rounds.text()); c.Rounds < 1 {
				rounds.fault("“rounds” must be 1 or more; leave it out for a condition that lasts until it is ended")
			}
		}
		for _, add := range limited(object["add"], sheet.MaxFields) {
			c.Add = append(c.Add, sheet.Assignment{Path: add.key, To: add.formula()})
		}
		conditions = append(conditions, c)
	}
	return conditions
}

// longestPassage is about as much as fits over a phone's buttons.
const longestPassage = 600

// passage gives an outcome the words of the page or section that it names.
func (l *linker) passage(o *sheet.Outcome) {
	if o.Page == nil {
		return
	}
	link := *o.Page
	if l.address(o.Page); l.mistakes != nil {
		return
	}
	parts, _ := l.parts(&link)
	var lines []string
	for _, part := range parts[:min(len(parts), 1)] {
		for _, block := range within(l.whole(part).nodes, tagged("p", "li")) {
			// A table reads badly as words, and a paragraph in a list is part of its item.
			if line := words(block); line != "" && !slices.ContainsFunc(slices.Collect(block.Ancestors()), tagged("p", "li", "table", "figure")) {
				lines = append(lines, line)
			}
		}
	}
	if letters := []rune(strings.Join(lines, "\n")); len(letters) > longestPassage {
		o.Text = string(letters[:longestPassage]) + "…"
	} else {
		o.Text = string(letters)
	}
}
