package combat

import "github.com/tableside/tableside/wasm/internal/app/ui"

// A Remote lets a player act in the GM's fight from their own phone. All of it runs on the GM's.
type Remote struct {
	// Scene shows a fight as it stands.
	Scene func(v *ui.View, fight string) Scene
	// Offers lists what the acting character can do, and last the way out, such as ending the turn.
	// It returns the aim too, which it may have filled in or cut down.
	Offers func(v *ui.View, fight string, aim Aiming) (Aiming, []Offer)
	// Play carries out one of those offers.
	Play func(tx *ui.Tx, fight string, aim Aiming, offer string) error
}

// A Scene is a fight's fighters, in order. The one who is Acting may be a player's character, by its id.
type Scene struct {
	Round    int
	Fighters []Fighter
	// InOrder says that they act in that order, and not side by side.
	InOrder bool
}

// Aiming is what a player has tapped before choosing an action.
type Aiming struct {
	// Targets has the latest last. Most is how many can be chosen at once.
	Targets []string `json:"targets,omitempty"`
	Most    int      `json:"most,omitempty"`
	// On holds the ids of the offers that are switched on.
	On []string `json:"on,omitempty"`
}

// An Offer is a button on a player's phone.
type Offer struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Notes hold its chance and cost.
	Notes   []string `json:"notes,omitempty"`
	Refusal string   `json:"refusal,omitempty"`
	// Switch marks one that changes the others, such as preparing, and is not played itself.
	Switch bool `json:"switch,omitempty"`
}
