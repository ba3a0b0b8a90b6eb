package sheet

import (
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// A Task is something left to do on a sheet: a pick that is unmade, or a check that fails.
type Task struct {
	// Field is nil for a check.
	Field *Field
	Named
	// Missing counts the rows or the choice that are wanted. It is negative for too many.
	Missing      int
	Text, Detail string
}

// Missing counts the rows that a list lacks, or is 1 for a choice that is wanted and unmade. It is negative for too many rows.
func (r *Reading) Missing(f *Field) int {
	wanted, err := 1, error(nil)
	if f.Picks != nil {
		wanted, err = r.Value(f.Picks)
	}
	switch {
	case err != nil:
	case f.Type == List && f.Picks != nil:
		return max(wanted, 0) - len(r.Rows(f))
	case f.Type == Choice && f.source != nil:
		return oneIf(wanted > 0 && r.Chosen(f) == nil && len(r.Suited(f)) > 0)
	}
	return 0
}

// Tasks lists what is left to do, the choices first, since the rest often depends on them.
func (r *Reading) Tasks() []Task {
	var choices, lists, checks []Task
	for _, f := range r.sheet.Fields {
		task := Task{Field: f, Named: f.Named, Missing: r.Missing(f)}
		switch {
		case task.Missing == 0 || !r.Shows(f.Named):
		case f.Type == Choice:
			task.Text = words.T("Choose: {field}", "field", f.Label)
			choices = append(choices, task)
		case task.Missing > 0:
			task.Text = words.N(task.Missing, "Choose {count} more: {field}", "Choose {count} more: {field}", "field", f.Label)
			lists = append(lists, task)
		default:
			task.Text = words.N(-task.Missing, "{count} too many: {field}", "{count} too many: {field}", "field", f.Label)
			lists = append(lists, task)
		}
	}
	for _, check := range r.sheet.Checks {
		if !r.Shows(check.Named) {
			continue
		} else if n, err := r.Value(check.Needs); err != nil {
			checks = append(checks, Task{Named: check.Named, Text: words.Sentence(cause{check.Label, err})})
		} else if n <= 0 {
			checks = append(checks, Task{Named: check.Named, Text: check.Label, Detail: strings.Join(r.reasons(check.Needs), "; ")})
		}
	}
	return append(append(choices, lists...), checks...)
}
