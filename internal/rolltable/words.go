package rolltable

import (
	"strings"
	"unicode"
)

// A vocabulary is words and phrases in lower case, with commas between.
type vocabulary string

// These tell kinds of header apart.
const (
	// rollWords says that the column is rolled, and justRoll says no more.
	rollWords vocabulary = "roll,rolls,rolled,die,dice"
	justRoll  vocabulary = "roll,die,roll result,die roll,die result,dice roll,dice result"
	// numbering and vague do not say what the column is.
	numbering vocabulary = "#,no"
	vague     vocabulary = ",number,result,total"
	// counted numbers something other than a roll, whatever dice it mentions.
	counted vocabulary = "hit die,hit dice,hit points,damage,level,levels,number of,# of"
	// targets are numbers that a roll must reach.
	targets vocabulary = "needed,need,needs,required,target,target number,to hit,to beat,to succeed,to save,thac0,dc,tn,minimum"
)

// These tell what the text above a table says about it.
const (
	aboutRolling vocabulary = "roll,rolls,rolled,rolling,random,randomly,table,tables"
	aboutTable   vocabulary = "random,randomly,table,tables,below"
	rollOn       vocabulary = "roll on this,roll on the following,roll below"
)

// words returns a text's words in lower case, with one space between.
func words(text string) string {
	isGap := func(r rune) bool { return r != '#' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), isGap), " ")
}

// in reports whether a text uses any of the vocabulary.
func (v vocabulary) in(text string) bool {
	text = " " + words(text) + " "
	for phrase := range strings.SplitSeq(string(v), ",") {
		if strings.Contains(text, " "+phrase+" ") {
			return true
		}
	}
	return false
}

// has reports whether a text is one entry of the vocabulary, and no more.
func (v vocabulary) has(text string) bool {
	return strings.Contains(","+string(v)+",", ","+words(text)+",")
}
