package e2e

import (
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func waitUntil(state string, phones ...*browser.Page) {
	for _, p := range phones {
		p.Wait(`document.documentElement.dataset.table === "` + state + `"`)
	}
}

// startTable opens the GM's phone, and one for each player with a character. Root is empty, or the site's address.
func startTable(host *browser.Host, root string, names ...string) (gm *browser.Page, players []*browser.Page) {
	gm = host.Open(root + "#/table")
	gm.Allow("WebSocket connection")
	gm.Tap("Start a table")
	for _, name := range names {
		p := host.Open(root + "#/new/psrc")
		p.Allow("WebSocket connection")
		p.Type("Name", name)
		p.Tap("Create")
		players = append(players, p)
	}
	return gm, players
}

func join(gm *browser.Page, players ...*browser.Page) {
	for _, p := range players {
		p.Go(gm.Value("Invitation"))
		p.Tap("Join")
		waitUntil("linked", p)
	}
}

// playRound starts a fight, has Ann attack, calls halfway, and has Bob attack.
func playRound(gm, ann, bob *browser.Page, halfway func()) {
	gm.See("2 of 2 phones linked")
	gm.Go("#/fights")
	gm.Tap("New fight", "Add Old Mudback", "Start the fight")
	attack := func(p *browser.Page) {
		p.Wait(`/Energy Blade\s+\d+%/.test(document.getElementById("controls")?.textContent)`)
		p.Tap("Energy Blade")
	}
	ann.Tap("Your turn")
	attack(ann)
	bob.Tap("Your turn")
	bob.See("Your turn, Bob")
	halfway()
	attack(bob)
	ann.SeeIn("[role=status]", "Bob's Energy Blade")
	gm.See("Old Mudback, on")
}

func TestAFightThroughARelayThatIsKilled(t *testing.T) {
	relay := browser.Start(t, "relay", "--addr", "127.0.0.1:0")
	gm, players := startTable(browser.ServeWithRelay(t, "http://"+relay.Address), "", "Ann", "Bob")
	ann, bob := players[0], players[1]
	assert.Equal(t, gm.Value("Invitation"), scan(t, gm))
	ann.Go(gm.Value("Invitation"))
	ann.Audit("table-join")
	join(gm, ann, bob)
	gm.Audit("table-gm")
	ann.Audit("table-player")
	playRound(gm, ann, bob, func() {
		bob.Audit("table-turn")
		relay.Kill()
		waitUntil("apart", gm, ann, bob)
		ann.See("Not linked to the GM")
		ann.Audit("table-apart")
		browser.Start(t, "relay", "--addr", relay.Address)
	})
	waitUntil("linked", gm, ann, bob)

	gm.Go("#/table")
	gm.Tap("Remove Bob", "Remove them")
	bob.Go("#/table")
	bob.See("has removed this phone")
	bob.Screenshot("table-removed")
	gm.See("1 of 1 phone linked")
}

func TestAFightThroughServeOnPlainHTTPWhileTheGMReloads(t *testing.T) {
	laptop := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: browser.Start(t, "serve", "--addr", "127.0.0.1:0").Address})
	host := browser.Serve(t, t.TempDir())
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		r.URL.Path = strings.Replace(r.URL.Path, browser.Root, "/", 1)
		laptop.ServeHTTP(w, r)
		return true
	})
	gm, players := startTable(host, host.LAN(), "Ann", "Bob")
	host.URL = host.LAN()
	ann, bob := players[0], players[1]
	require.False(t, browser.Eval[bool](gm, "isSecureContext"))
	join(gm, ann, bob)
	playRound(gm, ann, bob, gm.Reload)

	second := ann.Tab("#/table")
	waitUntil("linked", second)
	waitUntil("apart", ann)
	second.Close()
	ann.Run(`dispatchEvent(new Event("focus"))`)
	waitUntil("linked", ann)
}

func TestAFightOverADirectLinkWithNoServer(t *testing.T) {
	host := browser.Serve(t, browser.Site(t))
	show := host.WithCameras()
	gm, players := startTable(host, "", "Ann", "Bob")
	ann, bob := players[0], players[1]
	for _, p := range append(players, gm) {
		p.WaitOffline()
	}
	host.Stop()

	gm.Value("Invitation")
	gm.Audit("table-direct")
	show(shownCode(t, gm))
	ann.Go("#/")
	ann.Tap("Scan", "Join")
	ann.Value("Answer")
	ann.Audit("table-answer")
	show(shownCode(t, ann))
	gm.Tap("Scan")
	waitUntil("linked", ann, gm)
	byHand := func() {
		bob.Go(gm.Value("Invitation"))
		bob.Tap("Join")
		gm.Enter("Code", bob.Value("Answer"))
		waitUntil("linked", bob)
	}
	byHand()
	playRound(gm, ann, bob, func() {})

	second := gm.Tab("#/table")
	bob.Reload()
	bob.Tap("Not linked to the GM. Tap to link again.")
	bob.Screenshot("table-relink")
	second.Close()
	gm.Go("#/table")
	byHand()
	gm.See("2 of 2 phones linked")
}
