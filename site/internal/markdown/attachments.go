package markdown

import (
	"cmp"
	"encoding/base64"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/site/internal/book"
)

// Only kinds of file that cannot run a script on the site's origin are published.
var (
	imageKinds    = strings.Fields(".png .jpg .jpeg .gif .webp .avif .bmp .svg")
	downloadKinds = strings.Fields(".pdf .epub .txt .csv .json .zip .docx .xlsx .odt .ods .mp3 .ogg .wav .m4a .mp4 .webm")

	inlineImage = regexp.MustCompile(`^data:image/(png|jpeg|gif|webp|avif);base64,[A-Za-z0-9+/=]+$`)
	// imageSize is Obsidian's "alt|300" or "alt|300x200".
	imageSize = regexp.MustCompile(`(?:^|\|)\s*(\d{2,4})(?:x\d+)?\s*$`)
)

func kindOf(a *book.Attachment) string { return strings.ToLower(path.Ext(a.Path())) }

// publish returns an attachment's address. It warns, and returns "", if the site may not hold it.
func (w *writer) publish(node ast.Node, a *book.Attachment) string {
	switch kind := kindOf(a); {
	case kind == ".svg":
		// An SVG file can run scripts when it is opened. As data it has no address to open.
		data, err := w.book.Read(a)
		w.fault = cmp.Or(w.fault, err)
		if !w.hasRoom(node, len(data)) {
			return ""
		}
		return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(data)
	case slices.Contains(imageKinds, kind) || slices.Contains(downloadKinds, kind):
		w.body.Attachments = append(w.body.Attachments, a)
		return w.root + book.Escape(a.Path())
	}
	w.warn(node, "link left out: “%s” is not an image, a document or a recording", path.Base(a.Path()))
	return ""
}

func (w *writer) imageNode(node ast.Node) {
	alt, width := cutImageSize(w.doc.plainText(node))
	w.image(node, decode(node.(*ast.Image).Destination), alt, width)
}

func cutImageSize(label string) (alt, width string) {
	size := imageSize.FindStringSubmatch(label)
	if size == nil {
		return label, ""
	}
	return strings.TrimSuffix(label, size[0]), size[1]
}

func (w *writer) image(node ast.Node, source, alt, width string) {
	if inlineImage.MatchString(source) {
		w.img(source, alt, width)
	} else if target, found := w.book.Resolve(w.doc.page, source); found && source != "" {
		w.embed(node, target, alt, width)
	} else {
		// The site asks no other origin for anything, so an image elsewhere becomes a link.
		w.link(node, source, "", func() { w.placeholder(cmp.Or(alt, "Image")) })
	}
}

// placeholder stands for an image that the site does not hold.
func (w *writer) placeholder(label string) {
	w.put(`<span class="absent">`)
	w.escaped(label)
	w.put("</span>")
}

func (w *writer) attachment(node ast.Node, a *book.Attachment, alt, width string) {
	address, name := w.publish(node, a), path.Base(a.Path())
	if address != "" && slices.Contains(imageKinds, kindOf(a)) {
		w.img(address, cmp.Or(alt, strings.TrimSuffix(name, path.Ext(name))), width)
	} else {
		w.anchor(address, "", func() { w.escaped(cmp.Or(alt, name)) })
	}
}

func (w *writer) img(source, alt, width string) {
	w.put("<img")
	w.attribute("src", source)
	w.attribute("alt", cmp.Or(alt, "Image"))
	w.attribute("width", width)
	w.put(">")
}
