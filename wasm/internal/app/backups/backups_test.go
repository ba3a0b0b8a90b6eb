package backups_test

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func withCally(t *testing.T) *apptest.Phone {
	phone := apptest.Open(t, "#/new/psrc")
	phone.Type("Name", "Cally")
	phone.Tap("Create")
	return phone
}

func TestALinkOpensHoweverItWasPassedOn(t *testing.T) {
	sender := withCally(t)
	sender.Tap("Share")
	link := sender.Value("Link")
	for _, pasted := range []string{
		"100% mine: <" + link + ">, enjoy!",
		strings.Replace(link, "#", "%23", 1),
		"https://redirect.test/?u=" + url.QueryEscape(url.QueryEscape(link)) + "&from=mail",
		strings.Replace(link[:80], "receive", "rec\r\neive", 1) + "\r\n> " + link[80:],
		strings.Replace(link, "example.test/table", "other.test/receive", 1),
	} {
		phone := apptest.Open(t, "#/receive")
		phone.Type("Paste the link here", pasted)
		assert.Contains(t, phone.Buttons(), "Accept", pasted)
	}
	address := strings.TrimPrefix(link, "https://example.test/table/")
	assert.Contains(t, apptest.Open(t, address[:50]+"%0D%0A"+address[50:]+").").Buttons(), "Accept")
}

func TestAnImportSaysWhatStaysInTheFile(t *testing.T) {
	sender := withCally(t)
	sender.Storage.Texts["chess.player/a"] = `{"version":1,"kind":"chess.player"}`
	phone := apptest.Open(t, "#/backup")
	phone.Choose("Import", sender.NewTab().Export())
	assert.Contains(t, phone.Status(), "Imported Cally 1 damaged or newer record stays in the file")
}

func TestClearedRecordsCanBeLetGo(t *testing.T) {
	phone := withCally(t)
	clear(phone.Storage.Texts)
	phone.Send(ui.Event{Type: "refresh"})
	phone.Tap("Let go")
	assert.Empty(t, phone.Alert())
	assert.Empty(t, phone.Storage.Texts)
}

func TestWhatIsTooBigForOneCodeBecomesALoop(t *testing.T) {
	phone := apptest.Open(t, "#/new/techarcana")
	phone.Tap("Add an Ability or Capability")
	for i := range 35 {
		phone.Enter("Trait name", "Trade "+strconv.Itoa(i))
	}
	phone.Tap("Close")
	phone.Type("Name", "Oru")
	phone.Tap("Create", "Build", "Share")
	assert.Contains(t, phone.Text(), "codes take turns")
}
