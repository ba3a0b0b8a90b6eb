//go:build unix

package browser

import (
	"os/exec"
	"syscall"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// OpenOnDisk is Open in a browser of its own, which keeps its storage in a folder.
// Kill ends all of that browser at once, as a phone does when it wants the memory.
func (h *Host) OpenOnDisk(folder, address string) (p *Page, kill func()) {
	h.t.Helper()
	var command *exec.Cmd
	browser, err := launch(chromedp.UserDataDir(folder), chromedp.ModifyCmdFunc(func(c *exec.Cmd) {
		command, c.SysProcAttr = c, &syscall.SysProcAttr{Setpgid: true}
	}))
	require.NoError(h.t, err)
	kill = func() { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	h.t.Cleanup(kill)
	return (&Page{Host: h, t: h.t, phone: browser, faults: &faults{host: h}}).Tab(address), kill
}
