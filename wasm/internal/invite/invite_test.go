package invite

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzRead(f *testing.F) {
	f.Add(Code{Kind: Direct, Description: phrases}.String())
	f.Add(Code{Kind: Answer}.String())
	f.Fuzz(func(t *testing.T, text string) {
		if read, err := Read(text); err == nil {
			again, err := Read(read.String())
			require.NoError(t, err)
			require.Equal(t, read, again)
		}
	})
}
