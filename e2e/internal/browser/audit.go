package browser

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/stretchr/testify/require"
)

//go:embed audit.js
var auditScript string

// axeScript installs the pinned axe-core if the checkout lacks it.
var axeScript = sync.OnceValues(func() ([]byte, error) {
	root, err := checkout()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(root, "node_modules", "axe-core", "axe.min.js")
	if _, err := os.Stat(path); err != nil {
		if _, err := run(root, "npm", "ci"); err != nil {
			return nil, fmt.Errorf("axe-core comes from npm (on Debian: apt-get install npm): %w", err)
		}
	}
	return os.ReadFile(path)
})

// Audit holds the screen, as it stands, to WCAG 2.2 AA in both themes. It also checks that targets
// are 44 px, that no label breaks mid-word, and that nothing scrolls sideways at 320 px or with text at 200%.
// It takes a Screenshot at three widths in each theme, and leaves the page as it found it.
func (p *Page) Audit(name string) {
	p.t.Helper()
	for _, fault := range p.AuditFaults(name) {
		p.t.Errorf("%s, %s", name, fault)
	}
}

func (p *Page) loadAudit() {
	p.t.Helper()
	axe, err := axeScript()
	require.NoError(p.t, err)
	if !Eval[bool](p, `"audit" in globalThis`) {
		p.Run(string(axe) + ";\n" + auditScript)
	}
}

// Overflows is the quick part of an audit: what does not fit the page's present width, and any word that is broken to fit.
func (p *Page) Overflows(name string) []string {
	p.t.Helper()
	p.loadAudit()
	faults := Eval[[]string](p, fmt.Sprintf("audit.settled().then(() => [...audit.overflow(%d), ...audit.brokenWords()])", p.view.width))
	p.gallery(name)
	return faults
}

// AuditFaults returns what Audit would report.
func (p *Page) AuditFaults(name string) []string {
	p.t.Helper()
	p.loadAudit()
	var faults []string
	check := func(condition, call string) {
		p.t.Helper()
		for _, fault := range Eval[[]string](p, "audit.settled().then(() => audit."+call+")") {
			faults = append(faults, condition+": "+fault)
		}
	}

	was := *p.view
	// The second theme changes nothing but colours.
	for _, call := range []string{"wcag()", "colours()"} {
		check(p.view.theme()+" theme", call)
		p.SetDark(!p.view.dark)
	}
	check("as it stands", "brokenWords()")
	check("text at 200%", fmt.Sprintf("overflowWithLargeText(%d)", was.width))
	p.Resize(320, was.height)
	check("320 px", "overflow(320)")
	check("320 px", "smallTargets()")
	check("320 px", "brokenWords()")
	p.Resize(was.width, was.height)
	p.gallery(name)
	return faults
}
