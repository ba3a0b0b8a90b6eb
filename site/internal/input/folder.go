package input

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// MaxText is the size limit of a page, and of any other file that is read as text.
const MaxText = 5 << 20

// A Folder is a book's content, and the folders above it, where its tool's files may be.
// Its methods may be called concurrently.
type Folder struct {
	// Name is that of the content folder, and Path is where it is on disk, or "".
	Name, Path string

	content fs.FS
	// trail names each folder from the top of the disk down to the content folder.
	trail []string
	// consulted holds the state of each file that was looked for, when it first was.
	consulted *sync.Map
}

type lookup struct {
	folder *Folder
	name   string
}

// NewFolder returns the Folder of some content. With no path on disk, nothing is above it.
func NewFolder(content fs.FS, name, onDisk string) *Folder {
	f := &Folder{Name: name, content: content, consulted: new(sync.Map)}
	if filepath.IsAbs(onDisk) {
		f.Path = filepath.Clean(onDisk)
		for folder := f.Path; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
			f.trail = slices.Insert(f.trail, 0, norm.NFC.String(filepath.Base(folder)))
		}
	}
	return f
}

// Resolved returns the same content at its real place on disk, if its path has a symbolic link, and otherwise nil.
func (f *Folder) Resolved() *Folder {
	if resolved, err := filepath.EvalSymlinks(f.Path); f.Path != "" && err == nil && resolved != f.Path {
		same := NewFolder(f.content, f.Name, resolved)
		same.consulted = f.consulted
		return same
	}
	return nil
}

// Above lists the folders above the content folder, nearest first.
func (f *Folder) Above() (folders []string) {
	for up := range f.trail {
		folders = append(folders, strings.Repeat("../", up)+"..")
	}
	return folders
}

// climb splits a clean path into the number of folders that it climbs, and the rest.
func climb(name string) (up int, rest string) {
	for rest = name; Within("..", rest); up++ {
		rest = strings.TrimPrefix(rest[len(".."):], "/")
	}
	return up, path.Clean(rest)
}

// Join joins paths, and shortens one that leaves the content folder and comes back.
func (f *Folder) Join(parts ...string) string {
	name := path.Join(append([]string{"."}, parts...)...)
	up, rest := climb(name)
	for up > 0 && up <= len(f.trail) {
		first, more, _ := strings.Cut(rest, "/")
		if norm.NFC.String(first) != f.trail[len(f.trail)-up] {
			break
		}
		up, rest = up-1, more
		name = path.Join(".", strings.Repeat("../", up), rest)
	}
	return name
}

// Below returns a file's path from a folder, with its accents composed, if it is in there.
func (f *Folder) Below(folder, name string) (string, bool) {
	folder, name = norm.NFC.String(folder), norm.NFC.String(name)
	if strings.HasPrefix(folder, "..") || strings.HasPrefix(name, "..") {
		folder, name = f.fromTop(folder), f.fromTop(name)
	}
	switch {
	case folder == "" || name == "" || !Within(folder, name):
		return "", false
	case folder == ".":
		return name, true
	case folder == name:
		return ".", true
	}
	return name[len(folder)+1:], true
}

// fromTop returns a path from the top of the disk, or "" for one that climbs past it.
func (f *Folder) fromTop(name string) string {
	up, rest := climb(name)
	if up > len(f.trail) {
		return ""
	}
	return path.Join(path.Join(f.trail[:len(f.trail)-up]...), rest)
}

// Holds reports whether a path is that of a folder, or lies below it.
func (f *Folder) Holds(folder, name string) bool {
	_, inside := f.Below(folder, name)
	return inside
}

// Locate returns the file system that holds a path, and the path within it.
func (f *Folder) Locate(name string) (fs.FS, string) {
	up, rest := climb(name)
	if up == 0 || up > len(f.trail) {
		return f.content, name
	}
	return os.DirFS(filepath.Join(f.Path, strings.Repeat("../", up))), rest
}

// Spelled returns a path as the disk spells it. A configuration and a disk may compose accents differently.
func (f *Folder) Spelled(name string) string {
	if norm.NFC.IsNormalString(name) && norm.NFD.IsNormalString(name) {
		return name
	}
	if _, err := fs.Lstat(f.Locate(name)); err == nil {
		return name
	}
	folder := f.Spelled(path.Dir(name))
	entries, _ := fs.ReadDir(f.Locate(folder)) // with none, the name stays as it is
	for _, entry := range entries {
		if norm.NFC.String(entry.Name()) == norm.NFC.String(path.Base(name)) {
			return path.Join(folder, entry.Name())
		}
	}
	return name
}

