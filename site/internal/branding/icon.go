package branding

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	_ "image/gif"
	_ "image/jpeg"
	"image/png"
	"path"
	"strings"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp"
)

const largestIcon = 4096

// Icons makes the site's icons from a picture. An SVG is only passed on, since drawing one takes a browser.
func Icons(name string, data []byte) (map[string][]byte, error) {
	if strings.EqualFold(path.Ext(name), ".svg") {
		return map[string][]byte{"icon.svg": data}, nil
	}
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && max(size.Width, size.Height) > largestIcon {
		return nil, fmt.Errorf("is too large: the limit is %d pixels a side", largestIcon)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || picture.Bounds().Empty() {
		return nil, errors.New("is not a PNG, JPEG, GIF, WebP or SVG picture that can be read")
	}
	// A phone fills in what is clear, and may crop all but the middle 80%.
	ground := image.NewUniform(picture.At(picture.Bounds().Min.X, picture.Bounds().Min.Y))
	files := map[string][]byte{
		"icon-192.png": square(picture, 192, 192, nil), "icon-512.png": square(picture, 512, 512, nil),
		"icon-180.png": square(picture, 180, 180, ground), "icon-maskable.png": square(picture, 512, 400, ground),
	}
	files["icon.svg"] = fmt.Appendf(nil,
		`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 192 192"><image width="192" height="192" href="data:image/png;base64,%s"/></svg>`,
		base64.StdEncoding.EncodeToString(files["icon-192.png"]))
	return files, nil
}

// square centres a picture, scaled to fit inner, on a PNG of that side.
func square(picture image.Image, side, inner int, ground image.Image) []byte {
	canvas, size := image.NewRGBA(image.Rect(0, 0, side, side)), picture.Bounds().Size()
	if ground != nil {
		draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(canvas, canvas.Rect, ground, image.Point{}, draw.Over)
	}
	size = size.Mul(inner).Div(max(size.X, size.Y))
	corner := image.Pt(side, side).Sub(size).Div(2)
	draw.BiLinear.Scale(canvas, image.Rectangle{Min: corner, Max: corner.Add(size)}, picture, picture.Bounds(), draw.Over, nil)
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, canvas) // A Buffer takes everything.
	return encoded.Bytes()
}
