package languages

import (
	"sync"

	"github.com/tableside/tableside/internal/base/words"
)

// inUse guards the language of the process. Any number of builds may share English; one in another language has the process to itself.
var inUse sync.RWMutex

// Speak runs a part of a build in a language, which is nil for English. Calls must not be nested.
func Speak(language *words.Language, run func() error) error {
	if language == nil {
		inUse.RLock()
		defer inUse.RUnlock()
		return run()
	}
	inUse.Lock()
	defer inUse.Unlock()
	defer words.Use(words.Use(language))
	return run()
}
