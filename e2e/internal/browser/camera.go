package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// WithCameras gives the phones that are opened from now on a camera, and lets them link directly over loopback.
// It returns a function that sets the pictures, all of one size, which the camera shows in turn when it next starts.
func (h *Host) WithCameras() (show func(pictures ...image.Image)) {
	h.t.Helper()
	film := filepath.Join(h.t.TempDir(), "camera.y4m")
	var err error
	h.browser, err = launch(
		chromedp.Flag("use-fake-ui-for-media-stream", true),
		chromedp.Flag("use-fake-device-for-media-stream", true),
		chromedp.Flag("use-file-for-fake-video-capture", film),
		chromedp.Flag("allow-loopback-in-peer-connection", true),
		chromedp.Flag("disable-features", unwanted+",WebRtcHideLocalIpsWithMdns"),
	)
	require.NoError(h.t, err)
	show = func(pictures ...image.Image) { require.NoError(h.t, os.WriteFile(film, y4m(pictures), 0o644)) }
	show(image.NewGray(image.Rect(0, 0, 64, 64)))
	return show
}

// y4m films pictures, each twice its size in the middle of a grey square, as a camera would see another phone.
func y4m(pictures []image.Image) []byte {
	const side, zoom = 960, 2
	film := fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F2:1 Ip A1:1 C420jpeg\n", side, side)
	for _, picture := range pictures {
		frame, bounds := bytes.Repeat([]byte{128}, side*side*3/2), picture.Bounds()
		corner := bounds.Min.Add(bounds.Size().Div(2)).Sub(image.Pt(side, side).Div(2 * zoom))
		for i := range side * side {
			if at := image.Pt(i%side, i/side).Div(zoom).Add(corner); at.In(bounds) {
				frame[i] = color.GrayModel.Convert(picture.At(at.X, at.Y)).(color.Gray).Y
			}
		}
		film = append(append(film, "FRAME\n"...), frame...)
	}
	return film
}
