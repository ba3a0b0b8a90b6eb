package apptest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/backup"
)

// Export is the file that the phone's Export button gives.
func (p *Phone) Export() []byte { return []byte(p.Backup()) }

// Backup is that file as text.
func (p *Phone) Backup() string { return backup.Everything(p.Store, nil) }

// Import takes in a file with its defaults, and returns to the screen that was on show.
func (p *Phone) Import(file []byte) {
	p.t.Helper()
	address := p.Address
	p.Go("#/backup")
	p.Choose("Import", file)
	if slices.Contains(p.Buttons(), "Accept") {
		p.Tap("Accept")
	}
	require.Empty(p.t, p.Alert())
	require.NotContains(p.t, p.Buttons(), "Accept", p.Status())
	p.Go(address)
}

// Exchange passes files among phones until each has all of the others' work.
func Exchange(phones ...*Phone) {
	for _, p := range phones[1:] {
		phones[0].Import(p.Export())
	}
	for _, p := range phones[1:] {
		p.Import(phones[0].Export())
	}
}

// Undo taps Undo, and agrees if it asks.
func (p *Phone) Undo() {
	p.t.Helper()
	if p.Tap("Undo"); slices.Contains(p.Buttons(), "Undo it") {
		p.Tap("Undo it")
	}
}

// WriteFixture fills a folder with the phone's storage, its export, and the link that is on show.
func (p *Phone) WriteFixture(folder string) {
	storage, err := json.MarshalIndent(p.Storage.Texts, "", " ")
	require.NoError(p.t, err)
	require.NoError(p.t, os.MkdirAll(folder, 0o755))
	for name, text := range map[string][]byte{"storage.json": storage, "backup.json": p.Export(), "link.txt": []byte(p.Value("Link") + "\n")} {
		require.NoError(p.t, os.WriteFile(filepath.Join(folder, name), text, 0o644))
	}
}
