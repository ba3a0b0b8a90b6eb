package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

var screenshots = os.Getenv("TABLESIDE_SCREENSHOTS")

// Download taps a control, and returns the name and content of the file that it saves.
func (p *Page) Download(control string) (string, []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior:         cdpbrowser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(p.phone).BrowserContextID,
		DownloadPath:     dir,
	})
	require.NoError(p.t, err)
	p.Tap(control)
	var name string
	var content []byte
	p.eventually(func(context.Context) error {
		files, err := os.ReadDir(dir)
		if err != nil || len(files) != 1 || strings.HasPrefix(files[0].Name(), ".") || strings.HasSuffix(files[0].Name(), ".crdownload") {
			return errors.Join(err, errors.New("no download finished"))
		}
		name = files[0].Name()
		content, err = os.ReadFile(filepath.Join(dir, name))
		return err
	})
	return name, content
}

// Upload chooses a file with this name and content in a file input.
func (p *Page) Upload(control, name string, content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	require.NoError(p.t, os.WriteFile(path, content, 0o644))
	p.eventually(func(ctx context.Context) error {
		element, err := p.find(ctx, control, []string{"button"})
		if err != nil {
			return err
		}
		_, err = chromedp.Call(ctx, dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: element, Files: []string{path}})
		return err
	})
}

// PNG returns a picture of the screen.
func (p *Page) PNG() []byte {
	p.t.Helper()
	return Call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
}

// Screenshot saves the screen as NAME-WIDTH-THEME.png in the folder TABLESIDE_SCREENSHOTS, if that is set.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	if screenshots == "" {
		return
	}
	name = fmt.Sprintf("%s-%d-%s.png", strings.NewReplacer("/", "-", " ", "-").Replace(name), p.view.width, p.view.theme())
	require.NoError(p.t, os.MkdirAll(screenshots, 0o755))
	require.NoError(p.t, os.WriteFile(filepath.Join(screenshots, name), p.PNG(), 0o644))
}

// gallery takes a Screenshot on a small phone, a usual one and a laptop, in both themes.
func (p *Page) gallery(name string) {
	p.t.Helper()
	if screenshots == "" {
		return
	}
	was := *p.view
	for _, width := range []int{320, 360, 1200} {
		p.Resize(width, was.height)
		for range 2 {
			p.Run("audit.settled()")
			p.Screenshot(name)
			p.SetDark(!p.view.dark)
		}
	}
	p.Resize(was.width, was.height)
}
