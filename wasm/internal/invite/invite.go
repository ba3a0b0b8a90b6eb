// Package invite reads and writes the codes by which phones link. It is apart from the transport,
// so that the app can check an invitation before it gives up its place at a table.
package invite

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/binary"
	"io"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// A Code is what one phone shows another: a kind, a line, keys and a WebRTC description, as zlib in base32.
type Code struct {
	Kind byte
	// Line numbers the GM's offer, so that its answer finds it.
	Line        uint32
	Invitation  Invitation
	Description string
}

// The kinds of code. A new version of the link takes new numbers.
const (
	ByRelay byte = iota + 1
	Direct
	Answer
)

// An Invitation is what a player needs to join. The relay learns only Table.
type Invitation struct {
	GM     [32]byte `json:"gm"`
	Table  [16]byte `json:"table"`
	Secret [16]byte `json:"secret"`
}

const (
	letters     = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	longestCode = 8 << 10
	// phrases are those of a description, which zlib then need not spell out.
	phrases = "a=extmap-allow-mixed\r\na=msid-semantic: WMS\r\na=sendrecv\r\na=end-of-candidates\r\n" +
		"v=0\r\no=- 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n" +
		"m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n" +
		"a=candidate: 1 udp 2113937151 192.168..local typ host generation 0 network-id 1 network-cost 999\r\n" +
		"a=candidate: 1 tcp 9 typ host tcptype active generation 0\r\na=ice-ufrag:\r\na=ice-pwd:\r\na=ice-options:trickle\r\n" +
		"a=fingerprint:sha-256 \r\na=setup:active\r\na=setup:actpass\r\na=mid:0\r\na=sctp-port:5000\r\na=max-message-size:262144\r\n"
)

var (
	encoding = base32.NewEncoding(letters).WithPadding(base32.NoPadding)

	errDamaged = words.Error("that code is cut short or damaged; ask for it again")
	errNewer   = words.Error("that code comes from a newer version of Tableside; update the app")
)

func (c Code) String() string {
	plain := binary.BigEndian.AppendUint32([]byte{c.Kind}, c.Line)
	if c.Kind != Answer {
		plain = append(append(append(plain, c.Invitation.GM[:]...), c.Invitation.Table[:]...), c.Invitation.Secret[:]...)
	}
	// None of these can fail on a buffer.
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, []byte(phrases))
	_, _ = packer.Write(append(plain, c.Description...))
	_ = packer.Close()
	return encoding.EncodeToString(packed.Bytes())
}

// Read takes a code, or an address that ends in one, in any case and however it was wrapped.
func Read(text string) (c Code, err error) {
	if len(text) > 2*longestCode {
		return c, errDamaged
	}
	text = strings.ToUpper(text[strings.LastIndex(text, "/")+1:])
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !strings.ContainsRune(letters, r) }), "")
	// Only whole groups of eight letters are sure to decode. The packed bytes mark their own end.
	packed, _ := encoding.DecodeString(text + strings.Repeat("A", -len(text)&7))
	unpacker, err := zlib.NewReaderDict(bytes.NewReader(packed), []byte(phrases))
	if err != nil {
		return c, errDamaged
	}
	plain, err := io.ReadAll(io.LimitReader(unpacker, longestCode))
	if err != nil || len(plain) < 5 || len(plain) == longestCode || plain[0] == 0 {
		return c, errDamaged
	}
	c.Kind, c.Line, plain = plain[0], binary.BigEndian.Uint32(plain[1:]), plain[5:]
	if c.Kind > Answer {
		return Code{}, errNewer
	}
	if c.Kind != Answer {
		for _, field := range [][]byte{c.Invitation.GM[:], c.Invitation.Table[:], c.Invitation.Secret[:]} {
			if len(plain) < len(field) {
				return Code{}, errDamaged
			}
			plain = plain[copy(field, plain):]
		}
	}
	c.Description = string(plain)
	return c, nil
}

// ReadInvitation is Read for a player, who has no use for an answer.
func ReadInvitation(text string) (Code, error) {
	c, err := Read(text)
	if err == nil && c.Kind == Answer {
		return Code{}, words.Error("that is a player's answer, and not an invitation")
	}
	return c, err
}
