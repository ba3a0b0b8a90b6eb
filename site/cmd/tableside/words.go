package main

import (
	"io"

	"github.com/tableside/tableside/site/internal/languages"
)

type wordsCommand struct{}

func (wordsCommand) Run(c console) error {
	_, err := io.WriteString(c.out, languages.Template)
	return err
}
