package rolltable

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tableside/tableside/internal/core/dicetext"
)

// A Mark is words of a cell that stand for dice, or for a table.
type Mark struct {
	Text string
	// Dice is an expression, and Table whatever the Roller's Find takes. Column is as in a Request.
	Dice, Table, Column string `json:",omitempty"`
}

// Words are those of a line from Start to End. An Instruction, such as "roll twice on Gems", says nothing once it is obeyed.
type Words struct {
	Start, End  int
	Instruction bool
}

// A lead is words that call for a roll: of dice, on another table, or with neither, on their own.
type lead struct {
	Mark
	Words
	// times is how often to roll, or rolledTimes where the dice just before say.
	times int
	// skipsOwnRow is for "roll twice, ignoring this result".
	skipsOwnRow bool
}

const rolledTimes = -1

// Leads lists the other tables that any of the results may lead to.
func (t Table) Leads() (tables []string) {
	names := t.names()
	for _, row := range t.Rows {
		for _, lead := range t.leadsOf(row, names) {
			if lead.Table != "" && !slices.Contains(tables, lead.Table) {
				tables = append(tables, lead.Table)
			}
		}
	}
	return tables
}

// LeadsOn reports a row that calls for a further roll on a table.
func (t Table) LeadsOn(row Row) bool {
	return row.Die.Expr != "" || slices.ContainsFunc(t.leadsOf(row, t.names()), func(l lead) bool { return l.Dice == "" })
}

func (t Table) leadsOf(row Row, names []named) (leads []lead) {
	for _, cell := range row.Cells[min(t.Keys(), len(row.Cells)):] {
		leads = append(leads, leadsIn(strings.TrimSpace(cell.Text), cell.Marked, names)...)
	}
	return leads
}

// A word is one of a text's, in lower case. The first after a comma, a stop or a bracket opens a clause.
type word struct {
	text        string
	start, end  int
	opensClause bool
}

func wordsIn(text string) (all []word) {
	next := word{start: -1, opensClause: true}
	for at, r := range text + " " {
		switch isLetter := unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r); {
		case isLetter && next.start < 0:
			next.start = at
		case !isLetter && next.start >= 0:
			next.text, next.end = strings.ToLower(text[next.start:at]), at
			all, next = append(all, next), word{start: -1}
		}
		next.opensClause = next.opensClause || strings.ContainsRune(".,;:!?()—", r)
	}
	return all
}

// A sentence is a cell's text, with the leads found in it so far.
type sentence struct {
	text  string
	words []word
	leads []lead
}

func (s *sentence) isFree(start, end int) bool {
	return !slices.ContainsFunc(s.leads, func(l lead) bool { return l.Start < end && start < l.End })
}

// wordAt returns the number of the first word that ends after a place.
func (s *sentence) wordAt(place int) int {
	at, _ := slices.BinarySearchFunc(s.words, place+1, func(w word, place int) int { return w.end - place })
	return at
}

// leadsIn finds a cell's dice and tables, in the order in which they stand: those that its markup gives, then those in its words.
func leadsIn(text string, marked []Mark, names []named) []lead {
	s := &sentence{text: text, words: wordsIn(text)}
	from := 0
	for _, mark := range marked {
		if at := strings.Index(text[from:], mark.Text); at >= 0 && mark.Dice+mark.Table != "" {
			s.leads = append(s.leads, lead{Mark: mark, Words: Words{Start: from + at, End: from + at + len(mark.Text)}, times: 1})
			from += at + len(mark.Text)
		}
	}
	s.findNames(names)
	for match := range dicetext.All(text, dicetext.Prose) {
		if s.isFree(match.Start, match.End) {
			s.leads = append(s.leads, lead{Mark: Mark{Text: text[match.Start:match.End], Dice: match.Expr}, Words: Words{Start: match.Start, End: match.End}, times: 1})
		}
	}
	for i := range s.leads {
		if s.leads[i].Dice == "" {
			s.readInstruction(&s.leads[i])
		}
	}
	s.findRollAgain()
	return s.inOrder()
}

