package numeral

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/base/words"
)

func TestTypedNumbersAreReadInTheUsersLanguage(t *testing.T) {
	defer words.Use(words.Use(&words.Language{Tag: "de", Group: ".", Decimal: ","}))
	for typed, read := range map[string]string{
		"1.200": "1200", "1.200,5": "1200.5", "1,250": "1.250", "0.250": "0.250", "1.5": "1.5", "1.200 1/2": "1200 1/2", "١٢": "12", "": "",
	} {
		assert.Equal(t, read, Typed(typed))
	}
	assert.Equal(t, "−1.200", Format(-1200))
	assert.Equal(t, "−1.200,5", Decimal(big.NewRat(-2401, 2), 2))
}
