package book

import (
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A speller keeps one spelling of each path. Windows, macOS and some hosts cannot tell apart two that differ in letter case.
type speller map[string]string

// spell returns a path with each part as it was first spelled.
func (s speller) spell(name string) string {
	key := strings.ToLower(name)
	if _, known := s[key]; !known && name != "" {
		s[key] = path.Join(s.spell(folderOf(name)), path.Base(name))
	}
	return s[key]
}

// vacant numbers a name until its path, in any letter case, is not taken.
func vacant(name, extension string, taken func(key string) bool) string {
	free := name
	for number := 2; taken(strings.ToLower(free + extension)); number++ {
		free = name + "-" + strconv.Itoa(number)
	}
	return free + extension
}

var leadingDots = regexp.MustCompile(`(^|/)(?:\.\./)*\.*`)

func spellAttachments(attachments []*Attachment) {
	spellings := speller{}
	for _, a := range attachments {
		// Hosts may not serve a folder such as .gitbook.
		name := path.Join("files", norm.NFC.String(leadingDots.ReplaceAllString(a.File(), "$1")))
		extension := path.Ext(name)
		a.published = spellings.spell(vacant(strings.TrimSuffix(name, extension), extension, func(key string) bool { return spellings[key] != "" }))
	}
}

// What every common file system allows.
const (
	longestName = 255
	longestPath = 800
)

var deviceName = regexp.MustCompile(`(?i)(?:^|/)(con|prn|aux|nul|com[1-9]|lpt[1-9])(?:\.[^/]*)?(?:/|$)`)

func isTooLong(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if len(part) > longestName {
			return true
		}
	}
	return len(name) > longestPath
}
