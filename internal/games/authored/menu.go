package authored

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
)

// movesAtOnce is how many of an actor's buttons fit under the fighters.
const movesAtOnce = 5

// The pages of the menu. Any other is the key of a move, whose questions it asks.
const allMovesPage, damagePage, amountOption = "moves", "damage", "amount"

// A turn is what a menu is drawn from.
type turn struct {
	*battle
	fight *fight.Fight
	actor *fight.Fighter
	// aimed holds those who are tapped, the latest last.
	aimed []*fight.Fighter
	plan  fight.Plan
	// named is the target whose name stands above the buttons, if any does.
	named *fight.Fighter
	// chips are the questions that stand beside the buttons, and so need no page.
	chips []*sheet.Field
}

func (b *battle) Menu(f *fight.Fight, actor *fight.Fighter, aimed []*fight.Fighter, plan fight.Plan) fight.Menu {
	t := &turn{battle: b, fight: f, actor: actor, aimed: aimed, plan: plan}
	menu := fight.Menu{MostTargets: 1, StaysOpen: true, OnlyTapped: true}
	var shown []*option
	if actor != nil {
		shown, menu.ActedAt, menu.Pending = t.shown(), f.LastActed(actor.ID), b.saved.Rolled > 0
	}
	if menu.Pending && len(actor.Targets) > 0 && f.Fighter(actor.Targets[0]) != nil {
		t.aimed = []*fight.Fighter{f.Fighter(actor.Targets[0])}
	} else if !menu.Pending && slices.ContainsFunc(shown, func(o *option) bool { return o.Targets == sheet.ManyTargets && o.Possible(nil) }) {
		menu.MostTargets = MostFighters
	}
	t.aimed = t.aimed[max(len(t.aimed)-menu.MostTargets, 0):]
	menu.Targets = fight.IDs(t.aimed)
	at := slices.IndexFunc(shown, func(o *option) bool { return o.key == plan.Page })
	switch {
	case plan.Page == damagePage && len(t.aimed) > 0:
		t.damageForm(&menu)
	case actor == nil:
		menu.Add(fight.Flowing, t.lastOffers()...)
	case at >= 0:
		t.questions(&menu, shown[at])
	case plan.Page == allMovesPage:
		menu.Panel, menu.Heading = true, actor.Name
		menu.Add(fight.Compact, t.chipsFor(shown)...)
		menu.Add(fight.Actions, t.offers(shown)...)
	default:
		t.firstPage(&menu, shown)
	}
	return menu
}

// shown lists what the actor can do now. One who is down has only the moves for that, and one who is out has none.
func (t *turn) shown() []*option {
	status := t.actor.Status()
	return slices.DeleteFunc(slices.Clone(BodyOf(t.actor).options()), func(o *option) bool {
		return status == fight.Out || isForTheDown(o.Move) != (status == fight.Dying) || !o.Shows()
	})
}

// suitsAFight reports a move that stands at hand, and not under More.
func suitsAFight(o *option) bool { return o.Offered != "" || o.Targets != "" }

// atHand picks the moves for the first page. Those that suit the tapped targets best come first.
func (t *turn) atHand(shown []*option) []*option {
	atHand := slices.DeleteFunc(slices.Clone(shown), func(o *option) bool { return !suitsAFight(o) })
	if len(atHand) == 0 {
		atHand = shown
	} else if len(atHand) > movesAtOnce {
		// What has run out, such as a spell with no slot, gives way to what has not.
		possible := slices.DeleteFunc(slices.Clone(atHand), func(o *option) bool { return o.Ask == nil && o.Targets != "" && !t.isPossible(o) })
		if len(possible) > 0 {
			atHand = possible
		}
	}
	slices.SortStableFunc(atHand, func(a, b *option) int { return t.misfit(a) - t.misfit(b) })
	if len(atHand) > movesAtOnce+1 || len(atHand) < len(shown) {
		return atHand[:min(len(atHand), movesAtOnce)]
	}
	return atHand
}

// misfit counts the ways in which a move does not suit several targets, or a friend who was tapped last.
func (t *turn) misfit(o *option) (count int) {
	if len(t.aimed) > 1 && !t.takesSeveral(o) {
		count++
	}
	if len(t.aimed) > 0 && !o.Friendly && t.aimed[len(t.aimed)-1].Foe == t.actor.Foe {
		count++
	}
	return count
}

func (t *turn) takesSeveral(o *option) bool { return o.Targets != "" && len(t.targetsOf(o)) > 1 }

