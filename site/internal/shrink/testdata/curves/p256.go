//go:build p256

package main

import "crypto/ecdh"

func init() { curve = ecdh.P256() }
