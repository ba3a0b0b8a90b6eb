//go:build !nosheets

// Package variant says what this build of the app holds, so that the compiler leaves out the rest.
package variant

// Sheets is true of a build that can play an author's game.
const Sheets = true
