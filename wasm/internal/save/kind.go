package save

import (
	"encoding/json"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/deepcopy"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/picturefile"
	"github.com/tableside/tableside/wasm/internal/strictjson"
)

// A Kind declares one sort of record, whose data is a T.
type Kind[T any] struct {
	// Name is "GAME.NOUN", or a bare word for the app's own records. It never changes.
	Name string
	// Noun is what people call such a record, in lower case.
	Noun words.Message
	// Title points to the record's name, if it has one.
	Title func(*T) *string
	// Summary describes the record in a line.
	Summary func(*T) string
	// Screen, followed by a record's id, is the address that shows it.
	Screen string
	// Check refuses impossible values. It sees whatever is loaded, imported or about to be saved.
	Check func(*T) error
	// Needs lists the records that must travel with this one.
	Needs func(*T) []Key
	// Picture gives the one that the record shows, if any.
	Picture func(*T) picturefile.Picture
	// Facts puts a record in words, for comparing two versions. Without it they are compared by name and Summary.
	Facts func(*T) []Fact
	// Merge, if not nil, lets two phones' changes to a record be merged, and says what its fields are.
	Merge merge.Fields
	// Mend holds a merged value to the rules, as by keeping HP within its range. The sources are the values that were merged.
	Mend func(merged *T, sources []*T)
	// Shown gives the number that the user sees at a path, for a kind in which that is not always the stored one.
	Shown func(value *T, path []string) (number int, shown bool)
	// Sizes lists the texts and lists that have a limit. Check must leave those alone, or it would refuse a merge.
	Sizes func(*T) []Size
	// Rows points to the ids of the record's rows. Saving fills in any that is empty, or is an earlier row's too.
	Rows func(*T) []*string
	// Upgrades holds the kind's step from each version of the format that changed it.
	Upgrades map[int]Upgrade[T]
	// InCampaign makes each record part of one of its game's campaigns. All and Only then see the current one.
	InCampaign bool
	// Single marks a kind with one record in each campaign.
	Single bool
	// StartsEmpty lets two phones merge that record even if each made its own first.
	StartsEmpty bool
	// Material marks what a pack can hold. It is passed on whole, whatever else of the pack the receiver has.
	Material bool
	// Bin keeps a deleted record until it is restored or destroyed.
	Bin bool
	// Device marks what belongs to this phone, and so stays out of undo and backups.
	Device bool
}

// An Entry is a record's id and value.
type Entry[T any] struct {
	ID    string
	Value *T
}

// Key tells the entry from others in a list.
func (e Entry[T]) Key() string { return e.ID }

// A Reader is a Store, or a Change with its edits so far.
type Reader interface {
	value(key Key) any
	list(kind AnyKind) []*Record
	shelfFor(kind AnyKind) shelf
}

// A Writer is a Change, or something that embeds one.
type Writer interface {
	Reader
	change() *Change
}

// only is the id of a kind's record when there is just one.
const only = "only"

// Key is the key of the record with this id.
func (k *Kind[T]) Key(id string) Key { return Key(k.Name + "/" + id) }

// OnlyKey is the key of the kind's one record.
func (k *Kind[T]) OnlyKey(r Reader) Key { return k.Key(r.shelfFor(k).onlyID()) }

// Get returns a record, which the caller must not change.
func (k *Kind[T]) Get(r Reader, id string) (*T, bool) {
	value, found := r.value(k.Key(id)).(*T)
	return value, found
}

// All returns the kind's records, oldest first, which the caller must not change.
func (k *Kind[T]) All(r Reader) []Entry[T] {
	records := r.list(k)
	entries := make([]Entry[T], len(records))
	for i, record := range records {
		entries[i] = Entry[T]{record.ID, record.value.(*T)}
	}
	return entries
}

// Only returns the kind's one record, or a zero value, which the caller must not change.
func (k *Kind[T]) Only(r Reader) *T {
	if value, found := r.value(k.OnlyKey(r)).(*T); found {
		return value
	}
	return new(T)
}

// Edit returns a copy of a record to change in place. If the record is gone, the whole change fails.
func (k *Kind[T]) Edit(w Writer, id string) *T {
	c := w.change()
	if value := c.edit(k.Key(id)); value != nil {
		return value.(*T)
	}
	c.fault = words.Error("that {noun} is no longer here", "noun", k.Noun)
	return new(T)
}

