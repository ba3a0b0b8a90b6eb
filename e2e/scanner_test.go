package e2e

import (
	"bytes"
	"crypto/rand"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// shownCode is the part of a phone's screen that holds its QR code.
func shownCode(t *testing.T, p *browser.Page) image.Image {
	p.Wait(`document.querySelector(".qr")`)
	box := browser.Eval[[]int](p, `scrollTo(0, 0), (({left, top, right, bottom}) =>
		[left, top, right, bottom].map(Math.round))(document.querySelector(".qr").getBoundingClientRect())`)
	screen, err := png.Decode(bytes.NewReader(p.PNG()))
	require.NoError(t, err)
	return screen.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(image.Rect(box[0], box[1], box[2], box[3]))
}

func TestTheScannerReadsALoopOfCodesThroughTheCamera(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Site(t))
	show := host.WithCameras()
	// The line about storing would come and go, and move the code between measuring it and taking its picture.
	player, gm := host.Open("#/", withoutWorker), host.Open("#/", browser.Before(`globalThis.cameras = [];
		const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
		navigator.mediaDevices.getUserMedia = async (wanted) => cameras[cameras.push(await open(wanted)) - 1];`))
	addCharacter(player, awkwardName)
	var notes strings.Builder
	for range 80 {
		notes.WriteString(rand.Text())
	}
	player.Type("Notes", notes.String())
	player.Tap("Share")
	player.See("codes take turns")
	player.Screenshot("share-loop")

	gm.Screenshot("scan-tool")
	gm.Tap("Scan")
	gm.See("inside the square")
	gm.Audit("scanner")
	gm.Within("dialog").Tap("Cancel")

	var loop []image.Image
	parts := browser.Eval[int](player, `Number(document.querySelector(".qr").style.getPropertyValue("--parts"))`)
	for part := range parts {
		stopLoopAt(player, part, parts)
		loop = append(loop, shownCode(t, player))
	}
	assert.Greater(t, len(loop), 2)
	gm.Wait("cameras.every((camera) => !camera.active)")
	show(loop...)
	gm.Tap("Scan", "Accept")
	gm.SeeValue("Notes", notes.String())
	gm.Wait("cameras.length === 2 && cameras.every((camera) => !camera.active)")
}

func TestTheScannerPrefersTheBrowsersReaderAndSaysWhyItHasNoCamera(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Site(t))
	host.WithCameras()
	p := host.Open("#/receive", browser.Before(`globalThis.BarcodeDetector = class {
		static getSupportedFormats = async () => ["qr_code"];
		detect = async () => [{rawValue: "https://example.org/menu"}];
	}`))
	p.Tap("Scan")
	p.See("not one of this app's")
	assert.False(t, browser.Eval[bool](p, `performance.getEntriesByType("resource").some(({name}) => name.endsWith("scan.wasm"))`))
	p.Within("dialog").Tap("Cancel")
	p.Run(`navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	p.Tap("Scan")
	p.See("The camera is not allowed")
}

func TestTheScannerWorksOfflineWhereTheBrowsersReaderFails(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Site(t))
	host.WithCameras()
	p := host.Open("#/receive", browser.Before(`globalThis.BarcodeDetector = {
		getSupportedFormats: () => Promise.reject(new DOMException("", "NotSupportedError")),
	}`))
	p.WaitOffline()
	host.Stop()
	p.Tap("Scan")
	p.See("inside the square")
}
