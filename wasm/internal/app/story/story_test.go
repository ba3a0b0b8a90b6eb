package story_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func newCard(p *apptest.Phone, title, text, secret string) {
	p.Go("#/story")
	p.Tap("New card")
	p.Type("Title", title)
	p.Type("Text", text)
	p.Type("Secret", secret)
	p.Tap("Save")
}

func withCharacter(t *testing.T, game, name string) *apptest.Phone {
	p := apptest.Open(t, "#/new/"+game)
	p.Type("Name", name)
	p.Tap("Create")
	return p
}

func TestACardIsReadTickedRolledAndEdited(t *testing.T) {
	p := apptest.Open(t, "#/story")
	newCard(p, "Varga", "Alive", "")
	newCard(p, "Relay 7", "# Door\n**Locked** <i>fast</i>\n- 2d6 crates\n- [ ] Find the key", "[[varga|She]] is inside")
	assert.Contains(t, p.Text(), "Locked <i>fast</i>")
	p.UseRealDice()
	p.Tap("2d6")
	p.Faces(3, 4)
	assert.Contains(t, p.Status(), "2d6: 7")
	p.Tap("Find the key", "Edit")
	assert.Contains(t, p.Value("Text"), "- [x] Find the key")
	p.Type("Title", "Relay 8")
	p.Reload()
	p.Tap("Save")
	assert.Contains(t, p.Text(), "Relay 8")
	p.Undo()
	assert.Contains(t, p.Text(), "Relay 7")
	p.Tap("She")
	assert.Contains(t, p.Text(), "Alive")
}

func TestHeadingsBecomeCardsOnce(t *testing.T) {
	const text = "Bring snacks\r\n# Mast\r\nTall.\r\n**Secret:** hollow\r\n## Secrets\r\nIt listens\r\n# Varga\r\nSmall."
	p := apptest.Open(t, "#/notes")
	p.Type("Notes", text)
	p.Tap("Make a card of each heading")
	assert.Contains(t, p.Status(), "Made 3 cards")
	p.Tap("Mast", "Edit")
	assert.Equal(t, "Tall.", p.Value("Text"))
	assert.Equal(t, []string{"hollow", "It", "listens"}, strings.Fields(p.Value("Secret")))
	p.Tap("Cancel")
	newCard(p, "", strings.TrimPrefix(text, "Bring snacks")+"\n# Hounds", "")
	assert.Contains(t, p.Status(), "Made 1 card")
}

func TestAPastedSecretStaysSecretHoweverItIsWritten(t *testing.T) {
	for _, secret := range []string{
		"Secrets: spy", "_Secret:_ spy", "• SECRET: spy", "\t1. **Secret**: spy", "Secret: he is\na spy", "Secret:\r\n\r\n- spy\r\n\r\n- spy",
		"**Secret**\nspy", "## **SECRETS**\nspy", "## Secret: spy", "## Secret\n### Past\nspy",
	} {
		p := apptest.Open(t, "#/story")
		newCard(p, "", "# Varga\nA secret door: shut.\n"+secret+"\n# Mast", "")
		assert.Contains(t, p.Status(), "Made 2 cards", secret)
		p.Tap("Varga", "Edit")
		assert.Equal(t, "A secret door: shut.", p.Value("Text"), secret)
		assert.Contains(t, p.Value("Secret"), "spy", secret)
	}
}

func TestOddTextStaysText(t *testing.T) {
	for _, text := range []string{
		"[[", "]] [[", "** [[a** b]]", "[[|]]", "- [ ]", "[x] 🐉\r\n[ ] 🐉", "#", "<script>x</script>", "[[Roll 99999999999999999999]]",
		"[[Roll Technical 99999999999999999999]]", "999999999d999999999 1d0", strings.Repeat("[[**d6 ", 2500),
	} {
		p := withCharacter(t, "psrc", "Ann")
		newCard(p, "<b>🐉", text, text)
		assert.Contains(t, p.Status(), "Saved the card", text)
		assert.Contains(t, p.Text(), "<b>🐉")
	}
}

func TestAClockStaysWithinItsSegmentsOnTwoPhones(t *testing.T) {
	a, b := apptest.Open(t, "#/story"), apptest.Open(t, "#/story")
	a.Tap("New card")
	a.Type("Title", "Daylight")
	a.Type("Segments of its clock", "3")
	a.Tap("Save")
	apptest.Exchange(a, b)
	for _, p := range []*apptest.Phone{a, b} {
		p.Go("#/story")
		p.Tap("Fill a segment", "Fill a segment")
	}
	apptest.Exchange(a, b)
	assert.Contains(t, b.Text(), "3 of 3 filled")
}

