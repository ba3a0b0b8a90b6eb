package backups

import (
	"fmt"
	"hash/adler32"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
	"rsc.io/qr/coding"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const (
	// largestVersion has 117 modules a side, each about 2.5 px on a 360 px screen.
	largestVersion = 25
	// A loop's codes are coarser, since each is seen only for a moment.
	partLetters, mostParts = 1100, 20
	// partAddress is followed by the loop's name, the part's place, the number of parts and the part, with dashes between.
	partAddress = "#/part/"
	// quietZone is the blank border that readers need, in modules.
	quietZone = 4

	scanIcon widget.Icon = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M7 12h10"
)

// linkCode draws the link to packed records as one QR code, or else as a loop of them.
func linkCode(root, packed string) g.Node {
	if one := Code(root+receiveAddress, packed); one != nil {
		return one
	}
	count := (len(packed) + partLetters - 1) / partLetters
	parts, name := make([]string, count), adler32.Checksum([]byte(packed))
	for i := range parts {
		parts[i] = fmt.Sprintf("%X-%d-%d-%s", name, i+1, count, packed[i*len(packed)/count:(i+1)*len(packed)/count])
	}
	if loop := Code(root+partAddress, parts...); loop != nil {
		return g.Group{loop, widget.Hint(words.T("These {count} codes take turns. Read them with Scan, at the top of the other phone's first screen.", "count", count))}
	}
	return widget.Warning(words.T("This is too big for codes that a camera can read. Send the link or the file instead."))
}

// Code draws an address, followed by capitals and digits, as a QR code. Several take turns. It is nil if they do not fit.
func Code(address string, parts ...string) g.Node {
	head, version := coding.String(address), coding.Version(1)
	for _, part := range parts {
		for version <= largestVersion && head.Bits(version)+coding.Alpha(part).Bits(version) > 8*version.DataBytes(coding.L) {
			version++
		}
	}
	if version > largestVersion || len(parts) > mostParts {
		return nil
	}
	plan, _ := coding.NewPlan(version, coding.L, 0) // It cannot fail on a valid version.
	side := len(plan.Pixel) + 2*quietZone
	var path strings.Builder
	for i, part := range parts {
		modules, _ := plan.Encode(head, coding.Alpha(part)) // It fits.
		trace(&path, modules, i*side)
	}
	return h.SVG(h.Class("qr"), h.Role("img"), h.Aria("label", words.T("QR code of the link")),
		h.Style(fmt.Sprintf("--modules:%d;--parts:%d", side, len(parts))), g.Attr("viewBox", fmt.Sprintf("0 0 %d %d", side, side)),
		g.El("path", g.If(len(parts) > 1, h.Class("loop")), g.Attr("d", path.String())))
}

// trace outlines each run of black modules.
func trace(path *strings.Builder, modules *coding.Code, left int) {
	for y := range modules.Size {
		run := 0
		for x := range modules.Size + 1 {
			if modules.Black(x, y) {
				run++
			} else if run > 0 {
				fmt.Fprintf(path, "M%d %dv1h-%dv-1z", left+x+quietZone, y+quietZone, run)
				run = 0
			}
		}
	}
}

func openScanner(tx *ui.Tx) error {
	tx.Ask("scan")
	return nil
}

// ScanButton opens the scanner. Plain http allows no camera, and a site without sheets has no scanner.
func ScanButton(v *ui.View, style control.Style) g.Node {
	return g.If(v.Device.Secure && v.Games, control.Button{Label: words.T("Scan"), Key: "scan", Style: style, Do: openScanner}.Draw(v))
}

// ScanTool opens the scanner from the top bar.
func ScanTool(v *ui.View) g.Node {
	return g.If(v.Device.Secure, h.Button(h.Type("button"), v.OnTap("scan", openScanner), scanIcon.Named(words.T("Scan"))))
}

// partPage is where a phone's own camera leads from one code of a loop.
func partPage(v *ui.View) ui.Page {
	return ui.Page{Title: words.T("One of several codes"), Back: "#/", Dock: ScanButton(v, control.Primary), Body: g.Group{
		g.If(v.Device.Secure, h.P(g.Text(words.T("The other phone shows several codes in turn. Tap Scan, and hold still until all are read.")))),
		g.If(!v.Device.Secure, h.P(g.Text(words.T("The other phone shows several codes in turn, and on plain http this app cannot use the camera. Ask for the link or the file.")))),
	}}
}
