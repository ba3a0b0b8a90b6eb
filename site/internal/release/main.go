// Release builds the command with the app inside it. It runs in the root of the checkout.
//
//	release command FILE    the command for this machine
//	release package DIR     an archive for each platform, the site as a zip, and checksums
//	release notice          the licences at the end of NOTICE.md, after a change of dependencies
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
	if len(args) == 1 && args[0] == "notice" {
		return writeNotice()
	}
	if len(args) != 2 || (args[0] != "command" && args[0] != "package") {
		return errors.New("usage: release command FILE | package DIR | notice")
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
	if args[0] == "package" {
		return b.release(args[1])
	}
	return b.command(args[1])
}
