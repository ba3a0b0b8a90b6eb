package merge

import (
	"strconv"
	"strings"
)

// A position is a string of digits that sorts a row or a line among its neighbours. None ends in "0",
// so there is always room for another between two.
const digits = "0123456789abcdefghijklmnopqrstuvwxyz"

// nth is the position that the row or line at an index has until it is given another.
func nth(index int) string {
	number := strconv.FormatInt(int64(index), len(digits))
	return strconv.FormatInt(int64(len(number)), len(digits)) + number + "i"
}

// between returns a position after low, such that all which start with it come before high. An empty high is the end.
func between(low, high string) string {
	var position []byte
	for i := 0; ; i++ {
		below, above := 0, len(digits)
		if i < len(low) {
			below = strings.IndexByte(digits, low[i])
		}
		if i < len(high) {
			above = strings.IndexByte(digits, high[i])
		}
		if above-below > 1 {
			return string(append(position, digits[below+1]))
		}
		if position = append(position, digits[below]); above != below {
			high = ""
		}
	}
}

func isPosition(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

// fill gives a position to each item that has none, or whose own is out of order. Those of one writer's run stay together.
func fill(positions []string, writer string) {
	low := ""
	for i := 0; i < len(positions); i++ {
		if positions[i] > low {
			low = positions[i]
			continue
		}
		end, high := i+1, ""
		for end < len(positions) && positions[end] <= low {
			end++
		}
		if end < len(positions) {
			high = positions[end]
		}
		stem := between(low, high) + writer
		for n := range end - i {
			if positions[i+n] = stem; end-i > 1 || writer != "" {
				positions[i+n] += nth(n)
			}
		}
		low, i = positions[end-1], end-1
	}
}
