package twophones

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// ownPair returns two phones that show one character, and the way to give both a new file.
func ownPair(t *testing.T, parts ...string) (a, b *apptest.Phone, update func(...string)) {
	file := authored(parts...)
	a, b = openOwn(t, &file), openOwn(t, &file)
	address := create(a, "own", "Wren")
	apptest.Exchange(a, b)
	b.Go(address)
	return a, b, func(parts ...string) {
		file = authored(parts...)
		a.Reload()
		b.Reload()
	}
}

func TestAValueThatWasNeverStoredIsItsStart(t *testing.T) {
	a, b, update := ownPair(t, gold)
	update(gold, luck)
	a.Type("Luck", "9")
	update(gold, fortune)
	b.Type("Luck", "8")
	apptest.Exchange(a, b)
	assert.Equal(t, "7", a.Value("Luck"))
	a.Tap("Once: 8")
	assert.NotContains(t, a.Text(), "No longer")
}

func TestARenamedValueKeepsItsKey(t *testing.T) {
	list := func(name string) string {
		return `{` + name + `,"Label":"Gear","Type":"list","Rows":[{"name":"Rope"},{"name":"Lamp"}],` +
			`"Columns":[{"ID":"name","Label":"Item","Type":"text"},{"ID":"count","Label":"Count","Type":"number","Start":"2"}]}`
	}
	a, b, update := ownPair(t, gold, list(`"ID":"gear"`))
	update(coins, list(`"ID":"pack","Was":["gear"]`))
	a.Type("Money", "250")
	b.Type("Money", "190")
	a.Tap("Rope", "Remove")
	for _, p := range both(a, b) {
		p.Tap("Lamp")
		p.Type("Count", "1")
		p.Tap("Done")
	}
	b.Tap("Add gear", "Done")
	apptest.Exchange(a, b)
	for _, p := range both(a, b) {
		assert.Equal(t, "240", p.Value("Money"))
		assert.NotContains(t, p.Text(), "Rope")
		assert.Contains(t, p.Text(), "Count in Gear was 2")
		p.Tap("Lamp")
		assert.Equal(t, "0", p.Value("Count"), "and not its start")
	}
}

func TestAMetersKeptValueOutlastsAMerge(t *testing.T) {
	const smaller = `{"ID":"vigour","Label":"Vigour","Type":"meter","Max":"6"}`
	a, b, update := ownPair(t, vigour, gold)
	update(smaller, gold)
	a.Type("Money", "250")
	b.Type("Notes", "Afraid of moths")
	apptest.Exchange(a, b)
	update(vigour, gold)
	assert.Equal(t, []string{"10", "10"}, []string{a.Value("Vigour"), b.Value("Vigour")})

	update(smaller, gold)
	a.Type("Vigour", "5")
	b.Type("Vigour", "4")
	apptest.Exchange(a, b)
	assert.Equal(t, "3", a.Value("Vigour"))
	assert.Contains(t, a.Text(), "No longer on this sheet Vigour 10")
}

func TestANewRolledStartIsOfferedAndRolledOnce(t *testing.T) {
	a, b, update := ownPair(t, gold)
	update(gold, `{"ID":"luck","Label":"Luck","Type":"number","Start":"d6 + 10"}`)
	for i, p := range both(a, b) {
		p.UseRealDice()
		p.Tap("Roll Luck")
		p.Faces(2 + i)
		require.NotContains(t, p.Text(), "Not rolled yet")
	}
	a.Undo()
	require.Contains(t, a.Text(), "Not rolled yet: Luck")
	a.Tap("Redo")
	apptest.Exchange(a, b)
	assert.Contains(t, []string{"12", "13"}, a.Value("Luck"))
	assert.Equal(t, a.Value("Luck"), b.Value("Luck"))
	assert.NotContains(t, a.Text(), "phone")
}

func TestASetIsAResetUnlessItUsesTheValue(t *testing.T) {
	const more = `{"ID":"more","Label":"More","Type":"formula","Formula":"@vigour + 2"}`
	for formula, want := range map[string]string{"7": "7", "@vigour.max - 1": "9", "@vigour + 2": "5", "@more": "5"} {
		a, b, _ := ownPair(t, vigour, more, `{"ID":"rest","Label":"Rest","Set":[{"Path":"vigour","To":"`+formula+`"}]}`)
		a.Type("Vigour", "1")
		apptest.Exchange(a, b)
		a.Tap("Rest")
		b.Tap("Rest")
		apptest.Exchange(a, b)
		assert.Equal(t, want, a.Value("Vigour"), formula)
	}
}
