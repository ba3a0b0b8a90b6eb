package output

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func publish(target, name string) error {
	folder, err := Open(target)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := folder.Write(name, []byte(name)); err != nil {
		return err
	}
	return folder.Commit()
}

func TestReplacesAnEarlierBuild(t *testing.T) {
	parent := t.TempDir()
	target := filepath.Join(parent, "site")
	require.NoError(t, publish(target, "old/page.html"))
	require.NoError(t, os.WriteFile(filepath.Join(target, ".DS_Store"), nil, 0o644))
	require.NoError(t, publish(target, "new/page.html"))
	assert.NoDirExists(t, filepath.Join(target, "old"))
	assert.FileExists(t, filepath.Join(target, "new", "page.html"))

	assert.ErrorContains(t, publish(target, "../escape"), "cannot be the name of a file")
	assert.FileExists(t, filepath.Join(target, "new", "page.html"), "a failed build leaves the last one")
	left, err := os.ReadDir(parent)
	require.NoError(t, err)
	assert.Len(t, left, 1)
}

func TestKeepsWhatItDidNotWrite(t *testing.T) {
	for _, foreign := range []string{"notes.txt", ".git", "a/mine.txt"} {
		target := t.TempDir()
		require.NoError(t, publish(target, "a/page.html"))
		require.NoError(t, os.WriteFile(filepath.Join(target, foreign), nil, 0o644))
		assert.ErrorContains(t, publish(target, "b.html"), "holds “"+foreign+"”, which no Tableside build wrote")
		assert.ErrorContains(t, publish(filepath.Join(target, foreign), "b.html"), "is a file")
		assert.FileExists(t, filepath.Join(target, foreign))
	}
}

func TestKeepsAFileThatArrivesDuringTheBuild(t *testing.T) {
	target := t.TempDir()
	folder, err := Open(target)
	require.NoError(t, err)
	defer folder.Close()
	require.NoError(t, os.WriteFile(filepath.Join(target, "index.html"), nil, 0o644))
	assert.ErrorContains(t, folder.Commit(), "holds “index.html”")
}

func TestWritesThroughALink(t *testing.T) {
	target, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, publish(link, "page.html"))
	assert.FileExists(t, filepath.Join(target, "page.html"))
}

func TestWritesIntoTheWorkingFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"first.html", "second.html"} {
		require.NoError(t, publish(".", name))
		assert.FileExists(t, name)
	}
	assert.NoFileExists(t, "first.html")
}

func TestKeepsLinks(t *testing.T) {
	target := t.TempDir()
	require.NoError(t, publish(target, "page.html"))
	link := filepath.Join(target, "page.html")
	require.NoError(t, os.Remove(link))
	require.NoError(t, os.Symlink("nowhere", link))
	assert.ErrorContains(t, publish(target, "b.html"), "holds “page.html”")
	assert.ErrorContains(t, publish(link, "b.html"), "leads nowhere")
}
