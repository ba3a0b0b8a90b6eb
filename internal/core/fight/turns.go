package fight

import "slices"

// Actor is whose turn it is. It is nil before and after the fight, and when a round is due to start.
func (f *Fight) Actor() *Fighter {
	if !f.Begun() || f.Result != nil || f.halted() {
		return nil
	}
	return f.turnHolder()
}

// turnHolder is Actor for a fight that is known to be going on.
func (f *Fight) turnHolder() *Fighter {
	if who := f.Fighter(f.Turn); who != nil && (!f.order.OneAction || who.Status() != Out) {
		return who
	}
	return f.nextUp()
}

// halted reports whether no one at all can have a turn.
func (f *Fight) halted() bool {
	if f.order.OneAction {
		return !f.Contested()
	}
	return f.Turn == "" && !slices.ContainsFunc(f.Fighters, func(who *Fighter) bool { return who.Status() != Out })
}

// nextUp is the first who has yet to act this round. A side that has had its turn does not get it back.
func (f *Fight) nextUp() *Fighter {
	waiting := func(foes bool) *Fighter {
		for _, who := range f.Fighters {
			if !who.Acted && (who.Foe == foes || !f.order.BySide) && who.Status() != Out {
				return who
			}
		}
		return nil
	}
	next := waiting(f.FoesUp)
	if next == nil && f.order.BySide && f.FoesUp == f.FoesFirst {
		return waiting(!f.FoesUp)
	}
	return next
}

func (f *Fight) giveTurn(who *Fighter) {
	f.Turn, who.Acted = who.ID, false
	if f.Turns++; f.order.TurnGiven != nil {
		f.order.TurnGiven(f, who)
		who.Started = true
	}
}

// advance gives the turn to the next who can use it, through the start of a new round if that is allowed.
func (f *Fight) advance(mayStartRound bool) {
	for f.Turn = ""; !f.halted(); f.Turn = "" {
		next := f.nextUp()
		if next == nil && !mayStartRound {
			return
		} else if next == nil {
			f.startRound()
			continue
		}
		f.FoesUp = next.Foe && f.order.BySide
		if f.giveTurn(next); f.order.StartTurn == nil || f.order.StartTurn(f, next) {
			return
		}
		f.endTurn(next)
	}
}

func (f *Fight) startRound() {
	f.Round, f.FoesFirst = min(f.Round+1, MaxRound), false
	f.Tell(Event{Kind: RoundBegan, Number: f.Round, Aside: true})
	f.Absent = slices.DeleteFunc(f.Absent, func(seat *Seat) bool { return !seat.Missing })
	for _, seat := range f.Seats {
		seat.Acted, seat.Started = false, false
	}
	for _, seat := range f.Absent {
		seat.Acted, seat.Started = false, false
	}
	if f.order.StartRound != nil {
		f.order.StartRound(f)
	}
	f.FoesUp = f.FoesFirst
}

// endTurn counts down the fighter's timed conditions.
func (f *Fight) endTurn(who *Fighter) {
	if who.Acted = true; f.order.EndTurn != nil {
		f.order.EndTurn(f, who)
	}
	for i := len(who.Conditions) - 1; i >= 0; i-- {
		switch condition := &who.Conditions[i]; {
		case condition.Turns > 1:
			condition.Turns--
		case condition.Turns == 1:
			f.Tell(Event{Kind: ConditionEnded, Actor: who.Who(), Action: condition.Name, Aside: true})
			f.Mark(who, *condition, false)
		}
	}
}

// rollInitiative rolls for everyone who has none, the party first.
func (f *Fight) rollInitiative() error {
	if f.order.Initiative == nil || !slices.ContainsFunc(f.Fighters, func(who *Fighter) bool { return who.Initiative == nil }) {
		return nil
	}
	event := Event{Kind: InitiativeRolled}
	for _, who := range slices.Concat(f.Side(false), f.Side(true)) {
		if who.Initiative != nil {
			continue
		}
		total, rolled, err := f.order.Initiative(f, who)
		if err != nil {
			return err
		}
		if total != nil {
			rolled.Label = who.Name
			if who.Initiative = total; !f.Quiet {
				event.Steps = append(event.Steps, rolled)
			}
			f.placeByInitiative(who)
		}
	}
	if event.Steps != nil {
		f.Tell(event)
	}
	return nil
}

// placeByInitiative moves a fighter ahead of only those who are behind, so that an order set by hand stays as it is.
func (f *Fight) placeByInitiative(who *Fighter) {
	others := slices.DeleteFunc(f.Fighters, func(other *Fighter) bool { return other == who })
	place := len(others)
	for place > 0 && f.goesBefore(who, others[place-1]) {
		place--
	}
	f.reseat(slices.Insert(others, place, who))
}

func (f *Fight) goesBefore(who, other *Fighter) bool {
	switch {
	case other.Initiative == nil || who.Initiative == nil:
		return who.Initiative != nil
	case *who.Initiative == *other.Initiative && f.order.Tiebreak != nil:
		return f.order.Tiebreak(who) > f.order.Tiebreak(other)
	}
	return *who.Initiative > *other.Initiative
}

// reseat saves a new order. The seats of those who are gone follow it.
func (f *Fight) reseat(fighters []*Fighter) {
	seats := make([]*Seat, len(fighters))
	for i, who := range fighters {
		seats[i] = who.Seat
	}
	gone := slices.DeleteFunc(slices.Clone(f.Seats), func(seat *Seat) bool { return slices.Contains(seats, seat) })
	f.Fighters, f.Seats = fighters, slices.Concat(seats, gone)
}
