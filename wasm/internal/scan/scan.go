// Package scan finds a QR code in a camera's picture.
package scan

import (
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// Read returns the text of the code in rows of RGBA pixels, or "" if it finds none.
func Read(rgba []byte, width int) string {
	if width <= 0 || len(rgba) < 4*width {
		return ""
	}
	height := len(rgba) / 4 / width
	// Green is most of what the eye takes for brightness.
	grey := make([]byte, width*height)
	for i := range grey {
		grey[i] = rgba[4*i+1]
	}
	// Neither fails on a whole picture.
	source, _ := gozxing.NewPlanarYUVLuminanceSource(grey, width, height, 0, 0, width, height, false)
	bitmap, _ := gozxing.NewBinaryBitmap(gozxing.NewHybridBinarizer(source))
	found, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	if err != nil {
		return ""
	}
	return found.GetText()
}
