package site

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/web/samplebook"
)

// BenchmarkBuild goes from files on disk to a new folder, search index and engine included.
func BenchmarkBuild(b *testing.B) {
	for _, pages := range []int{1_000, 10_000} {
		b.Run(strconv.Itoa(pages), func(b *testing.B) {
			content := b.TempDir()
			require.NoError(b, os.CopyFS(content, samplebook.New(pages)))
			build := func(out string) {
				result, err := Build(b.Context(), Options{Content: os.DirFS(content), Out: filepath.Join(out, "site"), Strict: true})
				require.NoError(b, err)
				require.Equal(b, pages, result.Pages)
			}
			build(b.TempDir()) // the first build of a process compiles the engine
			b.ReportAllocs()
			for b.Loop() {
				build(b.TempDir())
			}
		})
	}
}
