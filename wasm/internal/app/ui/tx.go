package ui

import (
	"net/url"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/save"
)

// An Action is what a control does. Its error is shown to the user, and then nothing has changed.
type Action func(*Tx) error

// A Tx is one action in progress. It is a save.Writer.
type Tx struct {
	*save.Change
	Dice  *dice.Source
	Args  []string
	Query url.Values
	// Now is in Unix milliseconds.
	Now int64
	// Foreign marks the taking in of another phone's work, which is no step of undo here.
	Foreign bool

	session *Session
	locals  map[localKey]any
	reports []rules.Report
	logged  []rules.Report
	effects []Effect
	// address is where the action leads, and replaces says that Back should not return from there.
	address  string
	replaces bool
	// focus is the label of the field to move to.
	focus        string
	clearsResult bool
	switchedTo   string
	ifNotSaved   Action
	// onlyOpened says that the action has started a draft, in which there is nothing yet to lose.
	onlyOpened bool
	// choice is the label given to MakeUndoable.
	choice string
}

// Say shows a report in the tray. One with dice also goes in the roll log.
// An action's first report names its step of undo.
func (tx *Tx) Say(reports ...rules.Report) {
	tx.reports = append(tx.reports, reports...)
	for _, report := range reports {
		if report.HasDice() {
			tx.Log(report)
		}
	}
}

// Reports is what the action has said so far.
func (tx *Tx) Reports() []rules.Report { return tx.reports }

// IfNotSaved gives an action to run if this one succeeds, but its changes are then refused.
func (tx *Tx) IfNotSaved(action Action) { tx.ifNotSaved = action }

// Before reads the records as they were when the action began.
func (tx *Tx) Before() *save.Store { return tx.session.Store }

// Log puts a roll in the roll log without showing it in the tray.
func (tx *Tx) Log(report rules.Report) { tx.logged = append(tx.logged, report) }

// Note says one plain line.
func (tx *Tx) Note(text string) { tx.Say(rules.Report{Title: text}) }

// MakeUndoable lets Undo, if it comes next, take back what the action does to Locals. It is for a switch that looks like a move:
// otherwise Undo would take back the move before it.
func (tx *Tx) MakeUndoable(label string) { tx.choice = label }

// ClearResult takes away the result on show, which this action has outdated.
func (tx *Tx) ClearResult() { tx.clearsResult = true }

// Tell says a rule's report and passes on its refusal: return tx.Tell(rule(...)).
func (tx *Tx) Tell(report rules.Report, err error) error {
	tx.Say(report)
	return err
}

// Go moves to an address such as "#/dice", keeping the tray.
func (tx *Tx) Go(address string) {
	tx.address = tx.session.withCampaign(address)
	tx.Ask("go", tx.address)
}

// Replace is Go for leaving a screen that Back should not return to.
func (tx *Tx) Replace(address string) {
	tx.address, tx.replaces = tx.session.withCampaign(address), true
	tx.Ask("replace", tx.address)
}

// An Effect is something that only the browser can do. device.js lists them.
type Effect struct {
	Name string
	Args []string
}

// Ask has the browser do something once the action succeeds.
func (tx *Tx) Ask(name string, args ...string) { tx.effects = append(tx.effects, Effect{name, args}) }