// state describes a file well enough to notice a change. It is "" for one that is missing.
func (f *Folder) state(name string) string {
	holder, inner := f.Locate(name)
	// It is asked again after the build, when the content may have been closed.
	if f.Path != "" && !Within("..", name) {
		holder = os.DirFS(f.Path)
	}
	info, err := fs.Stat(holder, inner)
	if err != nil {
		info, err = fs.Lstat(holder, inner)
	}
	switch {
	case err != nil:
		return ""
	case info.IsDir():
		return "folder"
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

// Has reports whether there is a file or folder.
func (f *Folder) Has(name string) bool {
	name = f.Spelled(name)
	state, known := f.consulted.Load(lookup{f, name})
	if !known {
		state, _ = f.consulted.LoadOrStore(lookup{f, name}, f.state(name))
	}
	return state != ""
}

// Changed reports whether a configuration or included file has been edited, added or removed since it was looked for.
func (f *Folder) Changed() bool {
	for key, state := range f.consulted.Range {
		if file := key.(lookup); file.folder.state(file.name) != state {
			return true
		}
	}
	return false
}

// Names lists the paths of what a folder holds. A folder that is missing holds nothing.
func (f *Folder) Names(folder string) (names []string) {
	if !f.Has(folder) {
		return nil
	}
	entries, _ := fs.ReadDir(f.Locate(f.Spelled(folder))) // a file holds nothing either
	for _, entry := range entries {
		names = append(names, f.Join(folder, entry.Name()))
	}
	return names
}

// FilesIn lists the files with these extensions in a folder and below it. The folder may be one file.
func (f *Folder) FilesIn(folder string, extensions ...string) (files []string) {
	const most = 5000
	for queue, seen := []string{folder}, 0; len(queue) > 0 && seen < most; queue, seen = queue[1:], seen+1 {
		switch name := queue[0]; {
		case slices.Contains(extensions, path.Ext(name)) && f.Has(name):
			files = append(files, name)
		case path.Base(name) == "node_modules" || path.Base(name) == ".git":
		case path.Ext(path.Base(name)[1:]) == "" || seen == 0:
			queue = append(queue, f.Names(name)...)
		}
	}
	return files
}

// HasLink reports whether a path passes through a symbolic link, which might lead outside or to something private.
func (f *Folder) HasLink(name string) bool {
	for part := f.Spelled(name); part != "." && path.Base(part) != ".."; part = path.Dir(part) {
		if info, err := fs.Lstat(f.Locate(part)); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return true
		}
	}
	return false
}

// Bytes returns a file of text as it is stored.
func (f *Folder) Bytes(name string) ([]byte, error) {
	name = f.Spelled(name)
	info, err := fs.Stat(f.Locate(name))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("is not a file")
	case info.Size() > MaxText:
		return nil, fmt.Errorf("is too large: the limit is %d MB", MaxText>>20)
	}
	return fs.ReadFile(f.Locate(name))
}

// Text returns the text of a tool's own file. Its error is a Problem.
func (f *Folder) Text(name string) (string, error) {
	if !f.Has(name) {
		return "", Problemf(name, 0, "is missing")
	}
	data, err := f.Bytes(name)
	if err == nil {
		data, err = decode(data)
	}
	if err != nil {
		return "", Problemf(name, 0, "%v", err)
	}
	return string(data), nil
}

// Settings reads a configuration in the format that its extension gives, or else YAML. Its error is a Problem.
func (f *Folder) Settings(name string) (Fields, error) {
	if isScript(name) {
		script, err := f.Script(name)
		return script.Export("default"), err
	}
	text, err := f.Text(name)
	if err != nil {
		return Fields{}, err
	}
	return Parse(name, text)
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

// OwnSettings reads a tableside.yaml. Its error is a Problem.
func (f *Folder) OwnSettings(name string) (Fields, error) {
	text, err := f.Text(name)
	if err != nil {
		return Fields{}, err
	}
	// Text that is copied from a web page has no-break spaces, which YAML takes for letters.
	return Parse(name, strings.ReplaceAll(text, "\u00a0", " "))
}
