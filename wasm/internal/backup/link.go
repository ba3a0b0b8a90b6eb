package backup

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"io"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/save"
)

// LinkLimit is the most that a link may unpack to, in bytes.
const LinkLimit = 1 << 20

// linkLetters survive every messenger, and a QR code holds them in its denser mode.
const linkLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"

var linkEncoding = base32.NewEncoding(linkLetters).WithPadding(base32.NoPadding)

// Pack turns records into text that a link can carry.
func (c Contents) Pack() string {
	// None of these can fail on valid records and a buffer.
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_ = json.NewEncoder(packer).Encode(c.backup())
	_ = packer.Close()
	return linkEncoding.EncodeToString(packed.Bytes())
}

// Unpack checks what Pack made, and returns what it holds. Whatever follows the packed text is ignored.
func Unpack(store *save.Store, packed string) (Contents, error) {
	// Mail wraps and quotes long lines. The packed text marks its own end.
	packed = strings.Join(strings.FieldsFunc(strings.ToUpper(packed), func(r rune) bool { return !strings.ContainsRune(linkLetters, r) }), "")
	// Only whole groups of eight letters are sure to decode.
	zipped, _ := linkEncoding.DecodeString(packed + strings.Repeat("A", -len(packed)&7))

	var text []byte
	unpacker, err := zlib.NewReader(bytes.NewReader(zipped))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(unpacker, LinkLimit+1))
	}
	switch {
	case len(text) > LinkLimit:
		return Contents{}, words.Error("it unpacks to more than {linkLimit} MB", "linkLimit", LinkLimit>>20)
	case err != nil:
		return Contents{}, words.Error("it is cut short or damaged; ask for it again")
	}
	contents, err := Read(store, text)
	if err == nil && len(contents.Records) == 0 {
		return Contents{}, words.Error("it holds nothing")
	}
	return contents, err
}
