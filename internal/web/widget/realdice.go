package widget

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

const (
	// mostFaceKeys is the largest die whose faces each get a key; a larger one is typed.
	mostFaceKeys = 20
	// mostFacesSoFar fit on one line, so that the keys stay where they are.
	mostFacesSoFar = 7

	takeBack, rollForMe = "back", "roll"
)

// A FacePad takes the faces on the table, for a roll that has run out of them.
type FacePad struct {
	Faces []int
	Short *dice.Shortage
}

// Title names the dice that are wanted.
func (p FacePad) Title() string { return words.T("Real dice: {wanted}", "wanted", wanted(p.Short)) }

func facesOf(short *dice.Shortage) (faces []int) {
	if short.Faces != nil {
		return slices.Clone(*short.Faces)
	}
	for face := short.Low; face <= short.High; face++ {
		faces = append(faces, face)
	}
	return faces
}

func wanted(short *dice.Shortage) string { return words.Dice(wantedDice(short)) }

func wantedDice(short *dice.Shortage) string {
	count := strconv.Itoa(short.Count)
	needed := count + "d" + strconv.Itoa(short.High)
	if short.Faces != nil {
		needed = words.N(short.Count, "{count} die", "{count} dice")
	} else if short.Low != 1 {
		needed = count + "dF"
	}
	_, err := dice.Parse(short.Purpose)
	rest, same := strings.CutPrefix(short.Purpose, needed)
	switch {
	case strings.Contains(needed, strings.TrimLeft(short.Purpose, "0123456789")):
		// Plain notation, such as "3d6", says nothing more as a purpose.
		return needed
	case err != nil:
		return needed + ", " + short.Purpose
	case same && strings.TrimLeft(rest, "0123456789") == rest:
		return short.Purpose
	}
	return words.T("{needed} for {purpose}", "needed", needed, "purpose", short.Purpose)
}

// View draws the pad. The attributes from onKey and onSubmit are to call Press, with what a key enters or the text typed.
func (p FacePad) View(onKey func(entry string) g.Node, onSubmit func() g.Node) g.Node {
	key := func(entry, label string) g.Node {
		return h.Button(h.Type("button"), h.Class("button"), h.Data("repeats", ""), onKey(entry), g.Text(label))
	}
	var entry g.Node
	if sides := slices.Compact(facesOf(p.Short)); len(sides) <= mostFaceKeys {
		columns := len(sides)
		if columns > 6 {
			columns = 5
		}
		entry = h.Div(h.Class("face-keys"), h.Style("--columns:"+strconv.Itoa(columns)),
			g.Map(sides, func(face int) g.Node { return key(numeral.Format(face), numeral.Format(face)) }))
	} else {
		entry = h.Form(h.Class("row"), onSubmit(),
			h.Input(h.ID("face-"+strconv.Itoa(p.Short.Given)), h.Aria("label", words.T("Face")), g.Attr("inputmode", "numeric"),
				h.AutoComplete("off"), h.Data("focus", "")),
			h.Button(h.Class("button go"), h.Data("repeats", ""), g.Text(words.T("Enter"))))
	}
	return g.Group{
		g.If(p.Short.Whose != "", h.P(h.Aria("live", "polite"), g.Text(words.Clip(p.Short.Whose, 120)))),
		h.P(h.Class("row faces-so-far"), h.Aria("live", "polite"),
			h.Span(h.Class("unseen"), g.Text(words.T("Next: {wanted}. ", "wanted", wanted(p.Short)))), g.If(len(p.Faces) > 0, h.Small(g.Text(words.T("So far")))), Faces(p.Faces[max(len(p.Faces)-mostFacesSoFar, 0):])),
		entry,
		h.Div(h.Class("grid"), key(takeBack, words.T("Take one back")), key(rollForMe, words.T("Roll these for me"))),
	}
}

// Press returns the faces after a key or an entry.
func (p FacePad) Press(entry string, random *dice.Source) ([]int, error) {
	faces, sides := slices.Clone(p.Faces), facesOf(p.Short)
	switch {
	case entry == takeBack:
		return faces[:max(len(faces)-1, 0)], nil
	case entry == rollForMe:
		for _, side := range random.Roll(p.Short.Count, len(sides), "") {
			faces = append(faces, sides[side-1])
		}
		return faces, nil
	case p.Short.High == 100 && strings.TrimSpace(entry) == "00": // as percentile dice show it
		entry = "100"
	}
	face, err := numeral.Parse(entry, p.Short.Low, p.Short.High)
	if err != nil {
		return faces, words.Error("the face {error}", "error", err.Error())
	} else if !slices.Contains(sides, face) {
		return faces, words.Error("that die has no face {face}", "face", face)
	}
	return append(faces, face), nil
}
