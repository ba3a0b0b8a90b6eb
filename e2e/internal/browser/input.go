package browser

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// reach scrolls to a control if it must, and gives a point where a finger would hit it.
const reach = `function () {
	if (document.readyState !== "complete") throw new Error("the page is still loading");
	if (this.disabled) throw new Error("it is disabled");
	const parts = [this, ...(this.labels ?? [])];
	for (const scroll of [false, true]) {
		if (scroll) this.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
		for (const box of parts.flatMap((part) => [...part.getClientRects()])) {
			const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
			if (parts.some((part) => part.contains(document.elementFromPoint(x, y)))) return { x, y };
		}
	}
	throw new Error("it is hidden or covered");
}`

// A Point is a place on the screen, in CSS pixels.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Locate waits until a finger could press the control with this accessible name, and says where.
// If no control has exactly the name, the first whose name starts with these words will do.
func (p *Page) Locate(name string) Point {
	p.t.Helper()
	return on[Point](p, name, tapRoles, reach)
}

// Tap presses controls, found as by Locate, one after another.
func (p *Page) Tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		at := p.Locate(name)
		if p.waitOutSlip(at) {
			at = p.Locate(name)
		}
		p.TapAt(at)
	}
}

// slipTime is a little more than the milliseconds for which the app would take a tap at one place for a slip,
// after a tap at another. It notes the buttons for the next time.
const slipTime = `((x, y, lastX, lastY) => {
	const control = document.elementFromPoint(x, y)?.closest("button, a, input, textarea, select, label, summary");
	const [key, screen, before] = [control?.dataset.tap, document.querySelector("main")?.id, globalThis.lastTap];
	globalThis.lastTap = { key, screen, keys: Array.from(document.querySelectorAll("[data-tap]"), (button) => button.dataset.tap) };
	if (Math.hypot(x - lastX, y - lastY) > 32 && !control?.contains(document.elementFromPoint(lastX, lastY))) return 0;
	if (key && key === before?.key && screen === before.screen) return 320;
	return before?.keys.includes(key) ? 1020 : 520;
})(%v, %v, %v, %v)`

// waitOutSlip reports whether it had to wait.
func (p *Page) waitOutSlip(at Point) bool {
	p.t.Helper()
	slip := Eval[int](p, fmt.Sprintf(slipTime, at.X, at.Y, p.view.lastTap.X, p.view.lastTap.Y))
	wait := time.Until(p.view.tappedAt.Add(time.Duration(slip) * time.Millisecond))
	time.Sleep(wait)
	return wait > 0
}

// TapAt presses a place on the screen at once.
func (p *Page) TapAt(at Point) {
	p.t.Helper()
	// Unlike a touch, a click has been handled by the time it returns.
	p.Do(chromedp.MouseClickXY(at.X, at.Y))
	p.view.lastTap, p.view.tappedAt = at, time.Now()
}

// DoubleTap presses where a control is twice, 120 ms apart by the events' own clock.
func (p *Page) DoubleTap(name string) {
	p.t.Helper()
	p.TapRepeatedly(name, 2, 120*time.Millisecond)
}

// TapRepeatedly presses where a control is several times, evenly apart by the events' own clock.
func (p *Page) TapRepeatedly(name string, times int, apart time.Duration) {
	p.t.Helper()
	at := p.Locate(name)
	p.waitOutSlip(at)
	began := time.Now()
	for i := range times {
		due := began.Add(time.Duration(i) * apart)
		time.Sleep(time.Until(due))
		when := input.TimeSinceEpoch(float64(due.UnixMilli()) / 1000)
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: kind, X: at.X, Y: at.Y, Button: "left", ClickCount: 1, Timestamp: when,
			})
		}
	}
	p.view.lastTap, p.view.tappedAt = at, time.Now()
}

// Type replaces the text of a field, which keeps the focus.
func (p *Page) Type(name, text string) {
	p.t.Helper()
	on[chromedp.Void](p, name, fieldRoles, `function () { this.focus(); this.select(); }`)
	if text == "" {
		p.Press(kb.Backspace)
		return
	}
	Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// Enter is Type, and then the Enter key.
func (p *Page) Enter(name, text string) {
	p.t.Helper()
	p.Type(name, text)
	p.Press(kb.Enter)
}

// Press presses keys one at a time: characters, or constants of chromedp's package kb.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys))
}

// Choose picks the option of a drop-down list that has this text or value, or else starts with the text.
func (p *Page) Choose(name, option string) {
	p.t.Helper()
	on[chromedp.Void](p, name, fieldRoles, `function (wanted) {
		const all = [...this.options];
		const option = all.find((o) => o.text === wanted || o.value === wanted) ?? all.find((o) => o.text.startsWith(wanted));
		if (!option) throw new Error("its options are " + all.map((o) => o.text).join(", "));
		option.selected = true;
		for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true }));
	}`, option)
}

// Value returns what a field holds.
func (p *Page) Value(name string) string {
	p.t.Helper()
	return on[string](p, name, fieldRoles, `function () { return this.value; }`)
}

// SeeValue waits until a field holds this value.
func (p *Page) SeeValue(name, value string) {
	p.t.Helper()
	on[chromedp.Void](p, name, fieldRoles, `function (wanted = "") {
		if (this.value !== wanted) throw new Error("it holds " + this.value + ", not " + wanted);
	}`, value)
}
