package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestArgumentsAreFilledInByName(t *testing.T) {
	assert.Equal(t, "Ann owes {amount} 1,200 {", T("{who} owes {whom} {amount} {", "amount", 1200, "whom", "{amount}", "who", "Ann"))
	assert.Equal(t, "1 round for Ann", N(1, "{count} round for {who}", "{count} rounds for {who}", "who", "Ann"))
	assert.Equal(t, "0 rounds", N(0, "{count} round", "{count} rounds"))
	assert.EqualError(t, Error("there is no {thing}", "thing", "fight"), "there is no fight")
}
