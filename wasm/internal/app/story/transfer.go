package story

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/picturefile"
)

// A picture travels apart from the records, a piece at a time, so that a tap waits behind one piece at most.
// A player asks with "picture HASH OFFSET", and the GM answers with the same and the piece, in base64.
const (
	piecePrefix = "picture "
	pieceBytes  = 10 << 10
	// piecesATick keeps the GM's phone within the rate that a relay reads at.
	piecesATick = 80
	// patience is how many ticks a player waits for a piece before turning to another picture.
	patience = 3
	// patienceHalfway is longer, since what has arrived is then thrown away.
	patienceHalfway = 20
)

// transfers holds the pictures that are on their way.
type transfers struct {
	// wanted holds each player's latest wish, and served counts the pieces since the last tick.
	wanted map[string]piece
	served int

	// fetching is the picture that a player has got this much of. Asked is set while a piece is awaited.
	fetching picturefile.Picture
	got      []byte
	asked    bool
	waited   int
	// turn counts the pictures that have been given up on for now.
	turn int
}

type piece struct {
	hash   string
	offset int
}

// Tick is called each second.
func (s *Sharing) Tick() {
	t := &s.pictures
	t.served = 0
	if t.waited++; t.waited > 1 {
		t.asked = false
	}
	if t.fetching.Hash != "" && (t.waited > patienceHalfway || t.waited > patience && t.got == nil) {
		t.fetching, t.got, t.turn = picturefile.Picture{}, nil, t.turn+1
	}
}

// HearPiece takes a message if it is about a picture, and reports whether it was.
func (s *Sharing) HearPiece(session *ui.Session, phone, text string) bool {
	rest, isPiece := strings.CutPrefix(text, piecePrefix)
	parts, t := strings.Fields(rest[:min(len(rest), 2*pieceBytes)]), &s.pictures
	if !isPiece || len(parts) < 2 {
		return isPiece
	}
	offset, _ := strconv.Atoi(parts[1]) // A damaged one starts again.
	if len(parts) == 2 {
		if t.wanted == nil {
			t.wanted = map[string]piece{}
		}
		t.wanted[phone] = piece{parts[0], offset}
		return true
	}
	data, err := base64.StdEncoding.DecodeString(parts[2])
	if err != nil || parts[0] != t.fetching.Hash || offset != len(t.got) {
		return true
	}
	t.got, t.asked, t.waited = append(t.got, data...), false, 0
	if len(t.got) >= t.fetching.Bytes {
		if picture, err := picturefile.New(t.got); err == nil && picture == t.fetching {
			session.KeepPicture(picture, t.got)
		} else {
			t.turn++
		}
		t.fetching, t.got = picturefile.Picture{}, nil
	}
	return true
}

// PieceFor returns the piece that a player has asked for, or "". Only a card that they have been shown gives one.
func (s *Sharing) PieceFor(session *ui.Session, phone string) string {
	t := &s.pictures
	wish, waiting := t.wanted[phone]
	if !waiting || t.served >= piecesATick || !slices.ContainsFunc(s.peer(phone).pictures, func(p picturefile.Picture) bool { return p.Hash == wish.hash }) {
		return ""
	}
	jpeg := session.ReadPicture(wish.hash)
	if wish.offset < 0 || wish.offset >= len(jpeg) {
		return ""
	}
	delete(t.wanted, phone)
	t.served++
	return fmt.Sprint(piecePrefix, wish.hash, " ", wish.offset, " ", base64.StdEncoding.EncodeToString(jpeg[wish.offset:min(wish.offset+pieceBytes, len(jpeg))]))
}

// NextWish returns what a player should now ask the GM for, or "".
func (s *Sharing) NextWish(session *ui.Session, phone string) string {
	t, shown := &s.pictures, s.peer(phone).pictures
	if !slices.Contains(shown, t.fetching) {
		lacking := slices.DeleteFunc(slices.Clone(shown), func(p picturefile.Picture) bool { return !session.LacksPicture(p) })
		if len(lacking) == 0 {
			return ""
		}
		t.fetching, t.got, t.asked, t.waited = lacking[t.turn%len(lacking)], nil, false, 0
	}
	if t.asked {
		return ""
	}
	t.asked = true
	return fmt.Sprint(piecePrefix, t.fetching.Hash, " ", len(t.got))
}
