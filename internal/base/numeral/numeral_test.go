package numeral

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseReadsWhatPeopleType(t *testing.T) {
	for typed, want := range map[string]int{
		"12": 12, "\u300012\u00a0": 12, "+3": 3, "−3": -3, "–3": -3, "１２": 12, "1,240": 1240, "1\u202f240": 1240, "007": 7,
	} {
		got, err := Parse(typed, -9999, 9999)
		require.NoError(t, err, typed)
		assert.Equal(t, want, got, typed)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for typed, want := range map[string]string{
		"":                        "needs a whole number from 0 to 1,000",
		"1,5":                     "must be a whole number, not “1,5”",
		"2.5":                     "must be a whole number, not “2.5”",
		"-1":                      "must be from 0 to 1,000",
		"99999999999999999999999": "must be from 0 to 1,000",
	} {
		_, err := Parse(typed, 0, 1000)
		assert.EqualError(t, err, want, typed)
	}
}

func TestFormat(t *testing.T) {
	assert.Equal(t, "−1,234,567", Format(-1234567))
	assert.Equal(t, "999", Format(999))
	assert.Equal(t, "+0", Signed(0))
	assert.Equal(t, "10.5", Decimal(big.NewRat(21, 2), 2))
	assert.Equal(t, "100", Decimal(big.NewRat(100, 1), 1))
	assert.Equal(t, "0", Decimal(big.NewRat(-1, 1000), 1))
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for _, c := range []struct {
		num, den int64
		places   int
		want     string
	}{
		{0, 1, 0, "0%"}, {1, 1, 1, "100%"}, {7, 27, 0, "26%"}, {7, 27, 1, "25.9%"}, {1, 2, 1, "50%"},
		{1, 216, 0, "<1%"}, {215, 216, 0, ">99%"}, {1, 46656, 1, "<0.1%"}, {46655, 46656, 1, ">99.9%"},
	} {
		assert.Equal(t, c.want, Percent(big.NewRat(c.num, c.den), c.places))
	}
}

func TestParseHundredths(t *testing.T) {
	for typed, want := range map[string]int{"0.5": 50, ".05": 5, "0,5": 50, "0,500": 50, "2.": 200, "1,200": 120000, "1,200.25": 120025, "  7  ": 700} {
		got, err := ParseHundredths(typed, 0, 5000)
		assert.NoError(t, err, typed)
		assert.Equal(t, want, got, typed)
	}
	for _, typed := range []string{"", ".", "-", "0.125", "1.2.3", ".-5", "x", "-0.5", "5000.01", "99999999999999999999"} {
		_, err := ParseHundredths(typed, 0, 5000)
		assert.Error(t, err, typed)
	}
}
