package markdown

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"

	"golang.org/x/net/html"
)

var frameTag = regexp.MustCompile(`(?i)<(?:iframe|embed|object|video|audio|source)\s[^<>]*>`)

// linkFrames puts a link before each frame or player, since those are not kept.
func linkFrames(source []byte) []byte {
	return frameTag.ReplaceAllFunc(source, func(tag []byte) []byte {
		tokens, values := html.NewTokenizer(bytes.NewReader(tag)), map[string]string{}
		tokens.Next()
		for _, attribute := range tokens.Token().Attr {
			values[attribute.Key] = attribute.Val
		}
		target := strings.TrimSpace(cmp.Or(values["src"], values["data"]))
		address, err := url.Parse(target)
		if target == "" || err != nil || address.Scheme != "" && external(target) == "" {
			return tag
		}
		label := cmp.Or(values["title"], strings.TrimPrefix(address.Host, "www."), path.Base(address.Path))
		return fmt.Appendf(nil, `<a href="%s">%s</a> %s`, html.EscapeString(target), html.EscapeString(label), tag)
	})
}
