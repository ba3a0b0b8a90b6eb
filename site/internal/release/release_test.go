package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheNoticeNamesEveryShippedModule(t *testing.T) {
	const checkout = "../../../"
	notice, err := os.ReadFile(checkout + noticeFile)
	require.NoError(t, err)
	modules, err := shippedModules(checkout)
	require.NoError(t, err)
	require.Contains(t, modules, "github.com/hack-pad/safejs")
	for module := range modules {
		assert.True(t, bytes.Contains(notice, []byte(module)), "%s is missing: go run ./site/internal/release notice", module)
	}
}

func TestArchives(t *testing.T) {
	files := fstest.MapFS{"tableside": {Data: []byte("program"), Mode: 0o755}}
	var archive bytes.Buffer
	require.NoError(t, pack(&archive, "a.tar.gz", files))
	unzipped, err := gzip.NewReader(&archive)
	require.NoError(t, err)
	header, err := tar.NewReader(unzipped).Next()
	require.NoError(t, err)
	assert.Equal(t, "tableside", header.Name)
	assert.Equal(t, int64(0o755), header.Mode)

	archive.Reset()
	require.NoError(t, pack(&archive, "a.zip", files))
	zipped, err := zip.NewReader(bytes.NewReader(archive.Bytes()), int64(archive.Len()))
	require.NoError(t, err)
	content, err := fs.ReadFile(zipped, "tableside")
	require.NoError(t, err)
	assert.Equal(t, "program", string(content))
}
