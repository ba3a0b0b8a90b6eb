package owngame

import (
	"embed"
	"io/fs"
)

//go:embed starter
var starter embed.FS

// Starter is a small game that uses every feature, with the file's JSON Schema beside it.
func Starter() fs.FS {
	files, _ := fs.Sub(starter, "starter") // It is embedded, so it is there.
	return files
}
