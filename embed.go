// Package tableside holds the files at the top of the project that the generator needs.
package tableside

import "embed"

// Files holds index.html, the app's shell, and content/, the text of the built-in games.
//
//go:embed index.html content
var Files embed.FS

// Notice holds the credits and licences that go with every site.
//
//go:embed NOTICE.md
var Notice []byte
