package ui

import (
	"fmt"
	"strconv"
	"strings"
)

// This file stands in for net/url, which would add 30 KB to the gzipped module.

// splitAddress gives what follows an address's "#/", and its query.
func splitAddress(address string) (path, query string) {
	path, query, _ = strings.Cut(strings.TrimPrefix(address, "#"), "?")
	// A browser percent-encodes the id of a game that is named in another script.
	if plain := Unescape(path); strings.Count(plain, "/") == strings.Count(path, "/") && !strings.Contains(plain, "?") {
		path = plain
	}
	return strings.Trim(path, "/"), query
}

// A Query holds what follows the "?" of an address.
type Query map[string]string

// Has reports whether the query names a key.
func (q Query) Has(key string) bool {
	_, has := q[key]
	return has
}

// Get is empty for a key that is not there.
func (q Query) Get(key string) string { return q[key] }

func parseQuery(text string) Query {
	query := Query{}
	for pair := range strings.SplitSeq(strings.ReplaceAll(text, "+", " "), "&") {
		if key, value, _ := strings.Cut(pair, "="); !query.Has(Unescape(key)) {
			query[Unescape(key)] = Unescape(value)
		}
	}
	return query
}

// Unescape undoes percent-encoding. A "%" that starts no code stays, as it does in a browser.
func Unescape(text string) string {
	parts := strings.Split(text, "%")
	for i := 1; i < len(parts); i++ {
		code := parts[i][:min(len(parts[i]), 2)]
		if n, err := strconv.ParseUint(code, 16, 8); err == nil && len(code) == 2 {
			parts[i] = string([]byte{byte(n)}) + parts[i][2:]
		} else {
			parts[i] = "%" + parts[i]
		}
	}
	return strings.Join(parts, "")
}

// screenID tells one screen's element from another's.
func screenID(path string) string { return fmt.Sprintf("screen:%x", path) }
