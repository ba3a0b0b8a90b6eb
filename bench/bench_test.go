package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseBenchmark(t *testing.T) {
	got, err := parseBenchmark("goos: linux\nBenchmarkTap\nBenchmarkTap-2 \t 1\t 1544 ns/op\t 12.5 p95-ms\nPASS")
	require.NoError(t, err)
	assert.Equal(t, 1544*time.Nanosecond, got.each())
	assert.Equal(t, 12500*time.Microsecond, got.millis("p95-ms"))

	_, err = parseBenchmark("PASS")
	assert.ErrorContains(t, err, "no such benchmark")
}

func TestTableJudgesEachFigure(t *testing.T) {
	var figures table
	figures.faster("a", time.Millisecond, "peer", 12345*time.Microsecond, 20)
	figures.longer("b", 3*time.Second, "baseline", 2*time.Second, 1.5)
	assert.Equal(t, ""+
		"  a   1ms   peer 12.3ms   12.3 times faster    MISSED: at least 20\n"+
		"  b   3s    baseline 2s   1.50 times as long   met: at most 1.5\n", figures.String())
}

func TestMissingPeersAreNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	var figures table
	assert.False(t, findSitePeers(&figures))
	assert.Contains(t, figures.String(), "hugo was not found")
	assert.Contains(t, figures.String(), "pagefind was not found")
}

func TestRowsAreChosenByName(t *testing.T) {
	chosen, err := choose([]string{"Tap"})
	require.NoError(t, err)
	require.Len(t, chosen, 1)
	assert.Equal(t, "tap", chosen[0].name)

	_, err = choose([]string{"speed"})
	assert.ErrorContains(t, err, "the rows are odds, moves")
}
