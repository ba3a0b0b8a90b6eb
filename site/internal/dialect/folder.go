package dialect

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// MaxText is the size limit of a page, and of any other file that is read as text.
const MaxText = 5 << 20

// A Folder is a book's content, and the folder just above it, where its tool's files may be.
type Folder struct {
	Content fs.FS
	// Above may be nil. It holds Content under Name.
	Above fs.FS
	Name  string
}

// Locate returns the file system that holds a path from the content folder, and the path within it.
func (f Folder) Locate(name string) (fs.FS, string) {
	if f.Above != nil && within("..", name) {
		return f.Above, path.Join(".", name[len(".."):])
	}
	return f.Content, name
}

// clean shortens a path that leaves the content folder and comes back.
func (f Folder) clean(name string) string {
	name = path.Clean(name)
	if here := "../" + f.Name; within(here, name) {
		return path.Join(".", name[len(here):])
	}
	return name
}

func (f Folder) has(name string) bool {
	_, err := fs.Lstat(f.Locate(name))
	return err == nil
}

// read returns a file's text. It follows no symbolic link, which might lead outside or to something private.
func (f Folder) read(name string) ([]byte, error) {
	for part := name; part != "." && part != ".."; part = path.Dir(part) {
		info, err := fs.Lstat(f.Locate(part))
		if err != nil {
			return nil, fs.ErrNotExist
		}
		if info.Mode()&fs.ModeSymlink != 0 {
			return nil, errors.New("is behind a symbolic link")
		}
	}
	return f.text(name)
}

func (f Folder) text(name string) ([]byte, error) {
	info, err := fs.Stat(f.Locate(name))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("is not a file")
	case info.Size() > MaxText:
		return nil, fmt.Errorf("is too large: the limit is %d MB", MaxText>>20)
	}
	data, err := fs.ReadFile(f.Locate(name))
	if err != nil {
		return nil, err
	}
	return decode(data)
}

// configuration returns the text of a tool's own file.
func (f Folder) configuration(name string) ([]byte, error) {
	text, err := f.text(name)
	if err != nil {
		return nil, Problem{name, 0, err.Error()}
	}
	return text, nil
}

// decode returns a file as composed UTF-8, each of its lines ending in "\n".
func decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("is not UTF-8 text; save it as UTF-8")
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n')
	}
	return norm.NFC.Bytes(text), nil
}

// hasPart reports whether a file's name, or that of a folder above it, starts with one of these characters.
func hasPart(name, initials string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if part != ".." && strings.IndexAny(part, initials) == 0 {
			return true
		}
	}
	return false
}

// YAML reads a file of ours that holds a mapping. It returns nil for an empty one.
func (f Folder) YAML(name string) (*yaml.Node, error) {
	text, err := f.configuration(name)
	if err != nil {
		return nil, err
	}
	// Text that is copied from a web page has no-break spaces, which YAML takes for letters.
	fields, fault := parse(bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")), false)
	if fault != nil {
		return nil, Problem{name, fault.Line, fault.Message}
	}
	return fields.node, nil
}