func (t *turn) firstPage(menu *fight.Menu, shown []*option) {
	atHand, hasMoves := t.atHand(shown), slices.ContainsFunc(shown, suitsAFight)
	if hasMoves && len(t.aimed) > 1 {
		menu.Heading = words.N(len(t.aimed), "{count} target", "{count} targets")
	} else if hasMoves && len(t.aimed) > 0 && t.actor.Status() != fight.Dying {
		menu.Heading = against(t.aimed[0])
	}
	if chips := t.chipsFor(atHand); !t.actor.Foe && menu.Heading != "" && len(chips) <= 2 {
		menu.Add(fight.BesideHeading, chips...)
	} else {
		menu.Add(fight.Compact, chips...)
	}
	menu.Add(fight.Flowing, t.revisions()...)
	t.addDealOffers(menu)
	if hasMoves {
		t.addMoves(menu, atHand)
	} else {
		menu.Add(fight.Flowing, t.offers(atHand)...)
	}
	last := t.lastOffers()
	if len(atHand) < len(shown) {
		last = slices.Insert(last, 0, fight.Offer{Key: allMovesPage, Label: words.T("More"), Opens: allMovesPage})
	}
	menu.Add(fight.Flowing, last...)
}

func against(who *fight.Fighter) string { return words.T("Against {names}", "names", who.Name) }

// addMoves gives a whole line to the main move, or to each that takes several targets. The rest stand in columns, under the name of their target.
func (t *turn) addMoves(menu *fight.Menu, options []*option) {
	if len(t.aimed) > 0 {
		t.named = t.aimed[len(t.aimed)-1]
	}
	var narrow []fight.Offer
	for i, o := range options {
		offer := t.offer(o)
		offer.Primary = i == 0 && !menu.Pending && offer.Refusal == ""
		if t.takesSeveral(o) || i == 0 && len(options) != 2 && len(t.aimed) < 2 {
			menu.Add(fight.Flowing, offer)
		} else {
			narrow = append(narrow, offer)
		}
	}
	if len(t.aimed) > 1 && narrow != nil {
		menu.Hint(against(t.named))
	}
	menu.Add(fight.Actions, narrow...)
}

func (t *turn) isPossible(o *option) bool {
	targets := t.targetsOf(o)
	return len(targets) == 0 || o.Possible(BodyOf(targets[0]).Body)
}

func (t *turn) lastOffers() (last []fight.Offer) {
	if len(t.aimed) > 0 {
		last = append(last, fight.Offer{Key: damagePage, Label: words.T("Damage"), Opens: damagePage, Focus: words.T("Amount"), GMOnly: true})
	}
	if !t.fight.Begun() {
		last = append(last, fight.Offer{Key: "begin", Label: words.T("Begin"), Primary: true, Command: fight.Command{Do: fight.StartRound}})
	}
	if t.actor == nil {
		return last
	}
	if last = append(last, fight.EndTurnOffer(t.actor)); !t.HasInitiative() {
		last = append(last, fight.Offer{Key: "end side", Label: words.T("End side’s turn"), GMOnly: true, Command: fight.Command{Do: fight.EndSide, Actor: t.actor.ID}})
	}
	return last
}

// addDealOffers offers a plain total as damage, to one target after another.
func (t *turn) addDealOffers(menu *fight.Menu) {
	if !menu.Pending || len(t.aimed) == 0 {
		return
	}
	target, rolled := t.aimed[0], t.saved.Rolled
	if slices.Contains(t.saved.Dealt, target.ID) {
		menu.Hint(words.T("Tap another target to deal the {amount} to them too.", "amount", rolled))
		return
	}
	deal := func(key, label string, amount int) fight.Offer {
		return fight.Offer{Key: key + " " + target.ID, Label: label, Primary: amount == rolled, Command: fight.Command{
			Do: fight.Act, Actor: t.actor.ID, Action: hurtAction, Targets: []string{target.ID}, Number: amount,
		}}
	}
	half, double := deal("half", words.In("damage", "Half"), rolled/2), deal("double", words.In("damage", "Double"), min(2*rolled, sheet.Largest))
	half.Notes, double.Notes = []string{strconv.Itoa(half.Command.Number)}, []string{strconv.Itoa(double.Command.Number)}
	menu.Add(fight.Flowing, deal("deal", words.T("Deal {amount} to {name}", "amount", rolled, "name", target.Name), rolled), half, double)
}

// revisions offers the ways to change the latest result.
func (t *turn) revisions() (offers []fight.Offer) {
	last := t.saved.Last
	a, targets := t.lastAttempt(t.fight, t.actor)
	if a == nil {
		return nil
	}
	for _, r := range a.Revisions(&last.Result, bodiesOf(targets)) {
		offer := fight.Offer{Key: revisePrefix + r.ID, Label: r.Label, Command: fight.Command{Do: fight.Act, Actor: t.actor.ID, Action: revisePrefix + r.ID, Targets: last.Targets}}
		if r.Chance.Known() {
			offer.Notes = []string{strings.Join(r.Chance.Parts(), " · ")}
		}
		offers = append(offers, offer)
	}
	return offers
}

// targetsOf picks a move's among those who are aimed at. A friendly one takes only friends, and failing those, its maker.
func (t *turn) targetsOf(o *option) []*fight.Fighter {
	targets := t.aimed
	if o.Friendly {
		if targets = slices.DeleteFunc(slices.Clone(targets), func(who *fight.Fighter) bool { return who.Foe != t.actor.Foe }); len(targets) == 0 {
			return []*fight.Fighter{t.actor}
		}
	}
	if o.Targets == sheet.ManyTargets {
		return targets
	}
	return targets[max(len(targets)-1, 0):]
}

