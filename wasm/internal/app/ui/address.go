package ui

import (
	"fmt"
	"net/url"
	"strings"
)

// splitAddress gives what follows an address's "#/", and its query.
func splitAddress(address string) (path, query string) {
	path, query, _ = strings.Cut(strings.TrimPrefix(address, "#"), "?")
	// A browser percent-encodes the id of a game that is named in another script.
	if plain := Unescape(path); strings.Count(plain, "/") == strings.Count(path, "/") && !strings.Contains(plain, "?") {
		path = plain
	}
	return strings.Trim(path, "/"), query
}

// parseQuery reads what follows the "?" of an address. People type dice there, with their "%" and ";" as they are.
func parseQuery(text string) url.Values {
	query, _ := url.ParseQuery(strings.ReplaceAll(escapeStrayPercents(text), ";", "%3B")) // Both of its faults have been escaped.
	return query
}

// Unescape undoes percent-encoding. A "%" that starts no code stays, as it does in a browser.
func Unescape(text string) string {
	plain, _ := url.PathUnescape(escapeStrayPercents(text)) // Its one fault has been escaped.
	return plain
}

func escapeStrayPercents(text string) string {
	parts := strings.Split(text, "%")
	for i, part := range parts[1:] {
		if len(part) < 2 || strings.Trim(part[:2], "0123456789abcdefABCDEF") != "" {
			parts[i+1] = "25" + part
		}
	}
	return strings.Join(parts, "%")
}

// screenID tells one screen's element from another's.
func screenID(path string) string { return fmt.Sprintf("screen:%x", path) }
