package e2e

import "testing"

func TestAGMsNotesAndTablesRollAndAreFound(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Go("#/notes")
	p.Type("Notes", "# The mine\nQuillon the foreman hides 3d6 meseta.")
	p.Tap("3d6")
	p.SeeIn("[role=status]", "3d6: ")
	p.Audit("notes")
	p.Tap("Your tables")
	p.Type("Name", "Woods")
	p.Type("Paste a list or a table", "d6\tFoe\n1-4\t2d4 goblins\n5-6\tTwo goblins, asleep")
	p.Tap("Add the table", "Roll d6")
	p.SeeIn("[role=status]", "goblins")
	p.Audit("own-table")

	p.Tap("Search the rules")
	p.Wait(`document.activeElement.type === "search"`)
	p.Press("cally")
	p.Within("dialog").Tap("Cally")
	p.SeeValue("HP", "11")
	p.Go("search/?q=quillon")
	p.Tap("Page of notes")
	p.See("The mine")
}
