// Package savetest stands in for the browser's storage.
package savetest

import "errors"

// Storage keeps text in memory, and can be made to fail.
type Storage struct {
	Texts map[string]string
	// Quota, if not zero, is the most characters that it holds.
	Quota int
	// Refuse, if set, is asked before each write.
	Refuse func(key string) error
	// Unreadable, if set, is what every read fails with.
	Unreadable error
	// BytesRead counts what Get has given.
	BytesRead int
}

// New returns an empty Storage.
func New() *Storage { return &Storage{Texts: map[string]string{}} }

// Starts gives every key, and the start of its text.
func (s *Storage) Starts(length int) (map[string]string, error) {
	if s.Unreadable != nil {
		return nil, s.Unreadable
	}
	starts := map[string]string{}
	for key, text := range s.Texts {
		starts[key] = text[:min(len(text), length)]
	}
	return starts, nil
}

// Get reads a key.
func (s *Storage) Get(key string) (string, error) {
	if s.Unreadable != nil {
		return "", s.Unreadable
	}
	s.BytesRead += len(s.Texts[key])
	return s.Texts[key], nil
}

// Set writes a key, or removes it if the text is empty.
func (s *Storage) Set(key, text string) error {
	if s.Refuse != nil {
		if err := s.Refuse(key); err != nil {
			return err
		}
	}
	switch growth := len(text) - len(s.Texts[key]); {
	case text == "":
		delete(s.Texts, key)
	case s.Quota > 0 && growth > 0 && s.Size()+growth > s.Quota:
		return errors.New("storage is full")
	default:
		s.Texts[key] = text
	}
	return nil
}

// Size counts the characters held.
func (s *Storage) Size() int {
	size := 0
	for _, text := range s.Texts {
		size += len(text)
	}
	return size
}
