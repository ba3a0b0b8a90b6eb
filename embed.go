// Package tableside holds the files at the top of the project that the generator needs.
package tableside

import "embed"

// Files holds index.html, the app's shell, and content/, the text of the built-in games.
// It also holds the scripts and styles, which live beside the code that they serve.
//
//go:embed index.html content
//go:embed internal/web/scripts internal/web/widget/*.css
//go:embed site/internal/assets/scripts site/internal/assets/styles site/internal/search/scripts site/internal/search/*.css
//go:embed wasm/*/*.js wasm/internal/app/*.css wasm/internal/app/*/*.css wasm/internal/app/*/styles
var Files embed.FS

// Notice holds the credits and licences that go with every site.
//
//go:embed NOTICE.md
var Notice []byte