// EditOnly is Edit for the kind's one record, which starts as a zero value.
func (k *Kind[T]) EditOnly(w Writer) *T {
	if c := w.change(); c.value(k.OnlyKey(c)) == nil {
		if draft := c.put(k, shelf{k.Name, c.campaignFor(k)}.onlyID(), new(T)); k.StartsEmpty {
			c.imply(draft)
		}
	}
	return k.Edit(w, w.shelfFor(k).onlyID())
}

// Add makes a record, and returns its id.
func (k *Kind[T]) Add(w Writer, value T) string {
	return w.change().put(k, NewID(), &value).ID
}

// AddOnce is Add for a record that has the same id on every phone which makes it on this occasion.
func (k *Kind[T]) AddOnce(w Writer, occasion string, value T) string {
	return w.change().put(k, digest(occasion), &value).ID
}

// Duplicate makes a copy of a record, and returns the copy's id.
func (k *Kind[T]) Duplicate(w Writer, id string) string {
	return k.Add(w, *deepcopy.Of(k.Edit(w, id)).(*T))
}

// Delete removes a record, to the bin if the kind has one.
func (k *Kind[T]) Delete(w Writer, id string) { w.change().Delete(k.Key(id)) }

// AnyKind is a *Kind of any type.
type AnyKind interface {
	describe() description
	decode(data json.RawMessage) (any, error)
	upgrade(from int, value any, history *merge.History, data []byte)
	fields() merge.Fields
	mend(value any, sources []*Record)
	shown(value any, path []string) (int, bool)
	sizesOf(value any) []Size
	rowsOf(value any) []*string
	factsOf(value any) []Fact
	check(value any) error
	nameOf(value any) *string
	summaryOf(value any) string
	needsOf(value any) []Key
	pictureOf(value any) picturefile.Picture
}

type description struct {
	name, screen                              string
	noun                                      words.Message
	bin, device, inCampaign, single, material bool
}

func (k *Kind[T]) describe() description {
	return description{k.Name, k.Screen, k.Noun, k.Bin, k.Device, k.InCampaign, k.Single, k.Material}
}

func (k *Kind[T]) fields() merge.Fields { return k.Merge }

func (k *Kind[T]) mend(value any, sources []*Record) {
	if k.Mend == nil {
		return
	}
	values := make([]*T, len(sources))
	for i, source := range sources {
		values[i] = source.value.(*T)
	}
	k.Mend(value.(*T), values)
}

func (k *Kind[T]) shown(value any, path []string) (int, bool) {
	if k.Shown == nil {
		return 0, false
	}
	return k.Shown(value.(*T), path)
}

func (k *Kind[T]) sizesOf(value any) []Size {
	if k.Sizes == nil {
		return nil
	}
	return k.Sizes(value.(*T))
}

func (k *Kind[T]) upgrade(from int, value any, history *merge.History, data []byte) {
	if step := k.Upgrades[from]; step != nil {
		step(value.(*T), history, data)
	}
}

func (k *Kind[T]) rowsOf(value any) []*string {
	if k.Rows == nil {
		return nil
	}
	return k.Rows(value.(*T))
}

func (k *Kind[T]) factsOf(value any) []Fact {
	if k.Facts == nil {
		return []Fact{{Label: words.T("In short"), Text: k.summaryOf(value)}}
	}
	return k.Facts(value.(*T))
}

func (k *Kind[T]) decode(data json.RawMessage) (any, error) {
	value := new(T)
	return value, strictjson.Decode(data, value)
}

func (k *Kind[T]) check(value any) error {
	if k.Check == nil {
		return nil
	}
	return k.Check(value.(*T))
}

func (k *Kind[T]) nameOf(value any) *string {
	if k.Title == nil {
		return nil
	}
	return k.Title(value.(*T))
}

func (k *Kind[T]) summaryOf(value any) string {
	if k.Summary == nil {
		return ""
	}
	return k.Summary(value.(*T))
}

func (k *Kind[T]) pictureOf(value any) picturefile.Picture {
	if k.Picture == nil {
		return picturefile.Picture{}
	}
	return k.Picture(value.(*T))
}

func (k *Kind[T]) needsOf(value any) []Key {
	if k.Needs == nil {
		return nil
	}
	return k.Needs(value.(*T))
}
