package output

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// lock waits until no other build is using a folder, which it makes if need be. The system ends a killed build's lock.
func lock(ctx context.Context, folder string) (*flock.Flock, error) {
	name := filepath.Join(folder, lockName)
	for {
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return nil, err
		}
		held := flock.New(name)
		_, err := held.TryLockContext(ctx, 50*time.Millisecond)
		if errors.Is(err, fs.ErrNotExist) {
			continue // a build that failed has taken its folder away
		}
		if err != nil {
			return nil, err
		}
		// The last holder removes the file, and a lock on a removed file keeps no one out.
		locked, _ := held.Stat()
		if named, _ := os.Stat(name); os.SameFile(locked, named) {
			return held, nil
		}
		if err := held.Unlock(); err != nil {
			return nil, err
		}
	}
}

func unlock(held *flock.Flock) error {
	_ = os.Remove(held.Path()) // Windows keeps an open file, which does no harm
	return held.Unlock()
}
