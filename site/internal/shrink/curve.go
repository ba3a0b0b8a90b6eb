package shrink

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"
)

// Importing crypto/ecdh for X25519 also links a table for the curve P-256, whose 88 KB do not compress.
const (
	curveTableStart = "\x3c\x14\xa9\x18\xd4\x30\xe7\x79\x01\xb6\xed\x5f\xfc\x95\xba\x75"
	curveTableSize  = 88064
	curveTableSum   = "a3a5d08c40939adb7c0e9e4f5b689721296130750ab4e38fe4543294c8dbbfe3"
)

// curveUsers start the names of the functions through which a program can reach that table.
var curveUsers = []string{"crypto/ecdh.(*nistCurve).", "crypto/elliptic.", "crypto/internal/fips140/ecdsa."}

// dropUnusedCurve blanks the table in a program that links none of them. The memory must still hold the functions' names.
func dropUnusedCurve(memory []byte) {
	at := bytes.Index(memory, []byte(curveTableStart))
	if at < 0 || slices.ContainsFunc(curveUsers, func(name string) bool { return bytes.Contains(memory, []byte(name)) }) {
		return
	}
	table := memory[at:min(at+curveTableSize, len(memory))]
	if sum := sha256.Sum256(table); hex.EncodeToString(sum[:]) == curveTableSum {
		clear(table)
	}
}
