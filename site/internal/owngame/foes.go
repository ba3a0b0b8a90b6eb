package owngame

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	wording "github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/input"
)

// longestFoeText keeps a fight's record small, since each foe in it is a copy.
const longestFoeText = 100

// A candidate is what may be a foe.
type candidate struct {
	entry
	page *book.Page
	// whole marks one that is all of its page or part.
	whole bool
}

// foes reads those of a sheet.
func (l *linker) foes(s *sheet.Sheet) {
	from, reader := l.sources[&s.Named], l.newStatReader(s.Fields, longestFoeText)
	tally := l.newTally(reader, s.Named)
	for _, t := range from.pages {
		var found []candidate
		parts, exists := l.parts(t)
		for _, part := range parts {
			found = append(found, l.foesIn(reader, part)...)
		}
		found = slices.DeleteFunc(found, func(c candidate) bool { return from.skips(l.document(c.page), c.page, c.entry, t) })
		if len(parts) > 1 {
			found = reader.withoutAdvice(found)
		}
		for _, c := range found {
			l.addFoe(s, tally, c)
		}
		if exists && len(found) == 0 {
			l.warn(t.Line, "“%s” has no foes: no page or section there has a number beside a label of the sheet “%s”", t.Value, s.ID)
		}
	}
	if tally.report(); from.pages != nil {
		l.Counts = append(l.Counts, Count{s.ID, tally.entries})
	}
}

// withoutAdvice drops the pages of a folder that are about foes, such as one that explains their statistics.
// Beside the others, such a page gives few values, and it has no line that states a foe's health.
func (r *statReader) withoutAdvice(found []candidate) []candidate {
	var counts []int
	for _, c := range found {
		if r.hasStats(c.entry) {
			counts = append(counts, r.read(c.entry).count())
		}
	}
	if slices.Sort(counts); counts == nil {
		return found
	}
	usual := counts[len(counts)/2]
	return slices.DeleteFunc(found, func(c candidate) bool {
		count := r.read(c.entry).count()
		return count < usual && r.isAdvice(c) || !c.whole && 2*count <= usual && !r.hasStats(c.entry)
	})
}

// isAdvice reports text that is neither a short description nor has a line of statistics.
func (r *statReader) isAdvice(c candidate) bool {
	const long = 300
	plainNodes := slices.DeleteFunc(slices.Clone(c.nodes), func(node *html.Node) bool {
		rows, numbered := r.tableRows(node)
		return r.isProse(node) || numbered && len(within([]*html.Node{node}, tagged("tr"))) > 3 || len(rows) > 3
	})
	all, stated := r.read(c.entry), r.readUpTo(entry{matter: c.matter, nodes: plainNodes, cells: c.cells, headers: c.headers}, inBrackets)
	hasZeroHealth := slices.ContainsFunc(r.all, func(f *sheet.Field) bool {
		return f.Type == sheet.Meter && !f.Fills() && all.has(f) && all.Values.Numbers[f.ID] == 0
	})
	headings := len(within(c.nodes, func(node *html.Node) bool { return level(node) > 0 }))
	return !r.isFoe(stated) && (hasZeroHealth || headings > 1 && all.count() > 0 || len(strings.Fields(text(c.nodes...))) > long)
}

// isProse reports a long paragraph that opens with neither a label nor a number.
func (r *statReader) isProse(node *html.Node) bool {
	const short = 12
	line := words(node)
	at := r.labels.find(line)
	opensStats := len(at) > 0 && at[0][0] == 0 || startsAsNumber.MatchString(line) || leadName(node) != ""
	return node.Data == "p" && len(strings.Fields(line)) > short && !opensStats && strings.ContainsAny(line[len(line)-1:], ".)")
}

