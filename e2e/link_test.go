package e2e

import (
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

const anyPort = "127.0.0.1:0"

func waitUntil(state string, phones ...*browser.Page) {
	for _, p := range phones {
		p.Wait(`document.documentElement.dataset.table === "` + state + `"`)
	}
}

// startTable opens the GM's phone, and two players' with a character each. Root is empty, or the site's address.
func startTable(host *browser.Host, root string, options ...browser.Option) (gm, ann, bob *browser.Page) {
	open := func(address string) *browser.Page {
		p := host.Open(root+address, options...)
		p.Allow("WebSocket connection")
		return p
	}
	player := func(name string) *browser.Page {
		p := open("#/new/psrc")
		p.Type("Name", name)
		p.Tap("Create")
		p.SeeIn("h1", name)
		return p
	}
	gm = open("#/table")
	gm.Tap("Start a table")
	return gm, player("Ann"), player("Bob")
}

func joinDirectly(gm *browser.Page, players ...*browser.Page) {
	for _, p := range players {
		p.Go(gm.Value("Invitation"))
		p.Tap("Join")
		gm.Enter("Code", p.Value("Answer"))
		waitUntil("linked", p)
	}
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
	t.Parallel()
	relay := browser.Start(t, "relay", "--addr", anyPort)
	gm, ann, bob := startTable(browser.ServeWithRelay(t, "http://"+relay.Address), "")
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
	stale := gm.Value("Invitation")
	gm.Tap("Remove Bob", "Remove them")
	bob.Go("#/table")
	bob.See("has removed this phone")
	bob.Screenshot("table-removed")
	gm.See("1 of 1 phone linked")
	bob.Go(stale)
	bob.Tap("Join")
	bob.See("This invitation no longer works")
	join(gm, bob)
}

func TestAFightThroughServeOnPlainHTTPWhileTheGMReloads(t *testing.T) {
	t.Parallel()
	laptop := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: browser.Start(t, "serve", "--addr", anyPort).Address})
	host := browser.Serve(t, t.TempDir())
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		r.URL.Path = strings.Replace(r.URL.Path, browser.Root, "/", 1)
		laptop.ServeHTTP(w, r)
		return true
	})
	gm, ann, bob := startTable(host, host.LAN())
	host.URL = host.LAN()
	require.False(t, browser.Eval[bool](gm, `isSecureContext || "subtle" in crypto`))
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
	t.Parallel()
	host := browser.Serve(t, browser.Site(t))
	show := host.WithCameras()
	gm, ann, bob := startTable(host, "", browser.Before(`navigator.wakeLock.request = async () =>
		(globalThis.awake = true, { release: () => { globalThis.awake = false } })`))
	for _, p := range []*browser.Page{gm, ann, bob} {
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
	joinDirectly(gm, bob)
	playRound(gm, ann, bob, func() {
		// Neither a sleeping screen nor another page may end the link.
		for _, p := range []*browser.Page{gm, ann, bob} {
			p.Wait("globalThis.awake")
		}
		bob.Tap("Rules")
		bob.Wait(`document.querySelector("article")`)
		bob.Back()
	})

	second := gm.Tab("#/table")
	bob.Reload()
	bob.Tap("Not linked to the GM. Tap to link again.")
	bob.Screenshot("table-relink")
	second.Close()
	gm.Go("#/table")
	joinDirectly(gm, bob)
	gm.See("2 of 2 phones linked")

	bob.Tap("Leave the table", "Yes, unlink")
	gm.See("Bob has left the table")
	gm.See("1 of 1 phone linked")
	bob.Wait("!globalThis.awake")
}

