package save

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// LinkLimit is the most that a link may unpack to, in bytes.
const LinkLimit = 1 << 20

// Pack turns a record and those that it needs into text that a link can carry.
func (s *Store) Pack(key Key) string {
	// None of these can fail on valid records and a buffer.
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_ = json.NewEncoder(packer).Encode(backupOf(s.WithNeeds(key)))
	_ = packer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Unpack checks what Pack made, and returns its records. Whatever follows the packed text is ignored.
func (s *Store) Unpack(packed string) ([]*Record, error) {
	// Mail wraps long lines, and sentences go on after a link.
	packed = strings.Join(strings.Fields(packed), "")
	packed = packed[:len(packed)-len(strings.TrimLeft(packed, idLetters))]

	var text []byte
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(unpacker, LinkLimit+1))
	}
	switch {
	case len(text) > LinkLimit:
		return nil, fmt.Errorf("it unpacks to more than %d MB", LinkLimit>>20)
	case err != nil:
		return nil, errors.New("it is cut short or damaged; ask for it again")
	}
	records, err := s.ReadBackup(text)
	if err == nil && len(records) == 0 {
		return nil, errors.New("it holds nothing")
	}
	return records, err
}
