package psrc_test

import (
	"testing"

	"github.com/tableside/tableside/rules/internal/casetest"
	"github.com/tableside/tableside/rules/psrc"
)

func TestCases(t *testing.T) { casetest.Run(t, psrc.System()) }
