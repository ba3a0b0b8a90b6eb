package ui

import (
	"encoding/json"
	"hash/crc32"
	"reflect"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
)

// Opened names a screen's one open panel. It holds only ids, so the panel is always drawn from the records as they stand.
type Opened struct {
	// Name is empty while none is open. Who and What say which things it is about.
	Name string `json:"name"`
	Who  string `json:"who,omitempty"`
	What string `json:"what,omitempty"`
	// Draft is set by a Local's Open, and names what is being filled in.
	Draft string `json:"draft,omitempty"`
}

// OpenPanel is the screen's open panel: OpenPanel.Becomes opens one in place of any other, and OpenPanel.Reset closes it.
var OpenPanel = Local[Opened]{Name: "panel"}

// Closing is an action that also closes the panel.
func Closing(action Action) Action {
	return func(tx *Tx) error {
		*OpenPanel.Edit(tx) = Opened{}
		return action(tx)
	}
}

// Panel is a passing task, such as picking an item, for a Page's Dock.
// It takes the focus as it opens, and Escape or Back dismisses it.
func (v *View) Panel(heading string, dismiss Action, children ...g.Node) g.Node {
	return v.panel(heading, v.OnTapAnytime("close", dismiss), children...)
}

func (v *View) panel(heading string, onDismiss g.Node, children ...g.Node) g.Node {
	return h.Section(h.ID(widget.When(v.isBeside(), "beside-")+"panel"), h.Class("card on stack panel"), h.Aria("label", heading), h.TabIndex("-1"), h.Data("focus", ""),
		h.Div(h.Class("row"),
			h.H2(h.Class("grow"), g.Text(heading)),
			h.Button(h.Type("button"), h.Data("escape", ""), onDismiss, widget.CloseIcon.Named(words.T("Close"))),
		),
		g.Group(children),
	)
}

// InPanel is the draft of the panel that Open has opened. It Lasts.
func (l *Local[T]) InPanel(scope Scope) *Local[T] {
	open := OpenPanel.Get(scope)
	return &Local[T]{Name: widget.Classes(l.Name, open.Who, open.Draft), Lasts: true, shared: l.initial()}
}

// Open opens a panel on a draft that starts as a value, or takes up the one that was left half done.
// A draft of a value that has since changed is not taken up: saving it would undo that change.
func (l *Local[T]) Open(tx *Tx, panel Opened, from T) error {
	text, err := json.Marshal(from)
	panel.Draft = strconv.FormatUint(uint64(crc32.ChecksumIEEE(text)), 36)
	*OpenPanel.Edit(tx) = panel
	if draft := l.InPanel(tx); reflect.DeepEqual(draft.Get(tx), *l.initial()) {
		*draft.Edit(tx), tx.onlyOpened = from, true
	}
	return err
}
