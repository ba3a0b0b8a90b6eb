package browser

import (
	"context"
	"net/url"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// A Page is one tab of one phone.
type Page struct {
	Host *Host

	t      testing.TB
	ctx    context.Context
	close  context.CancelFunc
	phone  context.Context
	faults *faults
	view   *view
	scope  string
}

// view is how a tab is being shown.
type view struct {
	width, height int
	dark          bool
	scriptsOff    bool
	lastTap       Point
	tappedAt      time.Time
}

// An Option prepares a tab before it opens its first address.
type Option func(*Page)

// ScriptsOff switches the page's scripts off.
func ScriptsOff(p *Page) {
	p.view.scriptsOff = true
	Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// Before runs a script ahead of the page's own, each time the tab loads a document.
func Before(script string) Option {
	return func(p *Page) {
		Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
}

// Open opens an address of the built-in site, such as "#/dice" or "rules/", on a new phone.
func Open(t testing.TB, address string, options ...Option) *Page {
	t.Helper()
	return Serve(t, Site(t)).Open(address, options...)
}

// Open opens an address on a new phone. With "about:blank" the tab stays empty.
func (h *Host) Open(address string, options ...Option) *Page {
	h.t.Helper()
	browser := h.browser
	if browser == nil {
		var err error
		browser, err = chromium()
		require.NoError(h.t, err)
	}
	// A blank tab holds the phone's storage, so that any of the test's tabs may close.
	phone, discard := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	h.t.Cleanup(discard)
	require.NoError(h.t, chromedp.Do(phone))
	return (&Page{Host: h, t: h.t, phone: phone, faults: &faults{host: h}}).Tab(address, options...)
}

// Tab opens an address in another tab of the same phone.
func (p *Page) Tab(address string, options ...Option) *Page {
	p.t.Helper()
	tab := &Page{Host: p.Host, t: p.t, phone: p.phone, faults: p.faults, view: &view{}}
	tab.ctx, tab.close = chromedp.NewContext(p.phone)
	require.NoError(p.t, chromedp.Do(tab.ctx))
	p.faults.watch(tab.ctx)
	p.t.Cleanup(func() {
		for _, fault := range p.faults.take() {
			p.t.Errorf("the page reported: %s", fault)
		}
		tab.close()
	})
	tab.Resize(360, 740)
	tab.SetDark(false)
	Call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	for _, option := range options {
		option(tab)
	}
	tab.Go(address)
	return tab
}

// Close closes the tab at once.
func (p *Page) Close() { p.close() }

// Go opens an address relative to the site's root, and waits for the app if it is the app's.
func (p *Page) Go(address string) {
	p.t.Helper()
	p.Visit(address)
	p.settle()
}

// Visit is Go without the wait for the app, which may be meant to fail.
func (p *Page) Visit(address string) {
	p.t.Helper()
	root, err := url.Parse(p.Host.URL)
	require.NoError(p.t, err)
	target, err := root.Parse(address)
	require.NoError(p.t, err)
	p.Do(chromedp.Navigate(target.String()))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	if p.view.scriptsOff {
		p.Do(chromedp.Reload())
		return
	}
	// The browser's own reload can overtake a change of address that the page has just made.
	p.Run("window.reloading = true; setTimeout(() => location.reload())")
	p.Wait("!window.reloading")
	p.settle()
}

// Back presses the browser's Back button.
func (p *Page) Back() {
	p.t.Helper()
	from := Eval[string](p, "location.href")
	p.Run("setTimeout(() => history.back())")
	p.Wait("location.href !== " + quote(from))
	p.settle()
}

func (p *Page) settle() {
	p.t.Helper()
	if !p.view.scriptsOff {
		p.Wait(`document.readyState === "complete" &&
			(!document.querySelector("script[src$='/app.js']") || "ready" in document.documentElement.dataset)`)
	}
}

// WaitOffline waits until the whole site is stored on the phone.
func (p *Page) WaitOffline() {
	p.t.Helper()
	p.Wait(`"offline" in document.documentElement.dataset`)
}

// Resize sets the screen's size in CSS pixels. From 900 px wide it is a laptop's, with no touch.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	p.view.width, p.view.height = width, height
	var phone []chromedp.EmulateViewportOption
	if width < 900 {
		phone = append(phone, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.Do(chromedp.EmulateViewport(int64(width), int64(height), phone...))
}

// SetDark chooses the theme that the phone prefers.
func (p *Page) SetDark(dark bool) {
	p.t.Helper()
	p.view.dark = dark
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: p.view.theme()}},
	})
}

func (v *view) theme() string {
	if v.dark {
		return "dark"
	}
	return "light"
}

// Do runs chromedp actions in the tab.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	require.NoError(p.t, chromedp.Do(ctx, actions...))
}

// Call sends the tab one command of the DevTools protocol.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	require.NoError(p.t, err)
	return result
}