// foesIn takes a page as one foe, unless it has several, or only introduces a folder.
func (l *linker) foesIn(reader *statReader, at part) (foes []candidate) {
	page, inFolder, whole := at.page, at.inFolder, l.whole(at)
	nodes := whole.nodes
	first := whole
	first.nodes = opening(nodes)
	sections, own := slices.DeleteFunc(reader.sections(nodes), isPartOfAFoe), reader.hasStats(first)
	var found []entry
	switch {
	case inFolder && page.Children != nil:
	case inFolder && (own || len(sections) < 2):
		found, sections = reader.split(whole, 2), nil
	case len(sections) == 0 && reader.isFoe(reader.read(whole)):
		found = reader.split(whole, 1)
	case own && len(sections) > 0 && attribute(sections[0].title, "class") == "part":
		// Every foe has a level-one heading, and the first became the page's title.
		found = []entry{first}
	default:
		found = reader.listed(first.nodes, false)
	}
	for _, one := range sections {
		found = append(found, reader.split(one, 2)...)
	}
	// Among lines of statistics, a section with only one number, in a sentence, and no dice is advice.
	if slices.ContainsFunc(found, reader.hasStats) {
		found = slices.DeleteFunc(found, func(e entry) bool {
			return !reader.hasStats(e) && len(reader.read(e).Values.Numbers) == 1 && reader.rolls(e.nodes, nil) == nil
		})
	}
	for _, one := range found {
		if one.title != nil {
			foes = append(foes, candidate{one, page, one.title == whole.title})
		}
	}
	return foes
}

// addFoe adds one to the game, and its button to its page.
func (l *linker) addFoe(s *sheet.Sheet, tally *tally, c candidate) {
	d, reader := l.document(c.page), tally.reader
	if slices.ContainsFunc(d.buttons[c.title], func(button *html.Node) bool { return has(button, "data-foe") }) {
		return
	}
	found := l.readWhole(reader, c)
	rolls := reader.rolls(c.nodes, l.readLists(s, c.entry, reader, found))
	if len(found.Values.Numbers)+len(found.Values.Texts) == 0 {
		l.Warnings = append(l.Warnings, input.Problem{File: c.page.File, Line: 1,
			Message: "this foe has no number beside a label of the sheet “" + s.ID + "”, so it takes the sheet's starts"})
	}
	tally.add(c, found)
	foe := sheet.Foe{Name: fmt.Sprintf("%.90s", c.name), Sheet: s.ID, Values: found.stored(s.Fields), Rolls: rolls, Starts: found.Starts}
	button := l.newButton(wording.Message("Add to fight"), "data-name", foe.Name)
	if c.id == "" && !c.whole {
		c.id = d.freshID("foe-" + slug(foe.Name))
		button.Attr = slices.Insert(button.Attr, 0, html.Attribute{Key: "id", Val: c.id})
	}
	foe.Address = addressOf(c.page, c.id)
	button.Attr = slices.Insert(button.Attr, len(button.Attr)-1, html.Attribute{Key: "data-foe", Val: foe.Address})
	d.buttons[c.title], l.Game.Foes = append(d.buttons[c.title], button), append(l.Game.Foes, foe)
}

// readLists gives each list a row for every named paragraph that has one of its columns. It returns the paragraphs that gave dice, with those.
func (l *linker) readLists(s *sheet.Sheet, e entry, stats *statReader, foe *finding) map[*html.Node][]string {
	taken := map[*html.Node][]string{}
	for _, list := range s.Fields {
		if list.Type != sheet.List || l.clues[list].unread || list.From != nil {
			continue
		}
		if l.columnReaders[list] == nil {
			l.columnReaders[list] = l.newStatReader(slices.DeleteFunc(slices.Clone(list.Columns), func(f *sheet.Field) bool { return f == list.Title() }), longestFoeText)
		}
		reader := l.columnReaders[list]
		for _, one := range stats.named(e.nodes) {
			if slices.Contains([]string{"hit points", "hit dice", "hp", plain(e.name)}, plain(one.name)) {
				continue
			}
			// A name that stands alone takes the one block after it, unless that has a name of its own.
			if next := slices.IndexFunc(one.nodes[1:], func(node *html.Node) bool { return node.Type == html.ElementNode }); next >= 0 {
				if one.nodes = one.nodes[:next+2]; leadName(one.nodes[next+1]) != "" || stats.hasStats(one) {
					continue
				}
			}
			row := reader.read(one)
			// The first column of dice needs no label, since "Hit: 5 (1d6 + 2) damage" has none before them.
			at := slices.IndexFunc(reader.all, func(f *sheet.Field) bool { return f.Type == sheet.Dice })
			if rolls := stats.rolls(one.nodes, nil); at >= 0 && rolls != nil && l.clues[reader.all[at]].byLabel() {
				reader.put(row, reader.all[at], rolls[0].Dice)
			}
			if row.count() == 0 || len(foe.Values.Lists[list.ID]) == sheet.MaxRows {
				continue
			}
			for _, node := range one.nodes {
				taken[node] = slices.AppendSeq(taken[node], maps.Values(row.Values.Texts))
			}
			if title := list.Title(); title != nil {
				row.Values.Texts[title.ID] = one.name
			}
			if foe.Values.Lists == nil {
				foe.Values.Lists = map[string][]sheet.Row{}
			}
			foe.Values.Lists[list.ID] = append(foe.Values.Lists[list.ID], sheet.Row{Values: row.stored(list.Columns)})
		}
	}
	return taken
}

