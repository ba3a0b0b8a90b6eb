package protocol

import (
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Move is a player's tap in a fight. The GM's phone finds the command that it stands for.
type Move struct {
	// Number rises with each move. Fight and Turn are those that it was made in.
	Number int        `json:"number"`
	Fight  string     `json:"fight,omitempty"`
	Turn   string     `json:"turn"`
	Plan   fight.Plan `json:"plan,omitzero"`
	Offer  string     `json:"offer"`
	// Gift asks instead for something to be handed over.
	Gift ruleset.Gift `json:"gift,omitzero"`
	// TakeBack asks instead for the player's last move to be undone.
	TakeBack bool `json:"takeBack,omitempty"`
	// OldAim is read from version 2 of the save format, and has no use.
	OldAim any `json:"aim,omitempty"`
	// Real says that the player rolls real dice, and Faces holds those so far.
	Real  bool  `json:"real,omitempty"`
	Faces []int `json:"faces,omitempty"`
}

// LootTurn stands for the Turn of a move that claims a drop, once its fight is over.
const LootTurn = "loot"

// A Reply says what came of a move. One that was played has neither a refusal nor dice that it is short of.
type Reply struct {
	Number  int            `json:"number"`
	Refusal string         `json:"refusal,omitempty"`
	Short   *dice.Shortage `json:"short,omitempty"`
}

// An Overview is the table as a player sees it.
type Overview struct {
	Name  string        `json:"name"`
	Game  string        `json:"game"`
	Facts []save.Fact   `json:"facts,omitempty"`
	Party []PartyMember `json:"party,omitempty"`
	// Refusals say what of the player's last state is not taken in.
	Refusals []string `json:"refusals,omitempty"`
}

// A PartyMember is someone else's character.
type PartyMember struct {
	ID         string   `json:"id,omitempty"`
	Name       string   `json:"name"`
	Note       string   `json:"note,omitempty"`
	Health     int      `json:"health,omitempty"`
	Most       int      `json:"most,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
}

// A ShownFight is the shown fight as one player may see it. Its menu is for the plan that they last Asked about.
type ShownFight struct {
	ID string `json:"id"`
	fight.View
	Asked fight.Plan `json:"asked,omitzero"`
}

// Received is the part of another phone's state that this one may store or act on.
type Received struct {
	// Records are those that could be read, and unread says why each other could not.
	Records []*save.Record
	Unread  map[save.Key]error
	// Shared are the campaign's shared sheets, which are not among the Records.
	Shared []*save.Record

	// A player names the characters that they have deleted, and those that their phone has lost or cannot open.
	Deleted, Lost []save.Key
	Move          *Move
	// Problems are the player's reasons for not taking in what the GM sends.
	Problems []string

	// The GM names the characters that the phone is to take over.
	Given []save.Key

	// state is what all this was read from.
	state mirror.State
}

// reread reads a record's text, unless this earlier offer, which may be nil, had the same.
func (o *Received) reread(store *save.Store, name, text string) (*save.Record, error) {
	if o != nil && o.state[name] == text {
		for _, record := range slices.Concat(o.Records, o.Shared) {
			if record.Key() == save.Key(name) {
				return record, nil
			}
		}
	}
	return store.ReadShared([]byte(text))
}

// Receive checks the records in a state, each of which stands under its key. One that is damaged spoils no other.
func (t *Connection) Receive(store *save.Store, from *Peer, state mirror.State) (*Received, error) {
	o := &Received{Unread: map[save.Key]error{}, state: state}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(state)), func(name string) bool { return !strings.Contains(name, "/") })
	var shared []save.AnyKind
	for _, game := range t.Games {
		shared = append(shared, game.Shared...)
	}
	// The GM also sends the house rules.
	if len(names) > MostCharacters+1+len(shared) {
		return nil, TooManyCharacters()
	}
	for _, name := range names {
		record, err := from.Offer.reread(store, name, state[name])
		if err == nil && (record.Key() != save.Key(name) || record.Binned != 0) {
			err = mirror.ErrDamaged
		}
		switch {
		case err != nil:
			o.Unread[save.Key(name)] = err
		case slices.ContainsFunc(shared, record.Is):
			o.Shared = append(o.Shared, record)
		default:
			o.Records = append(o.Records, record)
		}
	}
	return o, Decode(state, map[string]any{"deleted": &o.Deleted, "lost": &o.Lost, "move": &o.Move, "problems": &o.Problems, "given": &o.Given})
}

// TooManyCharacters is the refusal of more than one phone may seat.
func TooManyCharacters() error {
	return words.Error("a phone can bring at most {most} characters", "most", MostCharacters)
}

// UnreadReasons words why records could not be read.
func (o *Received) UnreadReasons(store *save.Store, held []save.Key) (reasons []string) {
	for _, key := range slices.Sorted(maps.Keys(o.Unread)) {
		// Only a character that the sender holds is named, since any key can be sent.
		name := words.T("a record")
		if here := store.Record(key); here != nil && slices.Contains(held, key) {
			name = here.Title()
		}
		reasons = append(reasons, words.PortableSentence(words.Error("{name} cannot be read: {why}", "name", name, "why", o.Unread[key])))
	}
	return reasons
}
