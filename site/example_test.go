package site_test

import (
	"context"
	"fmt"
	"os"
	"testing/fstest"

	"github.com/tableside/tableside/site"
)

// The first Build in a process compiles the app, which needs Go on PATH.
func ExampleBuild() {
	out, err := os.MkdirTemp("", "site-")
	if err != nil {
		fmt.Println(err)
		return
	}
	defer os.RemoveAll(out)

	// os.DirFS gives a folder on disk.
	book := fstest.MapFS{
		"index.md":  {Data: []byte("# Our game\n\nRead [[Combat]], then [[Magic]].\n")},
		"combat.md": {Data: []byte("# Combat\n\nRoll 2d6 to hit.\n")},
	}
	result, err := site.Build(context.Background(), site.Options{Content: book, Out: out})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Pages, "pages")
	for _, warning := range result.Warnings {
		fmt.Println(warning)
	}
	// Output:
	// 2 pages
	// index.md:3: broken link: there is no page or file “Magic”
}
