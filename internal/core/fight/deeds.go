package fight

// Deeds sum up one character's part in a fight.
type Deeds struct {
	Who
	Emblem string `json:"emblem,omitempty"`
	Dealt  int    `json:"dealt,omitempty"`
	Felled int    `json:"felled,omitempty"`
}

// Deeds goes through the log for each of the party.
func (f *Fight) Deeds() (all []Deeds) {
	replaced := map[int]bool{}
	for _, event := range f.Log {
		replaced[event.Replaces] = event.Replaces > 0
	}
	for _, who := range f.Side(false) {
		deeds := Deeds{Who: who.Who(), Emblem: who.Card(f, who).Emblem}
		for _, event := range f.Log {
			for _, effect := range event.Effects {
				if event.Actor.ID != who.ID || !effect.Target.Foe || effect.Kind != Harmed || replaced[event.Serial] {
					continue
				}
				if deeds.Dealt += effect.Amount; effect.Down != "" {
					deeds.Felled++
				}
			}
		}
		all = append(all, deeds)
	}
	return all
}
