package apptest

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// JPEG is bytes that start as a scaled picture does, and hold some text many times over.
func JPEG(text string, times int) []byte { return []byte("\xff\xd8\xff" + strings.Repeat(text, times)) }

// answerForPictures does what pictures.js would.
func (p *Phone) answerForPictures(effects []ui.Effect) {
	for _, effect := range effects {
		switch effect.Name {
		case "storePicture":
			jpeg, err := base64.StdEncoding.DecodeString(effect.Args[1])
			require.NoError(p.t, err)
			p.Pictures = maps.Collect(maps.All(p.Pictures))
			p.Pictures[effect.Args[0]] = jpeg
		case "readPicture":
			p.Send(ui.Event{Type: "picture", Key: effect.Args[0], File: p.Pictures[effect.Args[0]]})
		case "listPictures":
			p.Send(ui.Event{Type: "pictures", Value: strings.Join(slices.Collect(maps.Keys(p.Pictures)), " ")})
		}
	}
}
