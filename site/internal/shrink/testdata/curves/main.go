// Command curves prints a public key on X25519, or with the tag p256, on P-256.
package main

import (
	"bytes"
	"crypto/ecdh"
	"fmt"
)

var curve = ecdh.X25519()

func main() {
	key, err := curve.NewPrivateKey(bytes.Repeat([]byte{7}, 32))
	if err != nil {
		panic(err)
	}
	fmt.Printf("%x\n", key.PublicKey().Bytes())
}