// inOrder sorts the leads. In "roll 1d6 on Gems" the die is that table's own, so it is left out.
func (s *sentence) inOrder() (leads []lead) {
	for _, l := range s.leads {
		isTablesOwn := func(by lead) bool {
			return by.Dice == "" && by.Start <= l.Start && l.End <= by.End && by.times != rolledTimes
		}
		if l.Dice == "" || !slices.ContainsFunc(s.leads, isTablesOwn) {
			leads = append(leads, l)
		}
	}
	// Dice that count the rolls on a table end before its words do.
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Or(a.End-b.End, b.Start-a.Start) })
	// "Roll on A and B" is one instruction, and so is a cell of nothing but tables' names.
	isInstruction, done := true, 0
	for i, l := range leads {
		if l.Dice == "" {
			isInstruction = l.Instruction || isInstruction && joiners.isAll(s.text[min(done, l.Start):l.Start]) && (done > 0 || s.isOnlyLeads())
			leads[i].Instruction, done = isInstruction, l.End
		}
	}
	return leads
}

func (s *sentence) isOnlyLeads() bool {
	return !slices.ContainsFunc(s.words, func(w word) bool { return s.isFree(w.start, w.end) && !joiners.lists(w.text) })
}

// nameWords returns the words that a caption goes by: "Gems" for "Gems (d6)", "d6 Gems" and "Table 3: Gems".
func nameWords(caption string) (name []string) {
	if open := strings.IndexByte(caption, '('); open > 0 {
		caption = caption[:open]
	}
	if before, after, found := strings.Cut(caption, ": "); found && tableWords.in(before) {
		caption = after
	}
	for _, w := range wordsIn(caption) {
		if !tableWords.lists(w.text) && !isDieWord(w.text) && (name != nil || !articles.lists(w.text)) {
			name = append(name, w.text)
		}
	}
	return name
}

func isDieWord(text string) bool {
	_, isDice := dicetext.Only(text, dicetext.Prose)
	return isDice
}

// A named is a table, with the words that a result would call it by.
type named struct {
	words []string
	table string
}

// names lists the tables that plain words may lead to, this one last.
func (t Table) names() (names []named) {
	for _, mark := range append(slices.Clip(t.Names), Mark{Text: t.Caption}) {
		if words := nameWords(mark.Text); words != nil {
			names = append(names, named{words, mark.Table})
		}
	}
	return names
}

// findNames finds where plain words send the reader to a table: "roll on Gems", "see the Gems table", or its name alone.
func (s *sentence) findNames(all []named) {
	var names []named
	lower := strings.ToLower(s.text)
	for _, name := range all {
		if strings.Contains(lower, strings.TrimSuffix(name.words[0], "s")) {
			names = append(names, name)
		}
	}
	// A longer name goes first, so that "Rare gems" is not taken for "Gems".
	slices.SortStableFunc(names, func(a, b named) int { return len(b.words) - len(a.words) })
	for _, name := range names {
		if slices.ContainsFunc(names, func(other named) bool { return other.table != name.table && slices.Equal(other.words, name.words) }) {
			continue // there is no telling which is meant
		}
		for first := 0; first+len(name.words) <= len(s.words); first++ {
			here := s.words[first : first+len(name.words)]
			l := lead{Mark: Mark{Table: name.table}, Words: Words{Start: here[0].start, End: here[len(here)-1].end}, times: 1}
			if !slices.EqualFunc(here, name.words, isSameNoun) || !s.isFree(l.Start, l.End) {
				continue
			}
			isAlone := len(here) == len(s.words) && name.table != "" && here[len(here)-1].text == name.words[len(here)-1]
			if isAlone || s.sendsTo(l) {
				s.leads = append(s.leads, l)
			}
		}
	}
}

func isSameNoun(w word, name string) bool {
	return strings.TrimSuffix(w.text, "s") == strings.TrimSuffix(name, "s")
}

