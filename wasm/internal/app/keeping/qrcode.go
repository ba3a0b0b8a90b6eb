package keeping

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
	"rsc.io/qr"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const (
	// longestCoded fills a code of 117 modules a side, each about 2.7 px on a 360 px screen.
	longestCoded = 1273
	// quietZone is the blank border that readers need, in modules.
	quietZone = 4
)

// code draws a link as a QR code, or says that it is too long for one.
func code(link, title string) g.Node {
	modules, err := qr.Encode(link[:min(len(link), longestCoded)], qr.L)
	if err != nil || len(link) > longestCoded {
		return ui.Warning(title + " is too big for a code that a camera can read. Send the link or the file instead.")
	}
	var path strings.Builder
	for y := range modules.Size {
		for x := range modules.Size {
			if modules.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	side := modules.Size + 2*quietZone
	return h.SVG(h.Class("qr"), h.Role("img"), h.Aria("label", "QR code of the link"),
		g.Attr("viewBox", fmt.Sprintf("0 0 %d %d", side, side)), g.El("path", g.Attr("d", path.String())))
}
