package output

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func publish(target, name string) error {
	folder, err := Open(context.Background(), target)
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
	folder, err := Open(t.Context(), target)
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

func entries(t *testing.T, folder string) (names []string) {
	found, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, entry := range found {
		names = append(names, entry.Name())
	}
	return names
}

func TestBuildsAtOnceTakeTurns(t *testing.T) {
	target := filepath.Join(t.TempDir(), "site")
	var builds sync.WaitGroup
	for i := range 8 {
		builds.Go(func() { assert.NoError(t, publish(target, fmt.Sprint(i, "/page.html"))) })
	}
	builds.Wait()
	assert.Len(t, entries(t, target), 2, "one site and its list")
}

func TestTidiesAfterAKilledBuild(t *testing.T) {
	parent := t.TempDir()
	target := filepath.Join(parent, "site")
	killed, err := Open(t.Context(), target)
	require.NoError(t, err)
	require.NoError(t, killed.Write("half.html", nil))
	assert.Equal(t, []string{"site"}, entries(t, parent), "the parent may be read-only, or another disk")
	require.NoError(t, killed.lock.Unlock())

	require.NoError(t, publish(target, "page.html"))
	assert.Equal(t, []string{List, "page.html"}, entries(t, target))
}

func TestAFailedFirstBuildLeavesNoFolder(t *testing.T) {
	target := filepath.Join(t.TempDir(), "site")
	require.Error(t, publish(target, "../escape"))
	assert.NoDirExists(t, target)
}
