package ui

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestAQueryIsReadAsItWasWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key, value := rapid.String().Draw(t, "key"), rapid.String().Draw(t, "value")
		assert.Equal(t, url.Values{key: {value, "later"}}, parseQuery(url.Values{key: {value, "later"}}.Encode()))
	})
	assert.Equal(t, url.Values{"roll": {"d%<=5; d%"}, "b": {""}}, parseQuery("roll=d%<=5;+d%&b"))
}
