//go:build nosheets

package variant

// Sheets is false of the build for the built-in games alone.
const Sheets = false
