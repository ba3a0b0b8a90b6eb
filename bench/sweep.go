package main

import (
	"bufio"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing/fstest"
	"time"
)

// sweep lists the work, and says at its top how that is written.
//
//go:embed sweep.txt
var sweep string

// mostGrowth is how many times as long ten times the work may take. Work that grows with its square takes far more.
const mostGrowth = 13

// A job is a command line, and the book that it reads.
type job struct {
	name  string
	size  int
	args  string
	files []string // each a name, and its text from the next line on
}

func readJobs(text string) (jobs []job, err error) {
	for _, one := range strings.Split(text, "\n==== ")[1:] {
		parts := strings.Split(one, "\n---- ")
		head := strings.Split(strings.TrimSpace(parts[0]), " | ")
		size, fault := strconv.Atoi(head[1])
		args := strings.Replace(head[2], "BUILD", "build --content BOOK --out OUT", 1)
		jobs, err = append(jobs, job{head[0], size, args, parts[1:]}), errors.Join(err, fault)
	}
	return jobs, err
}

var repeated = regexp.MustCompile(`«[^»]*»`)

// atSize spells out a text's repeats.
func atSize(text string, size int) string {
	return repeated.ReplaceAllStringFunc(strings.ReplaceAll(text, "¤", strconv.Itoa(size)), func(part string) string {
		var all strings.Builder
		for i := range size {
			all.WriteString(strings.ReplaceAll(strings.Trim(part, "«»"), "§", strconv.Itoa(i+1)))
		}
		return all.String()
	})
}

func (j job) book(size int) fstest.MapFS {
	book := fstest.MapFS{}
	for _, file := range j.files {
		file = atSize(file, size)
		for i := 0; i == 0 || i < size && strings.Contains(file, "§"); i++ {
			name, text, _ := strings.Cut(strings.ReplaceAll(file, "§", strconv.Itoa(i+1)), "\n")
			book[name] = &fstest.MapFile{Data: []byte(text + "\n")}
		}
	}
	return book
}

func measureCommands(t *table) error {
	work, err := os.MkdirTemp("", "tableside-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	command := filepath.Join(work, "tableside")
	jobs, err := readJobs(sweep)
	if err = errors.Join(err, buildCommand(command)); err != nil {
		return err
	}
	for _, j := range []job{{name: "start-up alone", args: "--version"}, {name: "new", args: "new OUT"}, {name: "build: the built-in games", args: "build --out OUT"}} {
		took, err := j.time(command, 0)
		if err != nil {
			return err
		}
		t.line(j.name, show(took), "", "")
	}
	for _, j := range jobs {
		usual, err := j.time(command, j.size)
		large, other := j.time(command, 10*j.size)
		if err = errors.Join(err, other); err != nil {
			return fmt.Errorf("%s: %w", j.name, err)
		}
		t.longer(fmt.Sprintf("%s, %d", j.name, 10*j.size), large, fmt.Sprintf("%d take", j.size), usual, mostGrowth)
	}
	return nil
}

// time returns the median of three whole processes. It works in the command's folder.
func (j job) time(command string, size int) (time.Duration, error) {
	dir, err := os.MkdirTemp(filepath.Dir(command), "job-")
	if err != nil {
		return 0, err
	}
	if err := os.CopyFS(filepath.Join(dir, "BOOK"), j.book(size)); err != nil {
		return 0, err
	}
	times := make([]time.Duration, 3)
	for i := range times {
		process := exec.Command(command, strings.Fields(strings.ReplaceAll(atSize(j.args, size), "OUT", fmt.Sprint("out", i)))...)
		process.Dir = dir
		if process.Args[1] == "serve" {
			times[i], err = timeServe(process)
		} else {
			start := time.Now()
			_, err = output(process)
			times[i] = time.Since(start)
		}
		if err != nil {
			return 0, err
		}
	}
	return median(times), nil
}

var loopback = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

func timeServe(server *exec.Cmd) (took time.Duration, err error) {
	printed, err := server.StdoutPipe()
	if err != nil {
		return 0, err
	}
	start := time.Now()
	if err := server.Start(); err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, server.Process.Signal(os.Interrupt), server.Wait()) }()
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if address := loopback.FindString(lines.Text()); address != "" {
			response, err := http.Get(address + "/rules/")
			if err != nil {
				return 0, err
			}
			_, err = io.Copy(io.Discard, response.Body)
			return time.Since(start), errors.Join(err, response.Body.Close())
		}
	}
	return 0, errors.New("the server gave no address")
}

// measurePages shows what BenchmarkPages reports, each as a time at the usual size and one at ten times that.
func measurePages(t *table) error {
	got, err := inBrowser("BenchmarkPages")
	if err != nil {
		return err
	}
	for _, work := range []struct{ unit, name string }{
		{"open", "open a page of 1,000 sections and tables"},
		{"die", "roll a die on it"},
		{"table", "roll one of its tables"},
		{"preview", "preview a section of it from another page"},
		{"rows", "roll on a table of 1,000 rows"},
		{"compendium", "open a compendium of 3,000 entries"},
		{"sort", "sort it"},
		{"calculator", "change a calculator of 200 fields"},
		{"search", "search that book again"},
	} {
		t.longer(work.name, got.millis(work.unit+"-10-ms"), "a tenth of that", got.millis(work.unit+"-1-ms"), mostGrowth)
	}
	t.line("a page's first roll, which loads the dice", show(got.millis("first-1-ms")))
	return nil
}
