package browser

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// faults collects what a phone's tabs did that no page should.
type faults struct {
	host    *Host
	mu      sync.Mutex
	found   []string
	allowed []string
}

// Allow excuses the phone's console errors that contain this text, for a test that causes one.
func (p *Page) Allow(text string) {
	p.faults.mu.Lock()
	defer p.faults.mu.Unlock()
	p.faults.allowed = append(p.faults.allowed, text)
}

// watch reads the console, where Chromium also reports breaches of the Content-Security-Policy.
func (f *faults) watch(tab context.Context) {
	messages := chromedp.Console(tab)
	requests := chromedp.Events(tab, network.RequestWillBeSent)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			expected := message.Source == "network" && f.host.isStopped()
			if !expected && (message.IsException() || message.Type == "error") {
				f.add(message.Text + " " + message.URL)
			}
		}
	}()
	go func() {
		for event, err := range requests {
			if err != nil {
				return
			}
			if f.isForeign(event.Request.URL) {
				f.add("a request to another origin: " + event.Request.URL)
			}
		}
	}()
}

func (f *faults) isForeign(address string) bool {
	target, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(target.Scheme, "http") {
		return false
	}
	root := "http://" + target.Host + Root
	return root != f.host.URL && root != f.host.LAN()
}

func (f *faults) add(fault string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.found = append(f.found, fault)
}

// take returns the faults that were not allowed, and forgets them.
func (f *faults) take() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	found := f.found
	f.found = nil
	return slices.DeleteFunc(found, func(fault string) bool {
		return slices.ContainsFunc(f.allowed, func(text string) bool { return strings.Contains(fault, text) })
	})
}
