package e2e

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestTheStarterGameIsPlayedFromItsFile(t *testing.T) {
	content := filepath.Join(t.TempDir(), "game")
	require.NoError(t, exec.Command(browser.Command(t), "new", content).Run())
	p := browser.Serve(t, browser.Build(t, content)).Open("#/")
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
	p.Tap("Add foes", "Wick moth", "Add to fight", "Open the fight", "Begin")
	p.See("3/3")
	p.Audit("own-fight")
	p.Tap("Edit Wick moth")
	p.Audit("own-fighter")
	p.Go("#/lantern/foes")
	p.Tap("Sort and filter")
	p.Audit("own-foes")
}
