package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// patchOnce draws before, types in its field a, and patches it to after.
const patchOnce = `import("./patch.js").then(({ patch }) => {
	document.body.innerHTML = %q;
	const field = document.getElementById("a");
	field.focus();
	field.value = "typed";
	const after = %q;
	patch(document.body, after, (_, redrawn) => !redrawn);
	const fresh = Object.assign(document.createElement("body"), { innerHTML: after });
	return { Same: document.body.isEqualNode(fresh), Focused: document.activeElement === field, Value: document.getElementById("a")?.value };
})`

// The patcher needs a real DOM, so its unit tests run here, on the source file alone.
func openScripts(t *testing.T) *browser.Page {
	host := browser.Serve(t, "../internal/web/scripts")
	host.Intercept(func(_ http.ResponseWriter, r *http.Request) bool { return r.URL.Path == "/favicon.ico" })
	return host.Open("")
}

func TestPatch(t *testing.T) {
	t.Parallel()
	type outcome struct {
		Same, Focused bool
		Value         string
	}
	kept := outcome{true, true, "typed"}
	p := openScripts(t)
	for name, c := range map[string]struct {
		before, after string
		want          outcome
	}{
		"text and attributes change": {`<p class=x>1</p><input id=a>`, `<p title=y>2</p><input id=a>`, kept},
		"a sibling comes before":     {`<p><input id=a></p>`, `<p>new</p><p><input id=a></p>`, kept},
		"a sibling goes":             {`<p><input id=b></p><p><input id=a></p>`, `<p><input id=a></p>`, kept},
		"a later field moves ahead":  {`<input id=a><input id=b>`, `<input id=b><input id=a>`, kept},
		"the drawn value changes":    {`<input id=a value=1>`, `<input id=a value=2>`, outcome{true, true, "2"}},
		"the field goes":             {`<input id=a>`, `<input id=b>`, outcome{Same: true}},
	} {
		assert.Equal(t, c.want, browser.Eval[outcome](p, fmt.Sprintf(patchOnce, c.before, c.after)), name)
	}
}

func TestPatchMovesNamedElementsInsteadOfRedrawingThem(t *testing.T) {
	t.Parallel()
	p := openScripts(t)
	for _, order := range []string{"bcda", "dabc", "dcba", "acbd", "cxa", "bdxc"} {
		assert.Equal(t, order, browser.Eval[string](p, fmt.Sprintf(`import("./patch.js").then(({ patch }) => {
			const draw = (order) => [...order].map((id) => "<p id=" + id + ">" + id + "</p>").join("");
			document.body.innerHTML = draw("abcd");
			const before = [...document.body.children];
			patch(document.body, draw(%q), () => false);
			return [...document.body.children].map((now) => before.includes(now) || now.id === "x" ? now.textContent : "redrawn").join("");
		})`, order)))
	}
}

func TestAPartDrawnAsBeforeIsLeftOutAndTheRestIsPatched(t *testing.T) {
	t.Parallel()
	type outcome struct {
		Same    bool
		LeftOut int
	}
	const a, b = `<div id="a"><div>1</div><div>2</div></div>`, `<div class="x" id="b">3</div>`
	p := openScripts(t)
	for name, c := range map[string]struct {
		screens []string
		leftOut int
	}{
		"one of two changes":       {[]string{a + b, a + `<div id="b">4</div>`}, 1},
		"the end of one changes":   {[]string{a, `<div id="a"><div>1</div><div>3</div></div>`}, 0},
		"one grows":                {[]string{a, `<div id="a"><div>1</div><div>2</div>3</div>`}, 0},
		"they swap":                {[]string{a + b, b + a}, 2},
		"one moves to a new place": {[]string{a + b, b + `<section>` + a + `</section>`}, 2},
		"its parent changes":       {[]string{`<div id="c">` + b + `</div>`, `<div id="c">` + b + `5</div>`}, 1},
		"its parent goes":          {[]string{`<div id="c">` + b + `</div>`, b}, 1},
		"one changes and returns":  {[]string{b, `<div id="b">4</div>`, b}, 0},
		"one goes and returns":     {[]string{a + b, a, a + b}, 1},
		"one holds a field":        {[]string{`<div id="c"><input></div>`, `<div id="c"><input></div>`}, 0},
	} {
		screens, err := json.Marshal(c.screens)
		require.NoError(t, err)
		assert.Equal(t, outcome{true, c.leftOut}, browser.Eval[outcome](p, fmt.Sprintf(`(async () => {
			const [{ patch }, { leaveOutUnchanged }] = [await import("./patch.js"), await import("./unchanged.js")];
			document.body.innerHTML = "";
			return %s.map((innerHTML) => {
				const { shorter, settle } = leaveOutUnchanged(document.body, innerHTML);
				patch(document.body, shorter, () => false);
				settle();
				const fresh = Object.assign(document.createElement("body"), { innerHTML });
				return { Same: document.body.isEqualNode(fresh), LeftOut: shorter.split("data-unchanged").length - 1 };
			}).at(-1);
		})()`, screens)), name)
	}
}
