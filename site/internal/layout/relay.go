package layout

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

var (
	socketSchemes = map[string]string{"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
	// plainHost is what a Content-Security-Policy can name.
	plainHost = regexp.MustCompile(`^[a-zA-Z0-9.-]+(:\d+)?$`)
)

// RelayAddress checks a relay's URL, or its path on the site's own host, and returns it as a Site holds it.
func RelayAddress(given string) (string, error) {
	if given == "" {
		return "", nil
	}
	address, err := url.Parse(strings.TrimSpace(given))
	if err == nil && address.User == nil && address.RawQuery == "" && address.Fragment == "" {
		path := strings.TrimRight(address.EscapedPath(), "/") + "/"
		if scheme := socketSchemes[address.Scheme]; scheme != "" && plainHost.MatchString(address.Host) {
			return scheme + "://" + address.Host + path, nil
		}
		if address.Scheme == "" && address.Host == "" && strings.HasPrefix(address.Path, "/") && !strings.HasPrefix(path, "//") {
			return path, nil
		}
	}
	return "", fmt.Errorf("a relay's address is a URL such as https://relay.example.org, or a path such as /relay, not “%s”", given)
}
