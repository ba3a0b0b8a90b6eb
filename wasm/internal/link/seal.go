package link

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"slices"
)

// The first byte of a frame, which is not sealed.
const (
	// hello is a player's public key, a nonce and a pass.
	hello byte = iota + 1
	// welcome is the GM's nonce, then a sealed frame that holds a refusal or nothing.
	welcome
	// sealed is a count, then one of the next kinds and its content under AES-GCM.
	sealed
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
	keySize, nonceSize, passSize, countSize = 32, 16, 16, 12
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

// privateKey is a phone's key as a GM, or with a GM's public key, as that GM's player. So no relay can follow it from one GM to another.
func privateKey(seed, gm []byte) *ecdh.PrivateKey {
	key, _ := ecdh.X25519().NewPrivateKey(derive(seed, gm, "key", keySize)) // Any 32 bytes are a key.
	return key
}

// pass shows that the owner of a public key has the joining secret.
func pass(secret [16]byte, public []byte) []byte { return derive(secret[:], public, "pass", passSize) }

func peerID(public []byte) string {
	return base32.StdEncoding.EncodeToString(derive(public, nil, "id", 10))
}

// A session seals what two phones say, from one hello to the next.
type session struct {
	out, in     cipher.AEAD
	sent, heard uint64
	// partial is the message that is arriving, or nil.
	partial []byte
}

// newSession agrees a key for each direction. Both nonces go into them, so nothing from an earlier session opens.
func newSession(own *ecdh.PrivateKey, theirs []byte, table [16]byte, greeting, gmNonce []byte, isGM bool) (*session, error) {
	public, err := ecdh.X25519().NewPublicKey(theirs)
	if err != nil {
		return nil, err
	}
	shared, err := own.ECDH(public)
	if err != nil {
		return nil, err
	}
	direction := func(purpose string) cipher.AEAD {
		// Neither fails on a key of this size.
		block, _ := aes.NewCipher(derive(shared, slices.Concat(table[:], greeting, gmNonce), purpose, keySize))
		gcm, _ := cipher.NewGCM(block)
		return gcm
	}
	s := &session{out: direction("to the GM"), in: direction("from the GM")}
	if isGM {
		s.out, s.in = s.in, s.out
	}
	return s, nil
}

func (s *session) seal(kind byte, content string) []byte {
	s.sent++
	count := binary.BigEndian.AppendUint64(make([]byte, countSize-8), s.sent)
	return s.out.Seal(append([]byte{sealed}, count...), count, append([]byte{kind}, content...), nil)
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
	nonce := frame[1 : 1+countSize]
	count := binary.BigEndian.Uint64(nonce[countSize-8:])
	plain, err := s.in.Open(nil, nonce, frame[1+countSize:], nil)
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
