package link

import (
	"bytes"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"

	"github.com/flynn/noise"
)

// The first byte of a frame, which is not sealed.
const (
	// oldHello and oldWelcome are those of outdated.go.
	oldHello byte = iota + 1
	oldWelcome
	// sealed is a count, then one of the next kinds and its content, under the session's key.
	sealed
	// hello and welcome are the two messages of the Noise handshake. The first carries a pass, and the second a refusal or nothing.
	hello
	welcome
)

// The first byte inside a sealed frame.
const (
	ping byte = iota
	pong
	farewell
	// piece has first and last added where it starts and ends a message.
	piece, first, last byte = 4, 1, 2
)

const (
	keySize, passSize, tagSize, countSize = 32, 16, 16, 12
	// pieceSize suits every browser's data channel, and lets a long message show signs of life as it arrives.
	pieceSize      = 16_000
	largestMessage = 1 << 20
)

func random(size int) []byte {
	bytes := make([]byte, size)
	_, _ = rand.Read(bytes) // It never fails.
	return bytes
}

func derive(secret, salt []byte, purpose string, size int) []byte {
	key, _ := hkdf.Key(sha256.New, secret, salt, "tableside link 1 "+purpose, size) // Only a huge size fails.
	return key
}

// keyPair is a phone's as a GM, or with a GM's public key, as that GM's player. So no one can follow it from one GM to another.
func keyPair(seed, gm []byte) noise.DHKey {
	pair, _ := noise.DH25519.GenerateKeypair(bytes.NewReader(derive(seed, gm, "key", keySize))) // Any 32 bytes are a key.
	return pair
}

// newHandshake starts Noise_IK_25519_AESGCM_SHA256: as a player, who has the GM's key from the invitation, or with none, as the GM.
// The session's keys depend on keys that each side makes for it and then forgets, so a phone's own key does not open a recording.
func newHandshake(own noise.DHKey, gm []byte, table [16]byte) *noise.HandshakeState {
	handshake, _ := noise.NewHandshakeState(noise.Config{ // Only a pre-shared key can be refused.
		CipherSuite: noise.NewCipherSuite(noise.DH25519, noise.CipherAESGCM, noise.HashSHA256), Pattern: noise.HandshakeIK,
		Initiator: gm != nil, StaticKeypair: own, PeerStatic: gm, Prologue: append([]byte("tableside link 2 "), table[:]...),
	})
	return handshake
}

// pass shows that the owner of a public key has the joining secret.
func pass(secret [16]byte, public []byte) []byte { return derive(secret[:], public, "pass", passSize) }

func peerID(public []byte) string {
	return base32.StdEncoding.EncodeToString(derive(public, nil, "id", 10))
}

// A session seals what two phones say, from one hello to the next. A frame carries its count, since any may be lost.
type session struct {
	out, in     noise.Cipher
	sent, heard uint64
	// partial is the message that is arriving, or nil.
	partial []byte
}

func (s *session) seal(kind byte, content string) []byte {
	s.sent++
	count := binary.BigEndian.AppendUint64(make([]byte, countSize-8), s.sent)
	return s.out.Encrypt(append([]byte{sealed}, count...), s.sent, nil, append([]byte{kind}, content...))
}

// pieces seals a message.
func (s *session) pieces(text string) (frames [][]byte) {
	for kind := piece | first; ; kind = piece {
		if len(text) <= pieceSize {
			return append(frames, s.seal(kind|last, text))
		}
		frames, text = append(frames, s.seal(kind, text[:pieceSize])), text[pieceSize:]
	}
}

// open refuses a frame that is forged, repeated or late. A message's last piece comes with all of it, as the kind piece|first|last.
func (s *session) open(frame []byte) (kind byte, content string, ok bool) {
	if len(frame) < 1+countSize || frame[0] != sealed {
		return 0, "", false
	}
	count := binary.BigEndian.Uint64(frame[1+countSize-8:])
	plain, err := s.in.Decrypt(nil, count, nil, frame[1+countSize:])
	if err != nil || len(plain) == 0 || count <= s.heard {
		return 0, "", false
	}
	if count != s.heard+1 {
		s.partial = nil
	}
	s.heard, kind = count, plain[0]
	if kind&piece == 0 {
		return kind, string(plain[1:]), true
	}
	if kind&first != 0 {
		s.partial = []byte{}
	}
	// A message past the limit is cut just past it, so that the app can report it.
	if s.partial != nil && len(s.partial) <= largestMessage {
		s.partial = append(s.partial, plain[1:]...)
	}
	if kind&last == 0 || s.partial == nil {
		return piece, "", true
	}
	content, s.partial = string(s.partial), nil
	return piece | first | last, content, true
}
