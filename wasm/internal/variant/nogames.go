//go:build nogames

package variant

// Games is false of the build for authors' sites.
const Games = false
