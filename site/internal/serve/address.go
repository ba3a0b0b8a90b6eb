package serve

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"syscall"

	"rsc.io/qr"
)

// takenOnWindows is WSAEADDRINUSE, which syscall.EADDRINUSE does not match.
const takenOnWindows = syscall.Errno(10048)

// Listen takes a HOST:PORT, or says why it cannot.
func Listen(address string) (net.Listener, error) {
	_, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("--addr takes HOST:PORT, such as 127.0.0.1:8080, not “%s”", address)
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, takenOnWindows) {
		return nil, fmt.Errorf("port %s is taken: %s is already in use. Stop the other program, or choose another port with --addr", port, address)
	}
	return listener, err
}

// Announce prints where the site is, with a QR code if phones can reach it. A terminal gets the code in fixed colours.
func Announce(out io.Writer, listening *net.TCPAddr, terminal bool) error {
	var interfaces []net.Addr
	if listening.IP.IsUnspecified() {
		var err error
		if interfaces, err = net.InterfaceAddrs(); err != nil {
			return err
		}
	}
	return announce(out, listening, interfaces, terminal)
}

func announce(out io.Writer, listening *net.TCPAddr, interfaces []net.Addr, terminal bool) error {
	link := func(ip net.IP) string { return fmt.Sprintf("http://%s/", &net.TCPAddr{IP: ip, Port: listening.Port}) }
	own := listening.IP
	if own.IsUnspecified() {
		own = net.IPv4(127, 0, 0, 1)
	}
	fmt.Fprintf(out, "Serving at %s (Ctrl+C stops)\n", link(own))
	if listening.IP.IsLoopback() {
		return nil
	}

	var shared []net.IP
	for _, address := range interfaces {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			shared = append(shared, network.IP)
		}
	}
	if !own.IsLoopback() {
		shared = []net.IP{own}
	}
	if shared == nil {
		fmt.Fprintln(out, "This machine is on no network that a phone could join.")
	}
	for i, ip := range shared {
		fmt.Fprintln(out, "On a phone on the same network:", link(ip))
		if i > 0 {
			continue
		}
		code, err := qr.Encode(link(ip), qr.L)
		if err != nil {
			return err
		}
		fmt.Fprint(out, drawCode(code, terminal))
	}
	fmt.Fprintln(out, "Over plain http a phone needs this server. Offline use and installing need https, which any static host gives.")
	return nil
}

// drawCode draws the light squares of a code, two rows to a line.
func drawCode(code *qr.Code, terminal bool) string {
	const margin = 4
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	format := "%s\n"
	if terminal {
		format = "\x1b[97;40m%s\x1b[0m\n"
	}
	var picture strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		var line strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			line.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		fmt.Fprintf(&picture, format, line.String())
	}
	return picture.String()
}
