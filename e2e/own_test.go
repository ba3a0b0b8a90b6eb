package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func starter(t *testing.T) string {
	content := filepath.Join(t.TempDir(), "game")
	require.NoError(t, exec.Command(browser.Command(t), "new", content).Run())
	return content
}

func TestTheStarterGameIsPlayedFromItsFile(t *testing.T) {
	p := browser.Serve(t, browser.Build(t, starter(t))).Open("#/")
	p.Audit("own-home")
	p.Go("#/new/lantern")
	p.Audit("own-new")
	p.Type("Name", "Wren")
	p.Tap("Create")
	p.Enter("Might", "13")
	p.SeeValue("Hit points", "7")
	p.Tap("Dismiss")
	p.Run("scrollTo(0, 0)")
	p.Audit("own-sheet")
	assert.Subset(t, p.Names(), []string{"Bonus 1", "Roll Might 65%", "Tired"})
	p.Tap("Take damage")
	p.Enter("Amount", "3")
	p.SeeValue("Hit points", "5")
	p.Tap("Dismiss", "Bonus 1")
	p.See("(13 - 10) / 2 = 1")
	p.Audit("own-why")
	p.Tap("Close", "Add gear")
	p.Audit("own-row")
	p.Tap("Remove", "Dismiss")
	p.Run("scrollTo(0, 720)")
	p.Audit("own-gear")

	p.Go("rules/basics/")
	p.Type("Might", "18")
	p.SeeIn(".calculator-result", "Bonus 4")
	p.Go("rules/bestiary/slate-crab/")
	p.Tap("Add to fight")
	p.See("Slate crab joins the fight")
	p.Audit("own-foe")
	p.Go("#/fight")
	p.See("9/9")
	p.Tap("Add foes", "Wick moth", "Open the page", "Add to fight", "Open the fight", "Begin")
	p.See("3/3")
	p.Audit("own-fight")
	p.Tap("Edit Wick moth")
	p.Audit("own-fighter")
	p.Go("#/lantern/foes")
	p.Tap("Sort and filter")
	p.Audit("own-foes")

	p.Go("search/?q=wren")
	p.SeeIn("main li", "Your character")
	p.Go("search/?q=slate+crab")
	assert.Equal(t, "Slate crab", p.Text(`main ol[data-query] > li a`))
}

func TestAnOpenSheetFollowsItsFile(t *testing.T) {
	t.Parallel()
	content := starter(t)
	name, draft := filepath.Join(content, "tableside.yaml"), filepath.Join(content, ".draft")
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	rewrite := func(pairs ...string) {
		require.NoError(t, os.WriteFile(draft, []byte(strings.NewReplacer(pairs...).Replace(string(text))), 0o644))
		require.NoError(t, os.Rename(draft, name))
	}
	server := browser.Start(t, "serve", "--content", content, "--addr", "127.0.0.1:0")
	host := browser.Serve(t, t.TempDir())
	forward(host, server.Address)
	p := host.Open("/#/new/lantern")
	p.Tap("Create")
	p.Enter("Wits", "17")

	rewrite("@might - 10", "@mihgt - 10")
	above, _, _ := strings.Cut(string(text), "@might - 10")
	line := 1 + strings.Count(above, "\n")
	p.SeeIn("pre[role=alert]", fmt.Sprintf("tableside.yaml:%d: there is no “@mihgt” on this sheet; did you mean “@might”?", line))
	rewrite("wits: {label: Wits", "cunning: {label: Cunning", "@wits", "@cunning")
	p.See("No longer on this sheet")
	rewrite("wits: {label: Wits", "cunning: {was: wits, label: Cunning", "@wits", "@cunning")
	p.SeeValue("Cunning", "17")
}

func TestAnAuthorsWordsAreTextEverywhere(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x id=leak>&amp;`
	p := browser.Serve(t, browser.Rulebook(t, map[string]string{
		"tableside.yaml": strings.ReplaceAll(`
id: a
title: T~
sheets:
  b:
    label: S~
    hint: ~~
    pages: foes/
    fields:
      hp: {label: H~, type: meter, start: 3, group: G~, hint: ~~}
      kind: {label: K~, type: choice, options: {O~: 1}}
      twice: {label: F~, formula: "@kind * 2"}
      gear: {label: L~, type: list, start: [R~], columns: {name: {label: C~, type: text}}}
    rolls: {try: {label: D~, dice: "d6: 1-3 <u>, 4+ High"}}
fight: {conditions: [P~]}`, "~", markup),
		"foes/rat.md": "---\ntitle: N" + markup + "\nhp: 2\n---\n{{calculator a/b}}",
	})).Open("#/new/a")
	shows := func(marks ...string) {
		t.Helper()
		for _, mark := range marks {
			p.Wait(fmt.Sprintf("document.body.textContent.includes(%q)", mark+markup))
		}
		assert.False(t, browser.Eval[bool](p, `!!document.querySelector("#leak, u")`))
	}
	shows("T", "S", "O")
	p.Type("Name", "Wren")
	p.Tap("Create", "D"+markup, "F"+markup)
	shows("H", "G", "K", "L", "R", "D")
	p.Go("rules/foes/rat/")
	p.Tap("Add to fight")
	p.See("joins the fight")
	shows("S", "K", "O", "F")
	p.Tap("Open the fight", "Edit N"+markup)
	shows("N", "P")
	p.Go("search/?q=wren")
	shows("O")
}
