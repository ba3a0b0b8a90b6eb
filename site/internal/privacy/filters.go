package privacy

import (
	"regexp"
	"strings"
)

var criticMark = regexp.MustCompile(`(?s)\{(?:\+\+(.*?)\+\+|--(.*?)--|~~(.*?)~>(.*?)~~|==(.*?)==|>>.*?<<)\}`)

// SettleEdits accepts or rejects the edits that CriticMarkup proposes, and drops its comments.
func SettleEdits(text []byte, accepts bool) []byte {
	if accepts {
		return criticMark.ReplaceAll(text, []byte("$1$4$5"))
	}
	return criticMark.ReplaceAll(text, []byte("$2$3$5"))
}

var groupNumber = regexp.MustCompile(`\$(\d)`)

// Filter makes a replacement that is written for JavaScript. It fails for a pattern that Go cannot run, such as one that looks ahead.
func Filter(pattern, flags, replacement string) (func(text []byte) []byte, error) {
	expression := strings.NewReplacer(`\r\n`, `\n`, "[^]", `[\s\S]`).Replace(pattern)
	for _, flag := range "ims" {
		if strings.ContainsRune(flags, flag) {
			expression = "(?" + string(flag) + ")" + expression
		}
	}
	filter, err := regexp.Compile(expression)
	replacement = strings.ReplaceAll(groupNumber.ReplaceAllString(replacement, "$${$1}"), "$&", "${0}")
	return func(text []byte) []byte { return filter.ReplaceAll(text, []byte(replacement)) }, err
}
