//go:build pictures

package pictures

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

const gap = 12

var backdrop = color.RGBA{0xb4, 0xbb, 0xcc, 0xff}

// A strip is one picture of several screens side by side.
type strip struct {
	t       *testing.T
	name    string
	screens []image.Image
}

func newStrip(t *testing.T, name string) *strip { return &strip{t: t, name: name} }

// add takes the screen once it has stopped moving.
func (s *strip) add(p *browser.Page) {
	p.Run(`document.activeElement.blur()`)
	p.Wait(`document.getAnimations().every((animation) => animation.playState !== "running")`)
	screen, err := png.Decode(bytes.NewReader(p.PNG()))
	require.NoError(s.t, err)
	s.screens = append(s.screens, screen)
}

func (s *strip) save() {
	size := s.screens[0].Bounds().Size()
	whole := image.NewRGBA(image.Rect(0, 0, gap+len(s.screens)*(size.X+gap), size.Y+2*gap))
	draw.Draw(whole, whole.Rect, image.NewUniform(backdrop), image.Point{}, draw.Src)
	for i, screen := range s.screens {
		draw.Draw(whole, screen.Bounds().Add(image.Pt(gap+i*(size.X+gap), gap)), screen, image.Point{}, draw.Src)
	}
	small := image.NewPaletted(whole.Rect, palette(whole))
	draw.Draw(small, small.Rect, whole, image.Point{}, draw.Src)

	var file bytes.Buffer
	require.NoError(s.t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, small))
	require.NoError(s.t, os.WriteFile("../../docs/images/"+s.name+".png", file.Bytes(), 0o644))
}

// palette picks the commonest 256 colours, which makes the file far smaller.
// It passes over a rare colour that is close to one already picked, or the edges of letters would take every place.
func palette(picture *image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			counts[picture.RGBAAt(x, y)]++
		}
	}
	var picked color.Palette
	taken := map[color.RGBA]bool{}
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) }) {
		near := color.RGBA{R: c.R / 16, G: c.G / 16, B: c.B / 16}
		if len(picked) < 256 && (counts[c] > 1000 || !taken[near]) {
			picked, taken[near] = append(picked, c), true
		}
	}
	return picked
}
