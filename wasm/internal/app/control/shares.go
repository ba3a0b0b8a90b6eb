package control

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/sheet"
)

// Shares draws each part of a chance. Within the class "shares", an outcome is as wide as it is likely.
func Shares(chance sheet.Chance) (parts g.Group) {
	for i, text := range chance.Parts() {
		weight := 0
		if i < len(chance.Outcomes) {
			share, _ := chance.Outcomes[i].Chance.Float64()
			weight = max(int(100*share), 1)
		}
		parts = append(parts, h.Span(h.Style("flex-grow:"+strconv.Itoa(weight)), g.Text(" "+text)))
	}
	return parts
}
