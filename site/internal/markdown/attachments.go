package markdown

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/book"
)

// Only kinds of file that cannot run a script on the site's origin are published. An SVG is sealed first.
var (
	imageKinds    = strings.Fields(".png .jpg .jpeg .gif .webp .avif .bmp .svg")
	downloadKinds = strings.Fields(".pdf .epub .txt .csv .tsv .json .zip .rtf .docx .xlsx .pptx .odt .ods .odp .tif .tiff .heic " +
		".mp3 .ogg .oga .opus .wav .m4a .aac .flac .aiff .mid .3gp .mp4 .m4v .mov .mkv .ogv .webm")
	// fileFragment is a place in a file, such as a PDF's page=3 or a recording's t=30.
	fileFragment = regexp.MustCompile(`^[\w=&,.:%-]+$`)

	inlineImage = regexp.MustCompile(`^data:image/(png|jpeg|gif|webp|avif);base64,[A-Za-z0-9+/=]+$`)
	// imageSize is Obsidian's "alt|300" or "alt|300x200".
	imageSize = regexp.MustCompile(`(?:^|\|)\s*(\d{2,4})(?:x\d+)?\s*$`)
)

func kindOf(a *book.Attachment) string { return strings.ToLower(path.Ext(a.Path())) }

// publish returns an attachment's address. It warns, and returns "", if the site may not hold it.
func (w *writer) publish(node ast.Node, target book.Target) string {
	a := target.Attachment
	if !slices.Contains(imageKinds, kindOf(a)) && !slices.Contains(downloadKinds, kindOf(a)) {
		w.warn(node, "link left out: “%s” is not an image, a document or a recording", path.Base(a.Path()))
		return ""
	}
	w.body.Attachments = append(w.body.Attachments, a)
	if fileFragment.MatchString(target.Fragment) {
		return w.root + book.Escape(a.Path()) + "#" + target.Fragment
	}
	return w.root + book.Escape(a.Path())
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
		w.link(node, source, "", func() { w.placeholder(cmp.Or(alt, words.T("Image"))) })
	}
}

// placeholder stands for an image that the site does not hold.
func (w *writer) placeholder(label string) {
	w.Put(`<span class="absent"`)
	w.Attribute("data-kind", words.T("Image:"))
	w.Put(">")
	w.Escaped(label)
	w.Put("</span>")
}

func (w *writer) attachment(node ast.Node, target book.Target, alt, width string) {
	a := target.Attachment
	address, name := w.publish(node, target), path.Base(a.Path())
	if address != "" && slices.Contains(imageKinds, kindOf(a)) {
		w.img(address, cmp.Or(alt, strings.TrimSuffix(name, path.Ext(name))), width)
	} else {
		w.anchor(address, "", func() { w.Escaped(cmp.Or(alt, name)) })
	}
}

func (w *writer) img(source, alt, width string) {
	w.Put("<img")
	w.Attribute("src", source)
	w.Attribute("alt", cmp.Or(alt, words.T("Image")))
	w.Attribute("width", width)
	w.Put(">")
}
