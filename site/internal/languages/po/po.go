// Package po reads and writes gettext's PO files. Unlike the libraries that only look messages up, it refuses a damaged file with its line.
package po

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An Entry is one message.
type Entry struct {
	Context, ID, Plural string
	// Forms are the translations, and FormLines where each starts. Line is that of the msgid.
	Forms     []string
	FormLines []int
	Line      int
	// Fuzzy marks a translation that its translator has yet to check, which gettext does not use.
	Fuzzy bool
	// Comments are the translator's own, Notes are ours for them, and Files are where the message is used.
	Comments, Notes, Files []string
}

// IsTranslated reports an entry with every form filled in and checked.
func (e *Entry) IsTranslated() bool {
	return !e.Fuzzy && len(e.Forms) > 0 && !slices.Contains(e.Forms, "")
}

// A File is a catalogue or a template. Its Header is the entry with an empty msgid.
type File struct {
	Header  Entry
	Entries []*Entry

	fieldLines map[string]int
}

// Field gives one of the header's, or "".
func (f *File) Field(name string) string {
	for line := range strings.Lines(strings.Join(f.Header.Forms, "")) {
		if key, value, _ := strings.Cut(line, ":"); strings.EqualFold(strings.TrimSpace(key), name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// FieldLine is where one of the header's fields is written.
func (f *File) FieldLine(name string) int { return cmp.Or(f.fieldLines[name], f.Header.Line) }

// Decode gives the text of a file in UTF-8, or in UTF-16 as Notepad and PowerShell may save it.
func Decode(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // Faulty UTF-16 becomes U+FFFD.
	return string(text)
}

// A Fault is a mistake at a line.
type Fault struct {
	Line    int
	Message string
}

func (f Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Message) }

var keyword = regexp.MustCompile(`^(msgctxt|msgid_plural|msgid|msgstr)(?:\s*\[\s*(\d+)\s*\])?(\s.*|".*|)$`)

type reader struct {
	file  File
	entry *Entry
	// last is the keyword that was read last, and text where its strings go.
	last string
	text *string
	seen map[[2]string]int
}

// Parse reads a file's text. Its error is a [Fault].
func Parse(text string) (*File, error) {
	r := reader{file: File{fieldLines: map[string]int{}}, entry: &Entry{}, seen: map[[2]string]int{}}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff")), "\n")
	for i, line := range lines {
		if err := r.read(strings.TrimSpace(line), i+1); err != nil {
			return nil, err
		}
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	return &r.file, nil
}

func (r *reader) read(line string, number int) error {
	switch {
	case line == "":
		return nil
	case !utf8.ValidString(line):
		return Fault{number, "this is not UTF-8; save the file in that encoding"}
	case line[0] == '#':
		return r.comment(line)
	case line[0] == '"' && r.text == nil:
		return Fault{number, "this text follows no msgid or msgstr"}
	case line[0] == '"':
		return r.add(line, number)
	}
	parts := keyword.FindStringSubmatch(line)
	if parts == nil {
		return Fault{number, fmt.Sprintf("“%.40s” should start with msgid, msgstr, msgctxt, a quote or “#”", line)}
	}
	word, index := parts[1], parts[2]
	if word == "msgctxt" || word == "msgid" && r.last != "msgctxt" {
		if err := r.finish(); err != nil {
			return err
		}
	}
	e := r.entry
	switch {
	case word != "msgstr" && index != "":
		return Fault{number, word + " takes no number"}
	case word == "msgctxt":
		e.Line, r.text = number, &e.Context
	case word == "msgid":
		e.Line, r.text = number, &e.ID
	case r.last == "" || r.last == "msgctxt" || word == "msgid_plural" && r.last != "msgid":
		return Fault{number, "this " + word + " follows no msgid"}
	case word == "msgid_plural":
		r.text = &e.Plural
	case e.Plural == "" && index != "":
		return Fault{number, "only a message with a msgid_plural has numbered forms; write msgstr"}
	case e.Plural == "" && e.Forms != nil:
		return Fault{number, "this is a second msgstr for one msgid"}
	case e.Plural != "" && index != strconv.Itoa(len(e.Forms)):
		return Fault{number, fmt.Sprintf("this plural form should be msgstr[%d]", len(e.Forms))}
	default:
		e.Forms, e.FormLines = append(e.Forms, ""), append(e.FormLines, number)
		r.text = &e.Forms[len(e.Forms)-1]
	}
	r.last = word
	return r.add(strings.TrimSpace(parts[3]), number)
}

func (r *reader) comment(line string) error {
	if r.last == "msgstr" {
		if err := r.finish(); err != nil {
			return err
		}
	}
	e, rest := r.entry, strings.TrimSpace(line[min(2, len(line)):])
	switch line[:min(2, len(line))] {
	case "#~": // An obsolete entry takes the comments above it with it.
		if r.last == "" {
			r.entry = &Entry{}
		}
	case "#,":
		e.Fuzzy = e.Fuzzy || strings.Contains(rest, "fuzzy")
	case "#.":
		e.Notes = append(e.Notes, rest)
	case "#:":
		e.Files = append(e.Files, strings.Fields(rest)...)
	case "#|":
	default:
		e.Comments = append(e.Comments, strings.TrimSpace(line[1:]))
	}
	return nil
}

// add reads the quoted strings of a line.
func (r *reader) add(rest string, number int) error {
	for first := true; first || rest != "" && rest[0] != '#'; first = false {
		quoted, err := strconv.QuotedPrefix(rest)
		if err != nil || quoted[0] != '"' {
			return Fault{number, `text must stand between straight quotes, with \" for a quote and \\ for a backslash inside it`}
		}
		text, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it.
		if name, _, isField := strings.Cut(text, ":"); isField && r.entry.ID == "" {
			r.file.fieldLines[name] = number
		}
		*r.text, rest = *r.text+text, strings.TrimSpace(rest[len(quoted):])
	}
	return nil
}

func (r *reader) finish() error {
	e, key := r.entry, [2]string{r.entry.Context, r.entry.ID}
	switch {
	case r.last == "":
		return nil
	case r.last != "msgstr":
		return Fault{e.Line, "this message has no msgstr"}
	case r.seen[key] != 0:
		return Fault{e.Line, fmt.Sprintf("this message is also at line %d", r.seen[key])}
	case key == [2]string{}:
		r.file.Header = *e
	default:
		r.file.Entries = append(r.file.Entries, e)
	}
	r.seen[key], r.entry, r.last, r.text = e.Line, &Entry{}, "", nil
	return nil
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

// String writes the file, with no line wrapped.
func (f *File) String() string {
	var out strings.Builder
	comments := func(mark string, lines []string) {
		for _, line := range lines {
			out.WriteString(strings.TrimSpace(mark+" "+line) + "\n")
		}
	}
	put := func(word, text string) {
		out.WriteString(strings.TrimSpace(word+` "`+escaper.Replace(text)+`"`) + "\n")
	}
	comments("#", f.Header.Comments)
	out.WriteString("msgid \"\"\nmsgstr \"\"\n")
	for line := range strings.Lines(strings.Join(f.Header.Forms, "")) {
		put("", line)
	}
	for _, e := range f.Entries {
		out.WriteString("\n")
		comments("#", e.Comments)
		comments("#.", e.Notes)
		comments("#:", e.Files)
		if e.Fuzzy {
			out.WriteString("#, fuzzy\n")
		}
		if e.Context != "" {
			put("msgctxt", e.Context)
		}
		if put("msgid", e.ID); e.Plural == "" {
			put("msgstr", strings.Join(e.Forms, ""))
			continue
		}
		put("msgid_plural", e.Plural)
		for i, form := range e.Forms {
			put(fmt.Sprintf("msgstr[%d]", i), form)
		}
	}
	return out.String()
}