func TestPicturesGoInFilesAndNotInLinks(t *testing.T) {
	p, jpeg := apptest.Open(t, "#/story"), apptest.JPEG("map", 100)
	p.Tap("New card")
	p.Choose("Picture", []byte("%PDF"))
	assert.Contains(t, p.Status(), "it is not a picture")
	p.Choose("Picture", jpeg)
	p.Type("Title", "Map")
	p.Tap("Save", "Show to players")
	p.Go("#/backup")
	p.Tap("Export")
	file := []byte(p.Effects[len(p.Effects)-1].Args[1])

	other := apptest.Open(t, "#/backup")
	other.Choose("Import", []byte(strings.Replace(string(file), "/9j/bWFw", "/9j/bWFx", 1)))
	assert.Contains(t, other.Text(), "picture in it is damaged")
	other.Import(file)
	assert.Equal(t, p.Pictures, other.Pictures)
	require.Len(t, other.Pictures, 1)

	p.Go("#/pack/psrc")
	p.Tap("Map")
	assert.Contains(t, p.Text(), "leave out pictures")
	p.Tap("Export the file")
	buyer := apptest.Open(t, "#/story")
	buyer.Import([]byte(p.Effects[len(p.Effects)-1].Args[1]))
	assert.Equal(t, p.Pictures, buyer.Pictures)
	assert.Contains(t, buyer.Text(), "Not shown yet")
}

func TestTheJournalTakesEntriesAndRollsForItsOwnCampaign(t *testing.T) {
	p := withCharacter(t, "psrc", "Ann")
	p.Tap("Technical", "Keep in the journal")
	p.Go("#/journal")
	p.Tap("Add")
	assert.Contains(t, p.Status(), "Write the entry first")
	p.Type("Entry", "We met <b>Varga</b>")
	p.Tap("Add")
	assert.Empty(t, p.Value("Entry"))
	p.Go("#/")
	assert.Regexp(t, `Last time.*Technical task.*We met <b>Varga</b>`, p.Text())
	p.Go("#/campaigns")
	p.Type("Name", "Other")
	p.Tap("Create")
	assert.NotContains(t, p.Text(), "Varga")
}

func TestALoneGMAsksForARollFromACard(t *testing.T) {
	p := withCharacter(t, "psrc", "Ann")
	newCard(p, "Door", "", "[[Roll technical 12]]")
	p.Tap("Roll technical 12", "Ask")
	assert.Regexp(t, `Technical\s*against 12.*Ann\s*waiting`, p.Text())
	p.UseRealDice()
	p.Tap("Roll Ann")
	p.Faces(6, 6, 6)
	assert.Regexp(t, `Ann\s*\d\d · success`, p.Text())
	p.Undo()
	assert.Contains(t, p.Text(), "waiting")
}

func TestEveryGameHasRollsToAskFor(t *testing.T) {
	for _, game := range []string{"psrc", "techarcana", "ysgarth"} {
		p := withCharacter(t, game, "Ann")
		if game == "ysgarth" {
			p.Tap("Add skill")
			p.Enter("Skill", "Climb")
			p.Tap("Close")
		}
		p.Go("#/story")
		p.Tap("Ask for a roll", "Ask", "Roll Ann")
		assert.NotContains(t, p.Text(), "waiting", game)
	}
}

func TestALaptopShowsAFightBesideItsOwnCampaignsCards(t *testing.T) {
	p := withCharacter(t, "psrc", "Ann")
	newCard(p, "Relay", "", "")
	p.Go("#/fights")
	p.Tap("New fight")
	fight := p.Address
	p.Go("#/campaigns")
	p.Type("Name", "Other")
	p.Tap("Create")
	newCard(p, "Tower", "", "")
	p.Go(fight)
	p.Widen()
	p.Tap("Show Relay")
	assert.Regexp(t, `Relay\s*Shown`, p.Text())
	assert.NotContains(t, p.Text(), "Tower")
}

func TestTheDiceTabOffersTheCampaignsRolls(t *testing.T) {
	p := withCharacter(t, "psrc", "Ann")
	p.Go("#/dice")
	p.UseRealDice()
	p.Tap("Technical")
	p.Faces(1, 2, 3)
	assert.Regexp(t, `Ann, Technical: \d`, p.Status())
}

func TestNoPictureIsDroppedThatAnyRecordMayShow(t *testing.T) {
	p := apptest.Open(t, "#/story")
	keptOnAdding := func(name string) (kept []string, purged bool) {
		p.Go("#/story")
		p.Tap("New card")
		p.Type("Title", name)
		p.Effects = nil
		p.Choose("Picture", apptest.JPEG(name, 10))
		for _, effect := range p.Effects {
			if effect.Name == "dropUnusedPictures" {
				kept, purged = effect.Args, true
			}
		}
		p.Tap("Save")
		return kept, purged
	}
	keptOnAdding("Binned")
	p.Undo()
	keptOnAdding("In another campaign")
	hashes := slices.Collect(maps.Keys(p.Pictures))
	p.Go("#/campaigns")
	p.Type("Name", "Friday")
	p.Tap("Create")
	p.Reload()
	kept, _ := keptOnAdding("Third")
	assert.ElementsMatch(t, hashes, kept)

	p.Storage.Texts["psrc.card/cut"] = `{"vers`
	p.Reload()
	_, purged := keptOnAdding("Fourth")
	assert.False(t, purged, "a damaged record may show any of them")
}
