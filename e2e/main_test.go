// Package e2e tests the built site in real Chromium. Its package internal/browser drives it.
package e2e

import (
	"testing"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }
