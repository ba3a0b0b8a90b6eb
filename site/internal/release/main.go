// Release builds the command with the app inside it. build.sh runs it in the root of the checkout.
//
//	release command FILE    the command for this machine
package main

import (
	"errors"
	"fmt"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 || args[0] != "command" {
		return errors.New("usage: release command FILE")
	}
	work, err := os.MkdirTemp("", "tableside-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	b, err := newBuilder(work)
	if err != nil {
		return err
	}
	return b.command(args[1], host)
}
