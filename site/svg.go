package site

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"slices"

	"golang.org/x/net/html"
)

// sealSVG wraps an SVG file in another, as an image. Opened by its address, the file itself
// could run scripts on the site's origin, and an image cannot.
func sealSVG(picture []byte) []byte {
	sealed := []byte(`<svg xmlns="http://www.w3.org/2000/svg"`)
	for _, attribute := range svgAttributes(picture) {
		value := html.EscapeString(attribute.Val)
		if attribute.Key == "width" || attribute.Key == "height" {
			sealed = fmt.Appendf(sealed, ` %s="%s"`, attribute.Key, value)
		}
		// Only the box's shape matters here, since the picture keeps its own origin.
		if box := bytes.Fields(bytes.ReplaceAll([]byte(value), []byte(","), []byte(" "))); attribute.Key == "viewbox" && len(box) == 4 {
			sealed = fmt.Appendf(sealed, ` viewBox="0 0 %s %s"`, box[2], box[3])
		}
	}
	sealed = append(sealed, `><image width="100%" height="100%" href="data:image/svg+xml;base64,`...)
	return append(base64.StdEncoding.AppendEncode(sealed, picture), `"/></svg>`...)
}

func svgAttributes(picture []byte) []html.Attribute {
	for tokens := html.NewTokenizer(bytes.NewReader(picture)); tokens.Next() != html.ErrorToken; {
		if token := tokens.Token(); token.Type != html.TextToken && slices.Contains([]string{"svg", "svg:svg"}, token.Data) {
			return token.Attr
		}
	}
	return nil
}