// newButton is one for a page, with an attribute that tells the scripts what it does.
func (l *linker) newButton(label wording.Message, key, value string) *html.Node {
	language := "en"
	if l.Words != nil {
		language = l.Words.Tag
	}
	button := &html.Node{Type: html.ElementNode, Data: "button", Attr: []html.Attribute{
		{Key: "type", Val: "button"}, {Key: "class", Val: "button go add-foe screen-only"}, {Key: "lang", Val: language}, {Key: "data-say"}, {Key: key, Val: value},
	}}
	button.AppendChild(&html.Node{Type: html.TextNode, Data: label.Within(l.Words)})
	return button
}

func slug(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isNoLetter), "-")
}

func isNoLetter(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
}

// measure matches what follows dice that are a length of time or a distance, and so no attack.
var measure = regexp.MustCompile(`(?i)^[)\s\x{a0}]*(?:[×x] ?\d+ )?(?:more |additional |extra )?(?:` +
	`(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|night|week|month|year|round|turn|mile|yard|met(?:er|re)|foot|feet|ft)s?|` +
	`(?:minut|godzin|rund|sekund|stunde|tage|woche|heure|jour|semaine|hora|día|dia|ronda|rodada|turno|минут|час|раунд|дн|ход)\pL{0,3}|dni|tur[ay]?|tours?)(?:$|\PL)`)

// wordsAfter is the text that follows a node in its block.
func wordsAfter(node *html.Node) (after string) {
	for ; node.Parent != nil && !isBlock(node) && node.Data != "td"; node = node.Parent {
		for next := node.NextSibling; next != nil && len(after) < 40; next = next.NextSibling {
			after += text(next)
		}
	}
	return after
}

// rolls lists the dice in a foe's text, each with the words that lead to it, but for those that a list's row has taken from a paragraph.
func (r *statReader) rolls(nodes []*html.Node, taken map[*html.Node][]string) (rolls []sheet.FoeRoll) {
	const most = 12
	add := func(label, dice, before, after string) {
		roll := sheet.FoeRoll{Label: cmp.Or(label, dice), Dice: dice, ToHit: isToHit(dice, before, after)}
		// The dice that give a meter its number are no move of the foe's.
		f := r.fields[plain(label)]
		if at := r.labels.find(label); len(at) > 0 && at[len(at)-1][1] == len(label) && strings.ContainsAny(label, "0123456789") {
			f = r.fields[plain(label[at[len(at)-1][0]:])] // as in "Armour 13 HP 30 (4d10+8)"
		}
		if rolled := f != nil && f.Type == sheet.Meter || plain(label) == "hit dice"; !rolled && !slices.Contains(rolls, roll) && len(rolls) < most {
			rolls = append(rolls, roll)
		}
	}
	for _, node := range within(nodes, func(node *html.Node) bool {
		return node.Data == "pre" || has(node, "data-roll") && node.Parent.Data != "figcaption"
	}) {
		if node.Data != "pre" {
			dice, inRow := attribute(node, "data-roll"), false
			for block := range node.Ancestors() {
				inRow = inRow || slices.Contains(taken[block], dice)
			}
			if !inRow && !measure.MatchString(wordsAfter(node)) {
				before, _ := wordsBefore(node)
				add(leadTo(node), dice, before, wordsAfter(node))
			}
			continue
		}
		for line := range strings.Lines(text(node)) {
			for match := range dicetext.All(line, dicetext.Prose) {
				if !measure.MatchString(line[match.End:]) {
					add(lastWords(line[:match.Start]), match.Expr, line[:match.Start], line[match.End:])
				}
			}
		}
	}
	return rolls
}

