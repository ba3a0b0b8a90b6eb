package dialect

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

// A box is a tool's container of blocks. It is rewritten as a callout, a quotation, or just its content.
type box struct {
	// kind names the callout. It is "" for a bare wrapper.
	kind, title string
	// fold is "-" for a callout that starts closed, "+" for one that starts open, or "".
	fold string
	// indented says that the box holds the indented lines after it, and has no closing tag.
	indented bool
	// attributes, if any, go on an element around the box, by which the page's styles may hide it.
	attributes string
}

// quotation is the kind of a box that is set off but has no title.
const quotation = ">"

func tab(title string) box { return box{kind: "tab", title: title, fold: "+"} }

// An edge is a line of the draft that opens a box or, with none, closes one.
type edge struct{ opens *box }

type openTag struct {
	name  string
	boxed bool
	// ending is what to write when it closes.
	ending string
}

// mark makes an edge of the current line, or of the next if this one has text.
func (d *draft) mark(e edge) {
	if !d.blank {
		d.put("\n")
	}
	d.put("\n")
	if d.edges == nil {
		d.edges = map[int]edge{}
	}
	d.edges[len(d.lines)-1] = e
}

// openBox reads a tag that opens a box. Within a line, where no block can start, only its content is kept.
func (s *scan) openBox(tag, name string, b box) bool {
	if len(s.open) == input.MaxNesting {
		s.fail(fmt.Sprintf("callouts are nested too deep: the limit is %d", input.MaxNesting))
	}
	boxed, indent := s.blank, string(s.lineSoFar())
	if !b.indented {
		s.open = append(s.open, openTag{name: name, boxed: boxed})
	}
	if !boxed {
		return s.skip(len(tag))
	}
	s.mark(edge{&b})
	s.skip(len(tag))
	if after := s.restOfLine(); strings.TrimSpace(after) != "" {
		if b.indented {
			indent += "    "
		}
		return s.replace(after[:len(after)-len(strings.TrimLeft(after, " \t"))], strings.TrimPrefix(indent, s.margin))
	}
	return s.skip(min(len(s.restOfLine())+1, len(s.rest())))
}

// closeTag closes the innermost tag of this name, and any left open within it. It reports whether there was one.
func (s *scan) closeTag(name string) bool {
	for i, tag := range slices.Backward(s.open) {
		if tag.name != name {
			continue
		}
		for _, inner := range s.open[i:] {
			if s.put(inner.ending); inner.boxed {
				s.mark(edge{})
			}
		}
		s.open = s.open[:i]
		return true
	}
	return false
}

// A frame is a box being drawn: the column at which it opened, and that of its content, once known.
type frame struct {
	box
	column, content int
}

// drawBoxes puts the marks of a quotation before the lines of each box.
func (d *draft) drawBoxes() {
	if d.edges == nil {
		return
	}
	old, numbers := d.text, d.lines
	d.text, d.lines = nil, nil
	var frames []frame
	number := -1
	write := func(column int, text string) {
		used := 0
		for _, f := range frames {
			d.text = append(d.text, strings.Repeat(" ", max(f.column-used, 0))...)
			if used = f.content; f.kind != "" {
				d.text = append(d.text, "> "...)
			}
		}
		d.text = append(append(append(d.text, strings.Repeat(" ", max(column-used, 0))...), text...), '\n')
		d.lines = append(d.lines, numbers[number])
	}
	for line := range bytes.Lines(old) {
		number++
		column, text := input.Indentation(string(line))
		e, isEdge := d.edges[number]
		if text != "" || isEdge {
			before := frames
			if frames = enclosing(frames, column, isEdge && e.opens == nil); len(frames) < len(before) || isEdge {
				write(0, "")
			}
			for _, closed := range before[len(frames):] {
				if closed.attributes != "" {
					write(closed.column, "</div>")
					write(0, "")
				}
			}
		}
		if e.opens == nil {
			write(column, text)
			continue
		}
		if e.opens.attributes != "" {
			write(column, "<div"+e.opens.attributes+">")
			write(0, "")
		}
		frames = append(frames, frame{*e.opens, column, -1})
		if e.opens.kind != "" && e.opens.kind != quotation {
			write(-1, "[!"+e.opens.kind+"]"+e.opens.fold+" "+e.opens.title)
		}
		if len(frames) > input.MaxNesting || len(d.text) > maxRewritten {
			d.fault = input.Problemf(d.page.File, numbers[number], "callouts are nested too deep: the limit is %d", input.MaxNesting)
			return
		}
	}
}

// enclosing returns the frames that hold a line with text at this column, or that outlast a closing tag.
func enclosing(frames []frame, column int, closes bool) []frame {
	for ; len(frames) > 0; frames = frames[:len(frames)-1] {
		last := &frames[len(frames)-1]
		switch {
		case closes && !last.indented:
			return frames[:len(frames)-1]
		case closes, last.indented && column <= last.column:
			continue
		case last.content < 0 && last.indented:
			last.content = min(column, last.column+4)
		case last.content < 0:
			last.content = column
		}
		break
	}
	return frames
}

var listedAttribute = regexp.MustCompile(`([.#]?)([\pL\d_-]+)(?:=("[^"<>]*"|'[^'<>]*'|[\w-]+))?`)

// listAttributes spells a list such as ".gm #plot hidden" as HTML's attributes.
func listAttributes(list string) (attributes string) {
	var classes []string
	for _, item := range listedAttribute.FindAllStringSubmatch(list, -1) {
		switch {
		case item[1] == ".":
			classes = append(classes, item[2])
		case item[1] == "#":
			attributes += ` id="` + item[2] + `"`
		case item[2] == "class":
			classes = append(classes, strings.Trim(item[3], `"'`))
		case item[2] == "hidden" || item[2] == "style":
			attributes += " " + item[0]
		}
	}
	if classes != nil {
		attributes += ` class="` + html.EscapeString(strings.Join(classes, " ")) + `"`
	}
	return attributes
}
