package apptest

import "github.com/tableside/tableside/wasm/internal/invite"

// Invitation is the address of one that is well formed. The test stands in for its transport.
var Invitation = "#/join/" + invite.Code{Kind: invite.ByRelay}.String()
