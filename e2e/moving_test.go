package e2e

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func exported(p *browser.Page) []byte {
	p.Go("#/backup")
	_, backup := p.Download("Export")
	return backup
}

// scan reads the code on the screen, with a reader that shares nothing with the writer.
func scan(t *testing.T, p *browser.Page) string {
	t.Helper()
	p.Wait(`document.querySelector(".qr")`)
	picture, err := png.Decode(bytes.NewReader(p.PNG()))
	require.NoError(t, err)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	require.NoError(t, err)
	// In about one code of a hundred, this reader takes data for a corner mark. Turning the picture mends that.
	for turns := 0; ; turns++ {
		code, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
		if err == nil {
			return code.GetText()
		}
		require.Less(t, turns, 3, "%v", err)
		bitmap, err = bitmap.RotateCounterClockwise()
		require.NoError(t, err)
	}
}

// stopLoopAt shows one of a loop's codes. The compositor plays the loop, and would go on for some frames after a pause.
func stopLoopAt(p *browser.Page, part, parts int) {
	p.Run(fmt.Sprintf(`(async (code) => {
		window.playing ??= new WeakMap();
		const loop = playing.get(code) ?? code.getAnimations()[0];
		playing.set(code, loop);
		code.style.transform = "";
		loop.currentTime = loop.effect.getTiming().duration * %d.5 / %d;
		loop.commitStyles();
		loop.cancel();
		for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
	})(document.querySelector(".loop"))`, part, parts))
}

// scanAll returns the link that the screen's code holds, or that its loop of codes holds between them.
func scanAll(t *testing.T, p *browser.Page) string {
	t.Helper()
	p.Wait(`document.querySelector(".qr")`)
	parts := browser.Eval[int](p, `Number(document.querySelector(".qr").style.getPropertyValue("--parts"))`)
	if parts == 1 {
		return scan(t, p)
	}
	link := p.Host.URL + "#/receive/"
	for part := range parts {
		stopLoopAt(p, part, parts)
		code := scan(t, p)
		link += code[strings.LastIndex(code, "-")+1:]
	}
	return link
}

func TestABackupMovesOnceHoweverOftenItIsImported(t *testing.T) {
	t.Parallel()
	backup := exported(withCharacters(t, awkwardName, "Ione"))
	edited := "\ufeff" + strings.NewReplacer("\n ", "\r\n\t\t").Replace(string(backup))

	p := browser.Open(t, "#/backup")
	p.Upload("Import", "backup.txt", []byte(edited))
	p.SeeIn("[role=status]", "Imported "+awkwardName+", Ione")
	for range 2 {
		p.Tap("Dismiss")
		p.Upload("Import", "backup.json", backup)
		p.SeeIn("[role=status]", "2 records were here already")
	}
	assert.Equal(t, string(backup), string(exported(p)))
}

func TestAnImportIsMergedWithWhatIsHere(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	gm := p.Host.Open("#/backup")
	gm.Upload("Import", "backup.json", exported(p))
	gm.SeeIn("[role=status]", "Imported")
	for _, phone := range []*browser.Page{p, gm} {
		openCharacter(phone, "Cally")
		phone.Enter("HP", "6")
	}
	gm.Tap("Gear")
	gm.Enter("Meseta", "300")
	p.Type("Notes", "Found a key\nand a map")
	p.Go("#/backup")
	p.Upload("Import", "backup.json", exported(gm))
	p.See("HP was 11")
	p.Audit("merge")
	p.Tap("Once", "Accept")
	openCharacter(p, "Cally")
	p.SeeValue("HP", "6")
	p.SeeValue("Notes", "Found a key\nand a map")
	p.Tap("Gear")
	p.SeeValue("Meseta", "300")
}

func TestAFaultyFileNamesItsFaultAndChangesNothing(t *testing.T) {
	t.Parallel()
	backup := string(exported(withCharacters(t, "Cally", "Ione")))
	last := strings.LastIndex(backup, `"hp": `)
	p := browser.Open(t, "#/backup")
	for cause, file := range map[string]string{
		"not a Tableside backup": "Dear diary",
		"cut short":              backup[:len(backup)-40],
		"unknown game":           strings.ReplaceAll(backup, "psrc.", "chess."),
		"Record 2 (Ione)":        backup[:last] + strings.Replace(backup[last:], `"hp": `, `"hp": -`, 1),
		"larger than 60 MB":      backup + strings.Repeat(" ", 61<<20),
	} {
		p.Upload("Import", "backup.json", []byte(file))
		p.SeeIn("[role=alert]", cause)
	}
	assert.Empty(t, storedTexts(p))
}

func TestACharacterGoesToTheGMAndBackWithNoNetwork(t *testing.T) {
	t.Parallel()
	player := withCharacters(t, awkwardName)
	gm := player.Host.Open("#/")
	player.WaitOffline()
	gm.WaitOffline()
	player.Host.Stop()

	player.Tap("Share")
	link := scan(t, player)
	assert.Equal(t, player.Value("Link"), link)
	player.Audit("share")
	address, onSite := strings.CutPrefix(link, player.Host.URL)
	require.True(t, onSite, link)
	gm.Go(address)
	gm.Reload()
	gm.See(awkwardName)
	assert.Empty(t, storedTexts(gm), "a preview stores nothing")
	gm.Tap("Accept")
	gm.Enter("HP", "2")
	gm.Tap("Share")

	player.Go("#/")
	player.Tap("More", "Open a shared link")
	player.Type("Paste the link here", "Here you go: "+scan(t, gm))
	player.See("From the other phone")
	player.Audit("receive")
	player.Tap("Accept")
	player.SeeValue("HP", "2")
}

func TestPlayedCharactersAndMonstersScanOnAPhone(t *testing.T) {
	t.Parallel()
	backup, err := os.ReadFile("../wasm/internal/app/testdata/1/backup.json")
	require.NoError(t, err)
	var file struct {
		Records []struct {
			Kind, ID string
			Binned   int64
			Data     struct{ Name string }
		}
	}
	require.NoError(t, json.Unmarshal(backup, &file))
	p := browser.Open(t, "#/backup")
	p.Upload("Import", "backup.json", backup)
	p.SeeIn("[role=status]", "Imported")
	for _, record := range file.Records {
		if record.Binned == 0 && (strings.HasSuffix(record.Kind, ".character") || strings.HasSuffix(record.Kind, ".monster")) {
			p.Go("#/share/" + record.Kind + "/" + record.ID)
			p.SeeIn("h1", record.Data.Name)
			p.Go(scanAll(t, p))
			p.See(record.Data.Name)
			p.See("It is on this device")
		}
	}
}

func TestWhatIsTooBigForACodeOffersTheFile(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, awkwardName)
	// This is nearly the most that notes hold, and does not compress.
	noise := make([]byte, 14_700)
	_, _ = rand.Read(noise)
	notes := base64.RawURLEncoding.EncodeToString(noise)
	p.Type("Notes", notes)
	p.Tap("Share")
	p.See("too big for codes")
	name, file := p.Download("Export the file")
	assert.Equal(t, "tableside Zoë 100% Lucky b.json", name)
	assert.Contains(t, string(file), notes)

	link := p.Value("Link")
	p.Go("#/receive")
	p.Type("Paste the link here", link[:len(link)/2])
	p.SeeIn("[role=alert]", "cut short")
}
