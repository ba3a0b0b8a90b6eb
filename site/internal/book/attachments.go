package book

import (
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

const maxAttachmentSize = 100 << 20

// An Attachment is a file of the book that is not a page.
type Attachment struct {
	file      publish.File
	published string
}

// Path is where the attachment is published, from the site's root.
func (a *Attachment) Path() string { return a.published }

// File is the attachment's path in the content folder.
func (a *Attachment) File() string { return a.file.Name }

// Read returns the attachment's bytes.
func (a *Attachment) Read() ([]byte, error) {
	if a.file.Size > maxAttachmentSize {
		return nil, input.Problemf(a.File(), 0, "is too large: the limit for an attachment is %d MB", maxAttachmentSize>>20)
	}
	return a.file.Read()
}
