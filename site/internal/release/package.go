package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// release writes every archive to a folder, in place of those of an earlier release.
func (b builder) release(out string) error {
	folders, err := b.stage()
	if err != nil {
		return err
	}
	earlier, err := filepath.Glob(filepath.Join(out, "tableside_*"))
	if err != nil {
		return err
	}
	for _, path := range earlier {
		if err := os.RemoveAll(path); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, ending := range folders {
		name := "tableside_" + b.version + "_" + ending
		var archive bytes.Buffer
		if err := pack(&archive, name, os.DirFS(filepath.Join(b.work, ending))); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, name), archive.Bytes(), 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
	}
	fmt.Print(checksums.String())
	return os.WriteFile(filepath.Join(out, "checksums.txt"), checksums.Bytes(), 0o644)
}

// stage fills a work folder for each archive, named as the archive's name ends, and lists them.
func (b builder) stage() ([]string, error) {
	var folders []string
	for _, system := range []string{"linux", "darwin", "windows"} {
		program, extension := "tableside", ".tar.gz"
		if system == "windows" {
			program, extension = "tableside.exe", ".zip"
		}
		for _, arch := range []string{"amd64", "arm64"} {
			fmt.Printf("Building for %s/%s\n", system, arch)
			ending := system + "_" + arch + extension
			folders = append(folders, ending)
			dir := filepath.Join(b.work, ending)
			if err := b.command(filepath.Join(dir, program), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0"); err != nil {
				return nil, err
			}
			if err := copyManual(dir); err != nil {
				return nil, err
			}
		}
	}

	own := filepath.Join(b.work, "tableside")
	if err := b.command(own, "CGO_ENABLED=0"); err != nil {
		return nil, err
	}
	if output, err := exec.Command(own, "build", "--strict", "--out", filepath.Join(b.work, "site.zip")).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	return append(folders, "site.zip"), nil
}

func copyManual(dir string) error {
	for _, name := range []string{"README.md", noticeFile} {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o644); err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs"))
}

// pack writes files in the format that an archive's name implies.
func pack(w io.Writer, name string, files fs.FS) error {
	if strings.HasSuffix(name, ".zip") {
		archive := zip.NewWriter(w)
		return errors.Join(archive.AddFS(files), archive.Close())
	}
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
