package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	noticeFile = "NOTICE.md"
	// licencesHeading starts the part of the notice that is copied from the dependencies.
	licencesHeading = "## Licence texts\n"
)

func writeNotice() error {
	notice, err := os.ReadFile(noticeFile)
	if err != nil {
		return err
	}
	modules, err := shippedModules(".")
	if err != nil {
		return err
	}
	var text strings.Builder
	credits, _, _ := strings.Cut(string(notice), licencesHeading)
	text.WriteString(credits + licencesHeading)

	var licences []string
	users := map[string][]string{}
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		licence, err := licenceIn(modules[module])
		if err != nil {
			return err
		}
		if users[licence] == nil {
			licences = append(licences, licence)
		}
		users[licence] = append(users[licence], module)
	}
	for _, licence := range licences {
		fmt.Fprintf(&text, "\n### %s\n\n~~~text\n%s\n~~~\n", strings.Join(users[licence], ", "), licence)
	}
	return os.WriteFile(noticeFile, []byte(text.String()), 0o644)
}

// shippedModules gives the folder of each dependency of the command and the app, and of Go itself, by name.
func shippedModules(checkout string) (map[string]string, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{else}}Go {{.Root}}{{end}}`
	modules := map[string]string{}
	for _, target := range []struct{ system, arch, program string }{
		{"linux", "amd64", "./site/cmd/tableside"}, {"js", "wasm", "./wasm"}, {"js", "wasm", "./wasm/scan"},
	} {
		list := exec.Command("go", "list", "-deps", "-f", format, target.program)
		list.Dir, list.Stderr = checkout, os.Stderr
		list.Env = append(list.Environ(), "GOOS="+target.system, "GOARCH="+target.arch)
		output, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(output)) {
			if name, dir, found := strings.Cut(strings.TrimSpace(line), " "); found {
				modules[name] = dir
			}
		}
	}
	return modules, nil
}

func licenceIn(dir string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var texts []string
	for _, entry := range entries {
		if name, _, _ := strings.Cut(entry.Name(), "."); slices.Contains([]string{"COPYING", "LICENSE", "NOTICE"}, name) {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return "", err
			}
			texts = append(texts, strings.Trim(string(text), "\n"))
		}
	}
	if texts == nil {
		return "", fmt.Errorf("%s holds no licence", dir)
	}
	return strings.Join(texts, "\n\n"), nil
}
