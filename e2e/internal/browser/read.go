package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// Within narrows a page to the first element that matches a CSS selector, for finding controls and text.
func (p *Page) Within(selector string) *Page {
	narrowed := *p
	narrowed.scope = strings.TrimSpace(p.scope + " " + selector)
	return &narrowed
}

// root is a script for the element that the page is narrowed to.
func (p *Page) root() string {
	return "document.querySelector(" + quote(cmp.Or(p.scope, "body")) + ")"
}

// See waits until the page shows this text, whatever its letter case and spacing.
func (p *Page) See(text string) {
	p.t.Helper()
	p.waitForText(text, true)
}

// SeeIn is See within the first element that matches a CSS selector.
func (p *Page) SeeIn(selector, text string) {
	p.t.Helper()
	p.Within(selector).See(text)
}

// NotSee waits until the page does not show this text.
func (p *Page) NotSee(text string) {
	p.t.Helper()
	p.waitForText(text, false)
}

func (p *Page) waitForText(text string, wanted bool) {
	p.t.Helper()
	p.eventually(func(ctx context.Context) error {
		shown, err := evaluate[string](ctx, p.root()+`?.innerText ?? ""`)
		if err == nil && strings.Contains(strings.ToLower(squeeze(shown)), strings.ToLower(squeeze(text))) != wanted {
			return fmt.Errorf("showing %q in %s should be %t", text, cmp.Or(p.scope, "the page"), wanted)
		}
		return err
	})
}

// Text waits for an element that matches a CSS selector, and returns its text with single spaces.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	element := p.Within(selector).root()
	p.Wait(element)
	return squeeze(Eval[string](p, element+".innerText"))
}

// Wait waits until a JavaScript expression, or the promise that it gives, is truthy.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	p.eventually(func(ctx context.Context) error {
		holds, err := evaluate[bool](ctx, "(async () => Boolean(await ("+expression+")))()")
		if err == nil && !holds {
			return errors.New("never true: " + expression)
		}
		return err
	})
}

// Run runs JavaScript for its effect.
func (p *Page) Run(script string) {
	p.t.Helper()
	Eval[chromedp.Void](p, script)
}

// Eval returns the value of a JavaScript expression, or of the promise that it gives.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := evaluate[T](ctx, expression)
	require.NoError(p.t, err)
	return value
}

func evaluate[T any](ctx context.Context, expression string) (T, error) {
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// eventually repeats a step until it works. If it never does, the test fails with what the page showed.
func (p *Page) eventually(step func(context.Context) error) {
	p.t.Helper()
	var err error
	for start := time.Now(); time.Since(start) < patience; time.Sleep(10*time.Millisecond + time.Since(start)/10) {
		// A call that is caught by a navigation may never be answered.
		ctx, cancel := context.WithTimeout(p.ctx, max(patience/4, 5*time.Second))
		err = step(ctx)
		cancel()
		if err == nil {
			return
		}
	}
	p.Screenshot("failed " + p.t.Name())
	p.t.Fatalf("%v\nThe page shows: %.2000s", err, squeeze(Eval[string](p, `location.href + " " + document.body.innerText`)))
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// quote writes text as a JavaScript string.
func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}
