package e2e

import (
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/security"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// nginxMain stands in for /etc/nginx/nginx.conf. Its header tells the test which relay an address leads to.
const nginxMain = `daemon off; master_process off; pid nginx.pid;
events {}
http {
	access_log off;
	client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
	add_header Relay $upstream_addr always;
	include tableside.conf;
}`

// startNginx runs the relay guide's configuration, with the test's addresses and certificate.
// It returns its own address, and a client that trusts it.
func startNginx(t *testing.T, first, second string) (string, *http.Client) {
	guide, err := os.ReadFile("../docs/relay.md")
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindSubmatch(guide)
	require.NotNil(t, block)

	// A test server lends its certificate and its port.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	address, certificate := lender.Listener.Addr().String(), lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	require.NoError(t, err)
	dir := t.TempDir()
	local := strings.NewReplacer("127.0.0.1:8081", first, "127.0.0.1:8082", second, "listen 443", "listen "+address, "/etc/ssl/relay", dir)
	for name, content := range map[string][]byte{
		"nginx.conf":     []byte(nginxMain),
		"tableside.conf": []byte(local.Replace(string(block[1]))),
		"fullchain.pem":  pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]}),
		"privkey.pem":    pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}

	nginx := exec.CommandContext(t.Context(), "nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	require.NoError(t, nginx.Start(), "nginx must be on PATH; ./build.sh test installs it")
	t.Cleanup(func() { _ = nginx.Wait() })
	require.Eventually(t, func() bool {
		connection, err := net.Dial("tcp", address)
		return err == nil && connection.Close() == nil
	}, time.Minute, 20*time.Millisecond, "nginx does not listen")
	return "https://" + address, lender.Client()
}

func TestATableCarriesOnWhenItsRelayBehindNginxIsKilled(t *testing.T) {
	t.Parallel()
	first, second := browser.Start(t, "relay", "--addr", anyPort), browser.Start(t, "relay", "--addr", anyPort)
	address, client := startNginx(t, first.Address, second.Address)
	trust := func(p *browser.Page) {
		browser.Call(p, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
	}
	gm, ann, bob := startTable(browser.ServeWithRelay(t, address), "", trust, browser.Before(`globalThis.WebSocket = class extends WebSocket {
		constructor(url) { super(url); globalThis.socket = this }
	}`))
	join(gm, ann, bob)
	tablesRelay := func() string {
		response, err := client.Get(browser.Eval[string](gm, `socket.url.replace("wss:", "https:")`))
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response.Header.Get("Relay")
	}
	if tablesRelay() == second.Address {
		first, second = second, first
	}
	require.Equal(t, first.Address, tablesRelay())

	playRound(gm, ann, bob, func() {
		bob.Run("globalThis.doomed = socket")
		first.Kill()
		bob.Wait("doomed.readyState === WebSocket.CLOSED")
	})
	waitUntil("linked", gm, ann, bob)
	require.True(t, strings.HasSuffix(tablesRelay(), second.Address))
}
