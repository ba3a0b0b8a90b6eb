// Package branding turns an author's colour and picture into their site's palettes and icons.
package branding

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// A Theme is the author's colour, from which both themes take their accent and a tint.
type Theme struct{ colour rgb }

type rgb [3]float64

var (
	black, white = rgb{}, rgb{255, 255, 255}
	hexColour    = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)
)

// ThemeOf returns nil for text that is no colour.
func ThemeOf(text string) *Theme {
	text = strings.ToLower(text)
	if named, known := colornames.Map[text]; known {
		return &Theme{rgb{float64(named.R), float64(named.G), float64(named.B)}}
	}
	match := hexColour.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	var t Theme
	width := len(match[1]) / 3
	for i := range t.colour {
		n, _ := strconv.ParseUint(strings.Repeat(match[1][i*width:(i+1)*width], 3-width), 16, 8) // The pattern has seen it.
		t.colour[i] = float64(n)
	}
	return &t
}

func (c rgb) String() string { return fmt.Sprintf("#%02x%02x%02x", int(c[0]), int(c[1]), int(c[2])) }

func (c rgb) toward(other rgb, share float64) rgb {
	for i := range c {
		c[i] = math.Round(c[i] + (other[i]-c[i])*share)
	}
	return c
}

// luminance and contrast are as WCAG 2 defines them.
func (c rgb) luminance() (sum float64) {
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		if part := c[i] / 255; part <= 0.04045 {
			sum += weight * part / 12.92
		} else {
			sum += weight * math.Pow((part+0.055)/1.055, 2.4)
		}
	}
	return sum
}

func contrast(a, b rgb) float64 {
	x, y := a.luminance()+0.05, b.luminance()+0.05
	return max(x, y) / min(x, y)
}

// readableOn moves a colour toward black or white, only as far as text needs to.
func (c rgb) readableOn(ground, end rgb) rgb {
	const needed = 4.6
	for share := 0.0; share < 1; share += 0.02 {
		if moved := c.toward(end, share); contrast(moved, ground) >= needed {
			return moved
		}
	}
	return end
}

// A palette has the colours of base.css that a theme changes. The wash is the ground that is nearest to the text.
type palette struct{ bg, card, line, edge, ink, dim, accent, on, wash rgb }

func (t *Theme) light() palette {
	c := t.colour.readableOn(white, black)
	p := palette{bg: white.toward(c, 0.04), card: white, line: white.toward(c, 0.2), wash: white.toward(c, 0.12), on: white}
	p.ink, p.edge = black.toward(c, 0.22), rgb{120, 120, 120}.toward(c, 0.25)
	p.dim, p.accent = rgb{92, 92, 92}.toward(c, 0.25).readableOn(p.wash, black), c.readableOn(p.wash, black)
	return p
}

func (t *Theme) dark() palette {
	// Brightening keeps the hue strong, where mixing in white alone would leave it pale.
	c, brightest := t.colour, max(t.colour[0], t.colour[1], t.colour[2], 1)
	for i := range c {
		c[i] = math.Round(c[i] * max(brightest, 235) / brightest)
	}
	c = c.readableOn(rgb{16, 16, 18}, white)
	ground := func(grey, share float64) rgb { return rgb{grey, grey, grey + 2}.toward(c, share) }
	p := palette{bg: ground(12, 0.04), card: ground(24, 0.07), line: ground(46, 0.12), wash: ground(28, 0.16), edge: ground(122, 0.2)}
	p.ink, p.dim, p.on = white.toward(c, 0.07), ground(178, 0.18), p.bg
	p.accent = c.toward(white, 0.2).readableOn(p.wash, white)
	return p
}

func (p palette) String() string {
	return fmt.Sprintf("{--bg:%s;--card:%s;--line:%s;--edge:%s;--ink:%s;--dim:%s;--accent:%s;--on:%s;--wash:%s;--fill:%s}",
		p.bg, p.card, p.line, p.edge, p.ink, p.dim, p.accent, p.on, p.wash, p.accent)
}

// CSS follows the site's styles. It is empty for no theme.
func (t *Theme) CSS() []byte {
	if t == nil {
		return nil
	}
	return fmt.Appendf(nil, "@media screen{:root%[1]s:root[data-theme=dark]%[2]s}@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light])%[2]s}\n",
		t.light(), t.dark())
}

// Frame is the colour of the browser's own bar. It is empty for no theme.
func (t *Theme) Frame() string {
	if t == nil {
		return ""
	}
	return t.colour.String()
}

// Badge is a colour that dark text is read on.
func (t *Theme) Badge() string {
	if t == nil {
		return "#7fd6ff"
	}
	return t.dark().accent.toward(white, 0.25).String()
}