// sendsTo reports a name that is called a table's, that a roll is called for on, or that is listed after one that is.
func (s *sentence) sendsTo(name lead) bool {
	first, after := s.wordAt(name.Start), s.wordAt(name.End)
	if after < len(s.words) && !s.words[after].opensClause && tableWords.lists(s.words[after].text) {
		return true
	}
	before := first - 1
	for before > 0 && (articles.lists(s.words[before].text) || joiners.lists(s.words[before].text)) {
		before--
	}
	if before >= 0 && (tableWords.lists(s.words[before].text) && !s.words[before+1].opensClause ||
		slices.ContainsFunc(s.leads, func(l lead) bool { return l.Dice == "" && l.End == s.words[before].end })) {
		return true
	}
	s.readInstruction(&name)
	// In "roll for Gems damage", the name is only a part of something else's.
	isWhole := after == len(s.words) || s.words[after].opensClause || before >= 0 && onWords.lists(s.words[before].text) ||
		joiners.lists(s.words[after].text) || name.End > s.words[after].start
	return name.Instruction && isWhole
}

// isFiller reports a word that may stand between "roll" and the table that is rolled on.
func (w word) isFiller() bool {
	return articles.lists(w.text) || onWords.lists(w.text) || forWords.lists(w.text) || tableWords.lists(w.text) || againWords.lists(w.text) ||
		timesWords.lists(w.text) || w.count() > 0 || isDieWord(w.text)
}

// count is the number that a word gives, or 0.
func (w word) count() int {
	if n, err := strconv.Atoi(strings.TrimSuffix(w.text, "x")); err == nil {
		return n
	}
	return 1 + slices.IndexFunc(countWords, func(v vocabulary) bool { return v.lists(w.text) })
}

// readInstruction widens a table's name to the words that call for the roll, and reads how many they call for.
func (s *sentence) readInstruction(l *lead) {
	named, after := s.wordAt(l.Start), s.wordAt(l.End)
	if named >= after {
		return
	}
	verb := named
	if !rollVerbs.lists(s.words[verb].text) { // unless the link says it all
		for verb > 0 && !s.words[verb].opensClause && s.words[verb-1].isFiller() {
			verb--
		}
		if verb == 0 || s.words[verb].opensClause || !rollVerbs.lists(s.words[verb-1].text) && !seeWords.lists(s.words[verb-1].text) {
			return
		}
		verb--
	}
	end := after
	for i := after; i < len(s.words) && !s.words[i].opensClause && s.words[i].isFiller(); i++ {
		if w := s.words[i].text; tableWords.lists(w) || againWords.lists(w) || timesWords.lists(w) || countedTimes.lists(w) {
			end = i + 1
		}
	}
	// The verb may be a noun, as in "1d4 rolls on", or part of "re-roll".
	first := verb
	for first > 0 && !s.words[first].opensClause && s.isCounting(first-1) {
		first--
	}
	if l.times = s.times(first, max(named, verb+1)); l.times == 1 {
		l.times = s.times(after, end)
	}
	if l.times == 1 && verb == named {
		l.times = s.times(named, after)
	}
	l.Words = Words{min(l.Start, s.words[first].start), max(l.End, s.words[end-1].end), true}
	l.skipsOwnRow = skipWords.in(s.text[l.End:])
}

func (s *sentence) isCounting(at int) bool {
	w := s.words[at]
	return w.count() > 0 || isDieWord(w.text) || againWords.lists(w.text) || timesWords.lists(w.text) || w.text == "re" || w.text == "make"
}

// times reads "twice", "3 times", "two rolls" and "1d4+1 times" among some words.
func (s *sentence) times(from, to int) int {
	for at := from; at < to; at++ {
		w := s.words[at]
		if countedTimes.lists(w.text) {
			return w.count()
		}
		if !timesWords.lists(w.text) && !rollVerbs.lists(w.text) {
			continue
		}
		before := at - 1
		for before > from && againWords.lists(s.words[before].text) {
			before--
		}
		switch {
		case before < from:
		case slices.ContainsFunc(s.leads, func(l lead) bool { return l.Dice != "" && l.End == s.words[before].end }):
			return rolledTimes
		case s.words[before].count() > 0:
			return s.words[before].count()
		}
	}
	return 1
}

