package find_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/find"
)

func TestAnExactNameComesFirstThoughOlderOnesWouldFillTheList(t *testing.T) {
	p := apptest.Open(t, "#/")
	for i := range 8 {
		p.Go("#/new/psrc")
		p.Type("Name", fmt.Sprint("Ann the ", i))
		if i == 7 {
			p.Type("Name", "Ann")
		}
		p.Tap("Create")
	}
	for query, first := range map[string]string{"Ann": "Ann", "ann": "Ann", "an": "Ann the 0"} {
		found := find.Records(p.Store, query)
		require.Len(t, found, 6)
		assert.Equal(t, first, found[0].Title, query)
	}
}
