package deepcopy

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADeepCopySharesNothing(t *testing.T) {
	type pack struct{ Items []string }
	type party struct {
		pack
		Mule     *pack
		Packs    []pack
		Hands    [1]pack
		Stashes  map[string]pack
		Nobody   *pack
		Nothing  []int
		Nowhere  map[string]int
		EmptyBag []int
	}
	rope := func() pack { return pack{[]string{"rope"}} }
	packed := func() *party {
		return &party{
			pack: rope(), Mule: new(rope()), Packs: []pack{rope()}, Hands: [1]pack{rope()},
			Stashes: map[string]pack{"cave": rope()}, EmptyBag: []int{},
		}
	}
	original := packed()
	copied := Of(original).(*party)
	assert.Equal(t, packed(), copied)

	for _, p := range []pack{copied.pack, *copied.Mule, copied.Packs[0], copied.Hands[0], copied.Stashes["cave"]} {
		p.Items[0] = "torch"
	}
	copied.Mule.Items, copied.Packs[0].Items = nil, nil
	clear(copied.Stashes)
	assert.Equal(t, packed(), original)
}
