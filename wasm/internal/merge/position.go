package merge

import (
	"strconv"
	"strings"
)

// A position is a string of digits that sorts a row or a line among its neighbours. None ends in "0",
// so there is always room for another between two.
//
// Positions count up and down like numbers that get wider as they run out, so a thousand lines
// added in one place, whether each above the last or below it, need only a few digits.
const digits = "0123456789abcdefghijklmnopqrstuvwxyz"

// nth is the position that the row or line at an index has until it is given another.
func nth(index int) string {
	number := strconv.FormatInt(int64(index), len(digits))
	return strconv.FormatInt(int64(len(number)), len(digits)) + number + "i"
}

// counter reads the number that a position starts with, after its run of one digit. It is one digit wider than that run.
func counter(position, digit string) (run string, number []byte) {
	rest := strings.TrimLeft(position, digit)
	run = position[:len(position)-len(rest)]
	return run, []byte((rest + strings.Repeat("0", len(run)+1))[:len(run)+1])
}

// step adds 1 or −1 to a number, passing over any that ends in "0".
func step(number []byte, by int) string {
	for moved := false; !moved || number[len(number)-1] == '0' && number[0] != '0'; moved = true {
		for i := len(number) - 1; i >= 0; i-- {
			next := strings.IndexByte(digits, number[i]) + by
			if number[i] = digits[(next+len(digits))%len(digits)]; next >= 0 && next < len(digits) {
				break
			}
		}
	}
	return string(number)
}

// after returns a short position that follows one.
func after(position string) string {
	if position == "" {
		return "i"
	}
	run, number := counter(position, "z")
	if next := run + step(number, 1); !strings.HasSuffix(next, "0") {
		return next
	}
	return run + step(number, 1)
}

// before returns a short position such that all which start with it precede one.
func before(position string) string {
	run, number := counter(position, "0")
	if next := step(number, -1); next[0] != '0' {
		return run + next
	}
	return run + "0" + strings.Repeat("z", len(run)+2)
}

// between returns a position after low, such that all which start with it come before high. An empty high is the end.
func between(low, high string) string {
	if high == "" {
		return after(low)
	}
	same := 0
	for same < len(low) && low[same] == high[same] {
		same++
	}
	if same == len(low) {
		return low + before(high[same:])
	}
	return low[:same+1] + after(low[same+1:])
}

func isPosition(text string) bool {
	return text != "" && strings.Trim(text, digits) == "" && !strings.HasSuffix(text, "0")
}

// fill gives a position to each item that has none, or whose own is out of order.
func fill(positions []string, writer string) {
	low, high := "", 0
	for i := range positions {
		if positions[i] <= low {
			for high = max(high, i+1); high < len(positions) && positions[high] <= low; {
				high++
			}
			limit := ""
			if high < len(positions) {
				limit = positions[high]
			}
			positions[i] = place(low, limit, writer)
		}
		low = positions[i]
	}
}

// place finds room for one item. A writer's name in a position keeps it apart from any other writer's,
// and the lines that they write one below another together.
func place(low, high, writer string) string {
	if writer == "" {
		return between(low, high)
	}
	if at := strings.LastIndex(low, writer); at >= 0 {
		stem := low[:at+len(writer)]
		if next := stem + after(low[len(stem):]); high == "" || next < high && !strings.HasPrefix(high, next) {
			return next
		}
	}
	return between(low, high) + writer + "i"
}
