// Package browser drives the built site in real Chromium, for tests and benchmarks.
//
//	p := browser.Open(t, "#/dice")
//	p.Enter("Dice", "3d+2")
//	p.SeeIn("[role=status]", "3d+2")
//
// Each Open is a new phone: 360 px wide, with empty storage and a server of its
// own, which holds the site at a sub-path. Controls are found by accessible name,
// and every step waits for what it needs. A console error, a breach of the
// Content-Security-Policy or a request to another origin fails the test.
//
// The package's TestMain must call [Main]. TABLESIDE_CHROMIUM names a browser that
// is not on PATH, and TABLESIDE_SCREENSHOTS a folder for [Page.Screenshot].
package browser

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patience bounds every wait. It is long because only a failing test uses it up.
var patience = 60 * time.Second

// lanHost reaches the test's server under a name that is not a secure context.
const lanHost = "table.test"

var cleanups struct {
	sync.Mutex
	steps []func()
}

// Main runs a package's tests, then closes the browser and removes the builds that they shared.
func Main(m *testing.M) {
	m.Run()
	Shutdown()
}

// Shutdown does Main's tidying for a program that is not a test.
func Shutdown() {
	cleanups.Lock()
	defer cleanups.Unlock()
	for _, step := range cleanups.steps {
		step()
	}
}

func atShutdown(step func()) {
	cleanups.Lock()
	defer cleanups.Unlock()
	cleanups.steps = append(cleanups.steps, step)
}

var chromium = sync.OnceValues(func() (context.Context, error) { return launch() })

// unwanted are features of Chromium to switch off. Its address bar would cost each phone a process that draws nothing.
const unwanted = "Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup"

func launch(more ...chromedp.ExecAllocatorOption) (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-features", unwanted),
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+lanHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	if path := os.Getenv("TABLESIDE_CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), slices.Concat(options, more)...)
	ctx, quit := chromedp.NewContext(allocator)
	atShutdown(func() {
		quit()
		release()
	})
	if err := chromedp.Do(ctx); err != nil {
		return nil, fmt.Errorf("cannot start Chromium; install it (on Debian: apt-get install chromium) or set TABLESIDE_CHROMIUM: %w", err)
	}
	return ctx, nil
}
