package outline

import (
	"strings"
)

// Destination spells a link's destination as a path and fragment, whichever tool's way it was written.
func Destination(link string) string {
	return docsifyDestination(docusaurusDestination(zolaDestination(link)))
}

func docsifyDestination(link string) string {
	if strings.HasPrefix(link, "#/") || strings.HasPrefix(link, "/#/") {
		_, link, _ = strings.Cut(link, "#")
	}
	return strings.Replace(link, "?id=", "#", 1)
}

func docusaurusDestination(link string) string {
	if rest, found := strings.CutPrefix(link, "@site/"); found {
		return "/" + strings.TrimPrefix(rest, "static/")
	}
	return strings.TrimPrefix(link, "pathname://")
}

func zolaDestination(link string) string {
	if strings.HasPrefix(link, "@/") {
		return link[1:]
	}
	return link
}