// What a page writes after a roll to hit, or before one. An "attack" may also be damage, so that counts only for a die that tests.
var (
	toHitAfter   = regexp.MustCompile(`(?i)^[)\s\x{a0}]*(?:to[ -]hit|to attack|attack (?:roll|bonus)|(?:vs\.?|versus|against) |pour toucher|auf Treffer|zum Treffen|para (?:acertar|atingir|impactar|golpear)|al ataque|do trafienia|к попаданию)`)
	toHitBefore  = regexp.MustCompile(`(?i)(?:to[ -]hit|(?:attack|hit) (?:roll|bonus)|accuracy|pour toucher|trafienie|命中)[\s\x{a0}:：(*]*$`)
	attackBefore = regexp.MustCompile(`(?i)(?:attack|atk|attaque|angriff|ataque|atak)s?[\s\x{a0}:：(*]*$`)
	testDie      = regexp.MustCompile(`(?i)^1?d(?:20|100|%)(?:\D|$)`)
)

func isToHit(dice, before, after string) bool {
	return toHitAfter.MatchString(after) && (testDie.MatchString(dice) || strings.Contains(strings.ToLower(after), "hit")) ||
		toHitBefore.MatchString(before) || attackBefore.MatchString(before) && testDie.MatchString(dice)
}

// wordsBefore is the text that leads up to a node on its line, and the block that holds it.
func wordsBefore(node *html.Node) (line string, block *html.Node) {
	for ; node.Parent != nil && !isBlock(node) && node.Data != "td"; node = node.Parent {
		for earlier := node.PrevSibling; earlier != nil && len(line) < 400; earlier = earlier.PrevSibling {
			line = text(earlier) + line
		}
	}
	return strings.TrimSpace(line[strings.LastIndexByte(line, '\n')+1:]), node
}

// leadTo is the bold words that open a button's block, or else the last few before it.
func leadTo(button *html.Node) string {
	line, node := wordsBefore(button)
	for _, bold := range within([]*html.Node{node}, tagged("strong", "b")) {
		if name := words(bold); name != "" && strings.HasPrefix(line, name) && !strings.Contains(line, "),") && !strings.ContainsAny(line[len(name):min(len(line), len(name)+3)], "0123456789") {
			return fmt.Sprintf("%.40s", strings.TrimRight(name, ".:"))
		}
	}
	// In a stat block, an entry's name stands above its description.
	if above := node.PrevSibling; above != nil && attribute(node.Parent, "class") == "group" && above.FirstChild != nil && above.FirstChild.Data == "b" {
		return fmt.Sprintf("%.40s", words(above))
	}
	return lastWords(line)
}

// clauseEnd is Japanese punctuation, or the slash after a statistic.
var clauseEnd = regexp.MustCompile(`[、。，）]|\d ?/`)

// lastWords names a roll by the end of the text before it, less any bonus or average.
func lastWords(line string) string {
	const mostWords = 3
	line = strings.TrimRight(strings.TrimRight(strings.TrimRight(narrow(line), " ([（"), "0123456789"), " \u00a0:+-−")
	line = clauseEnd.ReplaceAllString(line, ",")
	found := strings.Fields(line[strings.LastIndexAny(line, ",.;:)")+1:])
	found = found[max(len(found)-mostWords, 0):]
	if len(found) > 0 && slices.Contains([]string{"or", "and"}, found[0]) {
		found = found[1:]
	}
	return fmt.Sprintf("%.40s", strings.Join(found, " "))
}