// readsTarget reports a move that is made against someone. A plain roll is, if the target answers one of its questions.
func (o *option) readsTarget() bool {
	return o.Targets != "" || slices.ContainsFunc(o.Ask, func(asked *sheet.Field) bool { return asked.Target != nil })
}

// bodies gives those of the targets that a move reads or affects.
func (o *option) bodies(targets []*fight.Fighter) []*move.Body {
	if !o.readsTarget() {
		return nil
	}
	return bodiesOf(targets)
}

func bodiesOf(fighters []*fight.Fighter) []*move.Body {
	bodies := make([]*move.Body, len(fighters))
	for i, who := range fighters {
		bodies[i] = BodyOf(who).Body
	}
	return bodies
}

func (t *turn) offers(options []*option) []fight.Offer {
	offers := make([]fight.Offer, len(options))
	for i, o := range options {
		offers[i] = t.offer(o)
	}
	return offers
}

// offer is a move's button. It opens the move's questions, unless the target and the chips answer them all.
func (t *turn) offer(o *option) fight.Offer {
	targets := t.targetsOf(o)
	offer := fight.Offer{Key: o.key, Label: o.label, Command: fight.Command{Do: fight.Act, Actor: t.actor.ID, Action: o.key, Targets: fight.IDs(targets), Options: fight.Options{}}}
	bodies := o.bodies(targets)
	open := o.TargetQuestions(bodies)
	knowsTarget := len(open) == 0
	for _, asked := range o.Ask {
		if key := o.optionKey(asked); t.hasChip(asked) {
			if offer.Spends = append(offer.Spends, key); t.plan.Options[key] != "" {
				offer.Command.Options[key] = t.plan.Options[key]
			}
		} else if !isAnswered(asked, bodies) && !asked.Hidden {
			open = append(open, asked)
		}
	}
	a := o.answered(offer.Command.Options)
	if knowsTarget {
		offer.Notes = t.notes(a, o, targets)
	}
	switch {
	case o.Targets != "" && len(targets) == 0:
		return offer.RefusedBy(words.Error("tap a target first"))
	case len(open) == 0:
		return offer.RefusedBy(allowedAgainst(a, bodies))
	case !o.Rolls():
		offer.Focus = open[0].Label
	}
	offer.Opens, offer.Command, offer.Spends = o.key, fight.Command{}, nil
	return offer
}

func allowedAgainst(a *move.Attempt, targets []*move.Body) error {
	if len(targets) == 0 {
		return a.Allowed(nil)
	}
	for _, target := range targets {
		if err := a.Allowed(target); err != nil {
			return err
		}
	}
	return nil
}

// notes gives a move's chances against each target, with one line for all who have the same.
func (t *turn) notes(a *move.Attempt, o *option, targets []*fight.Fighter) (notes []string) {
	bodies := o.bodies(targets)
	if len(bodies) == 0 {
		bodies = []*move.Body{nil}
	}
	names := map[string][]string{}
	for _, target := range bodies {
		note := t.chanceNote(a, target)
		if names[note] == nil {
			notes = append(notes, note)
		}
		if names[note] = append(names[note], ""); target != nil {
			names[note][len(names[note])-1] = target.Name
		}
	}
	for i, note := range notes {
		if o.Targets != "" && len(targets) > 0 && (len(targets) > 1 || targets[0] != t.named) {
			notes[i] = words.Labelled(words.Tally(names[note]), note)
		}
	}
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

// chanceNote gives the chances of a move that has any to tell, and otherwise its dice.
func (t *turn) chanceNote(a *move.Attempt, target *move.Body) string {
	preview, err := a.Preview(target)
	if err != nil {
		return sheet.Dash
	} else if preview.Key == "" {
		return preview.Dice()
	}
	chance := t.Odds.Chance(preview, sheet.ChanceBudget)
	if chance.Mean != nil {
		return preview.Dice()
	}
	return strings.Join(chance.Parts(), " · ")
}

func (t *turn) damageForm(menu *fight.Menu) {
	target, amount := t.aimed[len(t.aimed)-1], t.saved.Rolled
	if t.plan.Options[amountOption] != "" {
		amount = t.plan.Options.Number(amountOption, 0, sheet.Largest)
	}
	change := func(action, label string) fight.Offer {
		return fight.Offer{Key: action, Label: label, Primary: action == hurtAction, GMOnly: true, Spends: []string{amountOption}, Command: fight.Command{
			Do: fight.OutOfTurn, Actor: target.ID, Action: action, Targets: []string{target.ID}, Number: amount,
		}}
	}
	menu.Panel, menu.Heading, menu.MostTargets, menu.Targets = true, target.Name, 1, []string{target.ID}
	menu.Rows = []fight.Row{{
		Inputs: []fight.Input{{Option: amountOption, Label: words.T("Amount"), Value: strconv.Itoa(amount), Max: sheet.Largest, GMOnly: true}},
		Offers: []fight.Offer{change(healAction, words.T("Heal")), change(hurtAction, words.T("Deal damage"))},
	}}
}
