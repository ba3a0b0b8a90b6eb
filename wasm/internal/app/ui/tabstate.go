package ui

import (
	"encoding/json"
	"maps"
	"slices"
)

const (
	keptKey   = "work"
	draftsKey = "drafts"
	// draftsLimit, in bytes, keeps abandoned drafts from taking the records' room. The oldest go first.
	draftsLimit = 100_000
	// trailLength is how many screens back the top bar's arrow can lead.
	trailLength = 20
)

// tabState is the unsaved work that the tab's own storage carries through a reload or an update.
type tabState struct {
	// Locals is keyed by name and address, and the others by address.
	Locals   map[string]json.RawMessage    `json:"locals"`
	Problems map[string]map[string]problem `json:"problems"`
	Waiting  map[string]*run               `json:"waiting"`
	// Trail is the way that the user came, ending at this screen.
	Trail []string `json:"trail"`
}

func (s *Session) loadWork() {
	s.keptText, _ = s.Tab.Get(keptKey)
	err := json.Unmarshal([]byte(s.keptText), &s.tabState)
	if err != nil || s.tabState.Locals == nil || s.tabState.Problems == nil || s.tabState.Waiting == nil {
		s.tabState = tabState{Locals: map[string]json.RawMessage{}, Problems: map[string]map[string]problem{}, Waiting: map[string]*run{}}
	}
}

// keepWork gives up quietly: without the tab's storage, the work still lasts until a reload.
func (s *Session) keepWork() {
	maps.DeleteFunc(s.tabState.Problems, func(_ string, problems map[string]problem) bool { return len(problems) == 0 })
	if text, _ := json.Marshal(s.tabState); string(text) != s.keptText {
		s.keptText = string(text)
		_ = s.Tab.Set(keptKey, s.keptText)
	}
}

func (s *Session) setLocals(locals map[localKey]any) {
	for key, value := range locals {
		s.locals[key] = value
		if text := key.encode(value); text != nil {
			s.tabState.Locals[key.stored()] = text
		} else {
			delete(s.tabState.Locals, key.stored())
		}
	}
}

// keptLocal is a Local's value from before this page loaded, or nil. The tab's own comes before that of any other tab.
func (s *Session) keptLocal(key localKey) json.RawMessage {
	text := s.tabState.Locals[key.stored()]
	if text != nil || !key.lasts {
		return text
	}
	for _, draft := range s.drafts() {
		if draft.Name == key.stored() {
			return draft.Value
		}
	}
	return nil
}

// A storedDraft is the value of a Local that Lasts.
type storedDraft struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

// drafts are read afresh each time, since other tabs write them too. The latest is first.
func (s *Session) drafts() (all []storedDraft) {
	text, _ := s.Drafts.Get(draftsKey)
	_ = json.Unmarshal([]byte(text), &all) // Damaged drafts are no drafts.
	return all
}

// keepDrafts stores those of some Locals that last.
func (s *Session) keepDrafts(locals map[localKey]any) {
	for key, value := range locals {
		if key.lasts {
			s.keepDraft(key.stored(), key.encode(value))
		}
	}
}

// keepDraft stores a draft, or with no value removes it. It gives up quietly, as keepWork does.
func (s *Session) keepDraft(name string, value json.RawMessage) {
	old := s.drafts()
	var all []storedDraft
	if value != nil {
		all = append(all, storedDraft{name, value})
	}
	size := len(value)
	for _, draft := range old {
		if draft.Name == name {
			continue
		}
		if size += len(draft.Name) + len(draft.Value); size <= draftsLimit {
			all = append(all, draft)
		}
	}
	if all != nil {
		text, _ := json.Marshal(all) // Each value is JSON already.
		_ = s.Drafts.Set(draftsKey, string(text))
	} else if old != nil {
		_ = s.Drafts.Set(draftsKey, "")
	}
}

// follow adds an address to the trail. Coming back to an earlier one cuts off the loop.
func (k *tabState) follow(address string) {
	if at := slices.Index(k.Trail, address); at >= 0 {
		k.Trail = k.Trail[:at]
	}
	k.Trail = append(k.Trail[max(len(k.Trail)+1-trailLength, 0):], address)
}

// forgetLast takes a screen that is being replaced off the trail.
func (k *tabState) forgetLast() { k.Trail = k.Trail[:max(len(k.Trail)-1, 0)] }

// cameFrom is the screen before this one, or empty.
func (k *tabState) cameFrom() string {
	if len(k.Trail) < 2 {
		return ""
	}
	return k.Trail[len(k.Trail)-2]
}
