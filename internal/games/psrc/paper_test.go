package psrc

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
)

func TestOverridesAreFreeButStayPossible(t *testing.T) {
	c, _, err := NewCharacter("Brack", "HUcast", dice.Given(1, 1, 1))
	require.NoError(t, err)

	require.NoError(t, c.RemoveGear(0))
	require.NoError(t, c.AddGear(Gear{Kind: Blade, Rank: 3}))
	assert.Empty(t, c.Fighter(nil).Actions(), "a sword needs ATP 12")
	require.NoError(t, c.SetKnown("Megid", true))
	require.NoError(t, c.SetKnown("Megid", true))
	assert.Equal(t, []string{"Megid"}, c.Techniques)
	require.NoError(t, c.SetKnown("Megid", false))
	require.NoError(t, c.SetType("HUnewm"))
	assert.Equal(t, Vitals{HP: 10, TP: 5}, c.Vitals)

	_, err = c.AddMeseta(-4)
	require.EqualError(t, err, "Brack has only 3 meseta")
	_, err = c.AddMeseta(MaxMeseta)
	require.Error(t, err)
	require.Error(t, c.AddGear(Gear{Kind: Wand, Rank: 1}))
	require.Error(t, c.AddGear(Gear{Kind: Frame}))
	require.Error(t, c.RemoveGear(2))
	require.Error(t, c.SetKnown("Ryuker", true))
	require.Error(t, c.SetType("HUwolf"))
	assert.Empty(t, c.Techniques)
	assert.Equal(t, 3, c.Meseta)
	assert.NoError(t, c.Check())
}

func TestATypicalEffectCanBeBorne(t *testing.T) {
	for _, condition := range Conditions() {
		require.NoError(t, condition.Typical().check())
	}
	assert.Equal(t, Effect{Condition: Zalure, Turns: 3, Amounts: [2]int{7, 7}}, Zalure.Typical())
}
