package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// photograph is a PNG that is larger than the app keeps.
func photograph(t *testing.T) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 2400, 1200))
	for y := range 1200 {
		for x := range 2400 {
			picture.Set(x, y, color.RGBA{uint8(x / 10), uint8(y / 5), uint8(x ^ y), 255})
		}
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return file.Bytes()
}

func seePicture(p *browser.Page) { p.Wait(`document.querySelector("main img")?.naturalWidth === 1600`) }

func TestACardWithAPictureReachesThePlayersAndABackup(t *testing.T) {
	t.Parallel()
	relay := browser.Start(t, "relay", "--addr", anyPort)
	host, photo := browser.ServeWithRelay(t, "http://"+relay.Address), photograph(t)
	gm, ann, bob := startTable(host, "")
	join(gm, ann, bob)
	gm.Go("#/story")
	gm.Tap("New card")
	gm.Type("Title", "Relay 7")
	gm.Type("Text", "A mast, **fused** with a tree.\n- [ ] Search 2d6 crates")
	gm.Type("Secret", "[[Varga]] is inside. [[Roll Technical 11]]")
	gm.Type("Segments of its clock", "8")
	for name, refused := range map[string]struct {
		file []byte
		why  string
	}{
		"cut.png": {photo[:20], "damaged"}, "notes.txt": {[]byte("hello"), "not a picture"}, "huge.png": {make([]byte, 31<<20), "larger than 30 MB"},
	} {
		gm.Upload("Picture", name, refused.file)
		gm.SeeIn("[role=status]", refused.why)
	}
	gm.Audit("story-form")
	gm.Upload("Picture", "map.png", photo)
	gm.Tap("Save")
	seePicture(gm)
	gm.Tap("Fill a segment of Relay 7")
	gm.Audit("story-gm")
	gm.DoubleTap("Show to players")
	ann.Go("#/story")
	seePicture(ann)
	ann.NotSee("Varga")

	gm.Tap("Roll Technical 11")
	gm.Audit("story-ask")
	gm.Tap("Ask")
	ann.See("The GM asks for a roll")
	ann.Audit("story-player")
	ann.DoubleTap("Technical")
	gm.See("Technical: Ann")
	gm.Audit("story-totals")
	ann.Go("#/journal")
	ann.Type("Entry", "The door hums.")
	ann.Tap("Add")
	bob.Go("#/journal")
	bob.See("The door hums.")
	bob.Audit("story-journal")
	bob.Go("#/story")
	seePicture(bob)

	relay.Kill()
	bob.Reload()
	seePicture(bob)
	bob.Go("#/")
	bob.See("With you")
	bob.Audit("story-next-week")

	gm.Go("#/backup")
	name, file := gm.Download("Export")
	assert.Less(t, len(file), 2<<20)
	fresh := host.Open("#/backup")
	fresh.Upload("Import", name, file)
	fresh.See("Imported")
	fresh.Go("#/story")
	fresh.Tap("Relay 7")
	seePicture(fresh)
}

func TestACriticalFitsAPlayersScreen(t *testing.T) {
	t.Parallel()
	gm, ann, _ := startTable(browser.ServeWithRelay(t, "http://"+browser.Start(t, "relay", "--addr", anyPort).Address), "")
	join(gm, ann)
	gm.See("1 of 1 phone linked")
	gm.Go("#/fights")
	gm.Tap("New fight", "Add Old Mudback", "Start the fight", "Options", "Real dice")
	ann.Tap("Your turn")
	gm.Tap("Energy Blade")
	gm.Within("#panel").Tap("6", "6", "6", "6", "6", "6", "1", "2")
	ann.See("Lock-on: double dice")
	ann.Audit("table-critical")
}

func TestAPictureThatNoRecordHasShownForAMonthIsDropped(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/story", withoutWorker)
	choose := func(width int) {
		var file bytes.Buffer
		require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 10))))
		p.Upload("Picture", "map.png", file.Bytes())
		p.Wait(fmt.Sprintf(`[...document.images].some((image) => image.naturalWidth === %d)`, width))
	}
	holds := func(widths string) {
		p.Wait(fmt.Sprintf(`new Promise((resolve) => {
			indexedDB.open("tableside:%s:pictures").onsuccess = ({ target: { result: database } }) => {
				database.transaction("pictures").objectStore("pictures").getAll().onsuccess = ({ target }) => resolve(target.result);
			};
		}).then((all) => Promise.all(all.map(async ({ jpeg }) => (await createImageBitmap(new Blob([jpeg]))).width)))
			.then((widths) => widths.sort().join() === %q)`, browser.Root, widths))
	}
	addDays := func(days int) {
		p.Run(fmt.Sprintf(`{ const { now } = Date; Date.now = () => now() + %d * 864e5 }`, days))
	}

	p.Tap("New card")
	p.Type("Title", "Map")
	choose(11)
	choose(12)
	p.Tap("Save")
	p.Go("#/story")
	p.Tap("New card")
	addDays(29)
	choose(13)
	holds("11,12,13")
	addDays(2)
	choose(14)
	holds("12,13,14")
}
