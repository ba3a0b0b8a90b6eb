package hidden

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHidingSelectors(t *testing.T) {
	for sheet, want := range map[string]string{
		`.a{display:none}`: ".a",
		`.a,.b>p{color:red;DISPLAY:NONE!important}.c{display:block}`:           ".a|.b>p",
		`.a{visibility:hidden}.b{border:none;overflow:hidden}`:                 ".a",
		`@media print{.a{display:none}}@media screen{.b{display:none}}`:        ".b",
		`@supports (display:grid){.a{display:none}}@layer x{.b{display:none}}`: ".a|.b",
		`.a{color:red;&.b{display:none}p:first-child{display:none}}`:           ".a.b|.a p:first-child",
		`@import url(//example.org/a.css);.a{display:none}`:                    ".a",
		"// it's a comment\n$gap: 1px;\n.a { @include x; display: none; }":     ".a",
		`.broken{color:}} .b{;display:/* x */none} .a{display:none`:            ".b|.a",
		`<!-- .a{display:none} -->`:                                            ".a",
	} {
		assert.Equal(t, want, strings.Join(hidingSelectors(sheet), "|"), sheet)
	}
}

func TestHidesInline(t *testing.T) {
	for style, want := range map[string]bool{
		"display:none": true, "color: red; Display : None !important": true, "oops; display: none;": true, "display:none;display:block": true,
		"border: none": false, "display: block": false, "--display: none": false, "": false,
	} {
		assert.Equal(t, want, hidesInline(style), style)
	}
}