func TestASiteWithARelayLinksDirectlyWithNoInternet(t *testing.T) {
	t.Parallel()
	relay := browser.Start(t, "relay", "--addr", anyPort)
	relay.Kill()
	host := browser.ServeWithRelay(t, "http://"+relay.Address)
	host.WithCameras()
	gm, ann, bob := startTable(host, "", browser.Before(`navigator.wakeLock.request = () => Promise.reject(new Error("low battery"))`))
	gm.See("The relay cannot be reached")
	gm.See("cannot be kept awake")
	gm.Audit("table-no-internet")
	gm.Tap("Link directly")
	gm.See("you scan their answer")
	joinDirectly(gm, ann, bob)
	gm.See("2 of 2 phones linked")

	// A direct link stays with the tab that made it.
	second := gm.Tab("#/table")
	second.Allow("WebSocket connection")
	second.See("Another tab of this browser holds the link")
	second.Tap("Remove Bob", "Remove them")
	bob.See("has removed this phone")
	gm.See("1 of 1 phone linked")
	second.Close()

	browser.Start(t, "relay", "--addr", relay.Address)
	ann.Reload()
	waitUntil("linked", ann)
}

func TestADirectLinkBetweenPhonesWithNoAddressesSaysWhyItFails(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Site(t))
	host.WithCameras()
	// With no relay to use, this policy lists no addresses, like a phone on no network. The long wait is cut short.
	gm, ann, _ := startTable(host, "", withoutWorker, browser.Before(`
		globalThis.RTCPeerConnection = RTCPeerConnection.bind(null, { iceTransportPolicy: "relay" });
		const wait = setTimeout;
		globalThis.setTimeout = (run, delay, ...rest) => wait(run, delay === 30_000 ? 100 : delay, ...rest);`))
	ann.Go(gm.Value("Invitation"))
	ann.Tap("Join")
	gm.Enter("Code", ann.Value("Answer"))
	gm.See("put both on one Wi-Fi or hotspot")
}

func TestAReplacementPhoneTakesOverInOneTap(t *testing.T) {
	t.Parallel()
	host := browser.ServeWithRelay(t, "http://"+browser.Start(t, "relay", "--addr", anyPort).Address)
	gm, ann, _ := startTable(host, "")
	ann.Tap("Share")
	fresh := host.Open("#/")
	fresh.Go(gm.Value("Invitation"))
	fresh.Audit("table-join-in-safari")
	fresh.Go(ann.Value("Link"))
	fresh.Tap("Accept")
	fresh.Enter("HP", "4")
	join(gm, ann, fresh)
	gm.See("Ann is seated from another phone")
	gm.Audit("table-request")
	gm.Go("#/")
	gm.Audit("table-request-alert")
	gm.Tap("This is Ann’s new phone")
	ann.See("has removed this phone")
	gm.See("4/11")
	gm.See("1 of 1 phone linked")
	fresh.NotSee("another phone")

	gm.Go("#/new/psrc")
	gm.Tap("Create")
	gm.Go("#/party/psrc")
	gm.Tap("Ann")
	gm.Audit("hand-back")
	for range 2 {
		gm.Go("#/fights")
		gm.Tap("New fight", "Add Old Mudback", "Start the fight")
	}
	gm.See("Players see Fight 1")
	gm.Audit("table-unshown-fight")
}

func TestTypingOutlastsWhatTheGMChangesMeanwhile(t *testing.T) {
	t.Parallel()
	gm, ann, _ := startTable(browser.ServeWithRelay(t, "http://"+browser.Start(t, "relay", "--addr", anyPort).Address), "")
	join(gm, ann)
	ann.Tap("Ann")
	gm.Go("#/")
	gm.Tap("Ann")

	ann.Type("Notes", "We met\nThe end")
	ann.Press(kb.ArrowUp)
	gm.SeeValue("Notes", "We met\nThe end")
	gm.Type("Notes", "From the GM\nWe met\nThe end")
	gm.Enter("HP", "5")
	ann.SeeValue("HP", "5")
	ann.Press(" a stranger")
	gm.SeeValue("Notes", "From the GM\nWe met a stranger\nThe end")

	gm.Tap("Gear")
	ann.Tap("Gear")
	gm.Enter("Meseta", "500")
	ann.SeeValue("Meseta", "500")
	ann.Type("Meseta", "45")
	gm.Enter("Meseta", "800")
	ann.See("500 → 800")
	ann.Press("0" + kb.Enter)
	ann.See("Another phone changed Meseta to “800”")
	ann.SeeValue("Meseta", "450")
	gm.SeeValue("Meseta", "800")
	ann.Enter("Meseta", "750")
	gm.SeeValue("Meseta", "750")
}
