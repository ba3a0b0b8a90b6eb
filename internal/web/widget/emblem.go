package widget

import (
	"hash/fnv"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// emblems are our own line drawings, by the names that games know them by.
var emblems = map[string]struct {
	hue  int
	path Icon
}{
	"blade":   {205, "M12 2l3 4v9H9V6zM6 15h12M12 15v7"},
	"sight":   {45, "M12 6a6 6 0 1 0 0 12a6 6 0 0 0 0-12M12 2v7M12 15v7M2 12h7M15 12h7"},
	"bolt":    {320, "M14 2L5 14h6l-1 8 9-12h-6z"},
	"shield":  {250, "M12 3l8 3c0 8-3 13-8 15C7 19 4 14 4 6zM12 8v8"},
	"star":    {55, "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z"},
	"leaf":    {120, "M5 19C3 9 10 4 20 4c0 10-5 17-15 15zM3 21L14 10"},
	"beast":   {275, "M4 3l5 4h6l5-4v10l-8 8-8-8zM9 11v1M15 11v1M11 16h2"},
	"bug":     {85, "M12 7c-6 0-6 13 0 13s6-13 0-13M10 7L8 3M14 7l2-4M3 10l5 2M21 10l-5 2M3 19l5-3M21 19l-5-3M12 12v8"},
	"eye":     {345, "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6"},
	"claw":    {15, "M8 3c1 6-1 11-5 15M14 3c2 7 0 13-5 18M20 5c1 6 0 11-4 15"},
	"machine": {180, "M5 8h14v12H5zM12 8V3M9 12v1M15 12v1M9 17h6M2 12v4M22 12v4"},
	"flame":   {20, "M12 2c1 6 7 8 7 13a7 7 0 0 1-14 0c0-2 1-4 3-6l2 3c2-3 2-6 2-10z"},
	"frost":   {195, "M12 2v20M3.5 7l17 10M3.5 17l17-10M9 4l3 3 3-3M9 20l3-3 3 3"},
	"moon":    {265, "M20 15A9 9 0 1 1 10 3a8 8 0 0 0 10 12z"},
	"flask":   {145, "M9 3h6M10 3v6l-6 12h16L14 9V3M7 15h10"},
	"wings":   {200, "M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6M9 11L2 6l2 11 5-3M15 11l7-5-2 11-5-3"},
}

// Emblem draws a named picture on a disc. The owner's name, if any, shifts the picture's own colour, in the same way on every phone.
func Emblem(picture, owner string) g.Node {
	const spread = 90
	hue := emblems[picture].hue
	if owner != "" {
		hue += hashOf(owner)%spread - spread/2
	}
	return h.Span(h.Class("emblem"), h.Style("--hue:"+strconv.Itoa(hue)), emblems[picture].path.Picture())
}

// FighterEmblem is Emblem, with a picture chosen by the name where the game gives none.
func FighterEmblem(picture, name string, foe bool) g.Node {
	if emblems[picture].path == "" {
		choices := [...]string{"blade", "shield", "star", "leaf"}
		if foe {
			choices = [...]string{"beast", "bug", "eye", "claw"}
		}
		picture = choices[hashOf("picture of "+name)/7%len(choices)]
	}
	return Emblem(picture, name)
}

func hashOf(text string) int {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(text)) // A hash takes any bytes.
	return int(hash.Sum32() >> 1)
}