// findRollAgain finds "roll twice" and "roll again on this table". "If it hits, roll again" and "roll twice
// for damage" are about something else, so unless the words name this table, they must be a whole order.
func (s *sentence) findRollAgain() {
	for verb, w := range s.words {
		if !rollVerbs.lists(w.text) || slices.ContainsFunc(s.leads, func(l lead) bool { return l.Dice == "" && l.Start < w.end && w.start < l.End }) {
			continue
		}
		first, end, isHere, isAgain := verb, verb+1, false, rerollVerbs.lists(w.text)
		for ; first > 0 && !s.words[first].opensClause && s.isCounting(first-1); first-- {
			isAgain = isAgain || s.words[first-1].text == "re" || againWords.lists(s.words[first-1].text)
		}
		// "Two rolls" may be of bread, and an "extra roll" a boon.
		isNoun := first < verb && s.words[verb-1].text != "re" && w.text != "würfeln" && (w.text != "rolls" || !isAgain)
		for ; end < len(s.words) && !s.words[end].opensClause && (s.words[end].isFiller() || thisWords.lists(s.words[end].text)); end++ {
			isHere = isHere || tableWords.lists(s.words[end].text) && thisWords.lists(s.words[end-1].text)
			isAgain = isAgain || againWords.lists(s.words[end].text)
		}
		for end > verb+1 && (articles.lists(s.words[end-1].text) || onWords.lists(s.words[end-1].text) || forWords.lists(s.words[end-1].text)) {
			end--
		}
		l := lead{Words: Words{s.words[first].start, s.words[end-1].end, true}, times: s.times(first, end)}
		before := clauseBefore(s.text, l.Start)
		if isHere && !conditions.in(before) && (!isNoun || !modalWords.in(before)) || (isAgain || l.times != 1) && !isNoun && s.isOrder(first, end) {
			s.takeRemark(&l)
			s.leads = append(s.leads, l)
		}
	}
}

// clauseBefore returns the start of the sentence that holds a place.
func clauseBefore(text string, place int) string {
	return text[1+strings.LastIndexAny(text[:place], ".!?") : place]
}

// isOrder reports words that open a clause with no condition before them, and are followed by no other purpose.
func (s *sentence) isOrder(first, end int) bool {
	opens := s.words[first].opensClause || joiners.lists(s.words[first-1].text) && (first < 2 || !modalWords.in(clauseBefore(s.text, s.words[first].start)))
	rest := sentenceFrom(s.text, s.words[end-1].end)
	closes := end == len(s.words) || s.words[end].opensClause || joiners.lists(s.words[end].text) || skipWords.in(rest) || combineWords.in(rest)
	return opens && closes && !conditions.in(clauseBefore(s.text, s.words[first].start)) && !chooseWords.in(rest) &&
		(skipWords.in(rest) || !conditions.in(rest))
}

func sentenceFrom(text string, place int) string {
	if end := strings.IndexAny(text[place:], ".!?"); end >= 0 {
		return text[place : place+end]
	}
	return text[place:]
}

// takeRemark adds to an order the words that only say how to obey it: "and combine them", "ignoring further 20s".
func (s *sentence) takeRemark(l *lead) {
	l.skipsOwnRow = skipWords.in(s.text[l.End:]) || l.times == 1 && len(wordsIn(s.text[:l.Start])) == 0
	if rest := sentenceFrom(s.text, l.End); skipWords.in(rest) || combineWords.in(rest) {
		if strings.Count(rest, ")") > strings.Count(rest, "(") {
			rest = rest[:strings.LastIndexByte(rest, ')')]
		}
		l.End += len(rest)
	}
}

// instructionAround widens the die of a row's sub-rows to the "roll" before it.
func instructionAround(text string, die Words) Words {
	before := wordsIn(text[:die.Start])
	if last := len(before) - 1; last >= 0 && rollVerbs.lists(before[last].text) {
		die.Start = before[last].start
	}
	die.Instruction = true
	return die
}
