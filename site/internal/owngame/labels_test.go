package owngame

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLabelsAreFoundAsWholeWords(t *testing.T) {
	labels := labelSet{}
	for _, label := range []string{"armour", "armour class", "hp", "siła", "力"} {
		labels.add(label)
	}
	for line, want := range map[string][]string{
		"Armour\u00a0 Class 15, ARMOUR 2": {"Armour\u00a0 Class", "ARMOUR"},
		"5HP, armour_class: 3":            {"HP", "armour_class"},
		"SIŁA 9 攻撃力3":                     {"SIŁA", "力"},
		"an armoured hatchpin, armou":     nil,
	} {
		var found []string
		for _, at := range labels.find(line) {
			found = append(found, line[at[0]:at[1]])
		}
		assert.Equal(t, want, found, line)
	}
}
