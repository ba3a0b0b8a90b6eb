package keeping

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
	"rsc.io/qr/coding"

	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	// largestVersion has 117 modules a side, each about 2.5 px on a 360 px screen.
	largestVersion = 25
	// quietZone is the blank border that readers need, in modules.
	quietZone = 4
)

// code draws the link to some records as a QR code. A sheet holds copies of the entries
// that it uses, so where all the records are too big, the first travels alone.
func code(address string, contents save.Contents) g.Node {
	records := contents.Records
	if modules := encode(address, contents.Pack()); modules != nil {
		return picture(modules)
	}
	if modules := encode(address, save.Contents{Records: records[:1]}.Pack()); modules != nil && !contents.HandOver {
		return g.Group{picture(modules), ui.Hint("The code has room for the " + records[0].Noun() + " alone.")}
	}
	return ui.Warning("This is too big for a code that a camera can read. Send the link or the file instead.")
}

// encode returns the smallest code that holds a link, or nil.
func encode(address, packed string) *coding.Code {
	head, tail := coding.String(address), coding.Alpha(packed)
	for version := coding.Version(1); version <= largestVersion; version++ {
		if head.Bits(version)+tail.Bits(version) <= 8*version.DataBytes(coding.L) {
			// Neither can fail on a valid version and text that fits it.
			plan, _ := coding.NewPlan(version, coding.L, 0)
			modules, _ := plan.Encode(head, tail)
			return modules
		}
	}
	return nil
}

func picture(modules *coding.Code) g.Node {
	var path strings.Builder
	for y := range modules.Size {
		for x := range modules.Size {
			if modules.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	side := modules.Size + 2*quietZone
	return h.SVG(h.Class("qr"), h.Role("img"), h.Aria("label", "QR code of the link"), h.Style(fmt.Sprint("--modules:", side)),
		g.Attr("viewBox", fmt.Sprintf("0 0 %d %d", side, side)), g.El("path", g.Attr("d", path.String())))
}

// Code draws an address, followed by capitals and digits, as a QR code. It is nil if they do not fit one.
func Code(address, packed string) g.Node {
	if modules := encode(address, packed); modules != nil {
		return picture(modules)
	}
	return nil
}
