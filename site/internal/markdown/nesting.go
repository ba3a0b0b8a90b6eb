package markdown

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/tableside/tableside/site/internal/book"
)

// maxNesting bounds lists and quotations, whose parsing slows with the square of their depth.
const maxNesting = 100

// deepLine starts with that many marks of a block, or with one that is indented as far.
var deepLine = regexp.MustCompile(fmt.Sprintf(`^(?:(?:\s*%[1]s){%[2]d}|(?: {4}|\t){%[2]d}\s*)%[1]s`, `(?:>|[-*+] |\d+[.)] )`, maxNesting))

func checkNesting(page *book.Page) error {
	number := 0
	for line := range bytes.Lines(page.Source) {
		number++
		// A long horizontal rule looks like a nest of lists.
		if len(line) > maxNesting && deepLine.Match(line) && len(bytes.Trim(line, "-* \n")) > 0 {
			message := fmt.Sprintf("lists and quotations are nested too deep: the limit is %d", maxNesting)
			return book.Problem{File: page.File, Line: number, Message: message}
		}
	}
	return nil
}
