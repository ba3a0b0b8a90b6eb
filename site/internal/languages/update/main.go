// Update gathers the messages in the source, and rewrites the template and the catalogues to match. Translations are kept.
// With -check it changes nothing, and fails if one of them is out of date, lacks a translation or has a faulty one.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/site/internal/languages"
	"github.com/tableside/tableside/site/internal/languages/po"
)

const folder = "site/internal/languages"

var templateHeader = po.Entry{
	Comments: []string{
		"The words of Tableside. Save this as words.po beside tableside.yaml, and translate any of them.",
		"Copy each {placeholder} as it is. A message that is left empty keeps our translation, or else its English.",
	},
	Forms: []string{"Project-Id-Version: Tableside\nLanguage: \nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n" +
		"Content-Transfer-Encoding: 8bit\n"},
}

func main() {
	check := flag.Bool("check", false, "change nothing, and fail on any fault")
	flag.Parse()
	if err := run(*check); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(check bool) error {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return err
	}
	if err := os.Chdir(strings.TrimSpace(string(root))); err != nil {
		return err
	}
	messages, err := gather(os.DirFS("."))
	if err != nil {
		return err
	}
	template, name := (&po.File{Header: templateHeader, Entries: messages}).String(), filepath.Join(folder, "words.pot")
	if !check {
		err = os.WriteFile(name, []byte(template), 0o644)
	} else if template != languages.Template {
		err = errors.New(name + " is out of date; run: go generate ./" + folder)
	}
	names, _ := filepath.Glob(filepath.Join(folder, "catalogues", "*.po")) // The pattern is well formed.
	for _, name := range names {
		err = errors.Join(err, update(name, messages, check))
	}
	return err
}

func update(name string, messages []*po.Entry, check bool) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := po.Parse(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	faults := languages.Check(file, strings.TrimSuffix(filepath.Base(name), ".po"))
	for _, fault := range faults {
		err = errors.Join(err, fmt.Errorf("%s:%d: %s", name, fault.Line, fault.Message))
	}
	merge(file, messages)
	if !check {
		return errors.Join(err, os.WriteFile(name, []byte(file.String()), 0o644))
	}
	for _, e := range file.Entries {
		if !e.IsTranslated() {
			err = errors.Join(err, fmt.Errorf("%s lacks a translation of %q", name, e.ID))
		}
	}
	return err
}

// merge gives a catalogue the template's messages, with the translations that it has of them.
func merge(file *po.File, messages []*po.Entry) {
	old := map[string]*po.Entry{}
	for _, e := range file.Entries {
		old[languages.Key(e)] = e
	}
	count, _, _ := strings.Cut(strings.TrimPrefix(file.Field("Plural-Forms"), "nplurals="), ";")
	forms, _ := strconv.Atoi(count) // Check reports a faulty one.
	file.Entries = nil
	for _, message := range messages {
		e := *message
		if had := old[languages.Key(message)]; had != nil && (had.Plural == "") == (e.Plural == "") {
			e.Forms, e.Comments, e.Fuzzy = had.Forms, had.Comments, had.Fuzzy
		} else if e.Plural != "" {
			e.Forms = slices.Repeat([]string{""}, max(forms, 1))
		}
		file.Entries = append(file.Entries, &e)
	}
}
