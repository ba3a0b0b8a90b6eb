// Package privacy judges what cannot be run: whether a name says that something is private,
// whether a plugin may hide pages, and whether a template or a component always prints the text that it is given.
// It also makes the cuts that some plugins make in a page's text.
package privacy

import (
	"regexp"
	"slices"
	"strings"
)

// word finds the words of "gm-note", "GMNote", "gm_note" and "secretNote" alike.
var word = regexp.MustCompile(`\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}+`)

// Words returns those of a name, in lower case.
func Words(text string) (words []string) {
	places := word.FindAllStringIndex(text, -1)
	for i, at := range places {
		// In "GMNote", the last capital starts the next word.
		if next := i + 1; next < len(places) && places[next][0] == at[1] && at[1]-at[0] > 1 && isCapital(text[at[1]-1]) && !isCapital(text[at[1]]) {
			at[1]--
			places[next][0]--
		}
		words = append(words, strings.ToLower(text[at[0]:at[1]]))
	}
	return words
}

func isCapital(letter byte) bool { return 'A' <= letter && letter <= 'Z' }

// HasWord reports whether a name has one of these words.
func HasWord(text string, words []string) bool {
	return slices.ContainsFunc(Words(text), func(word string) bool { return slices.Contains(words, word) })
}

var (
	// secretWords say that something is for the GM alone, in the languages of the books that are read.
	secretWords = regexp.MustCompile(`^(?:(?:for)?(?:gm|dm)s?(?:only|notes?|info|box|eyes|text|secrets?)?|mj|(?:game|dungeon)master|referee|` +
		`(?:top)?secret(?:s|o|os|a|e|note|box)?|segredos?|segret[oi]|sekret\pL*|geheim\pL*|секрет\pL*|тайна|spielleit\pL*|meisterinfo\pL*|` +
		`privat[eo]?|privad[oa]|privé|confidential|classified|redact(?:ed)?|internal|unpublished|drafts?|wip|password|encrypt\pL*)$`)
	// hidingWords say that text is not shown. A statistic may have such a name, as a Hide skill does.
	hidingWords = strings.Fields("hidden hide invisible comment todo protect protected restricted locked unreleased caché oculto")
)

// SoundsSecret reports a name, such as a key's, that says that what it names is for the GM alone.
func SoundsSecret(text string) bool { return hasSecretWord(Words(text)) }

func hasSecretWord(words []string) bool {
	for i, word := range words {
		if secretWords.MatchString(word) || i > 0 && word == "master" && secretWords.MatchString(words[i-1]+word) {
			return true
		}
	}
	return false
}

// SoundsPrivate reports whether any word of a wrapper's name or arguments says that its text is not for everyone.
func SoundsPrivate(text string) bool {
	words := Words(text)
	return hasSecretWord(words) || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(hidingWords, word) })
}

var (
	hidingPlugin = regexp.MustCompile(`\b(?:exclu\w+|drafts?|private|(?:en|static|page)crypt\w*|hid(?:e|er|den|ing)|secrets?|passwords?|protect\w*|ignore\w*|` +
		`unpublish\w*|redact\w*|gm|dm|omit|censor\w*|conceal\w*|conditional\w*|audiences?|ifdef|publisher|pub meta|(?:file|page|doc|content|tag)s? filter|filter (?:file|page|doc)s?)\b`)
	// harmlessPlugin has those whose names speak of hiding, but which remove no page or text.
	harmlessPlugin = regexp.MustCompile(`email protect|protect email|exclude search|search exclude|hide (?:nav|toc|sidebar|footer|header)|draft (?:banner|label)|auto drafts`)
)

// SpeaksOfHiding reports a plugin whose name says that it may hide pages or text.
func SpeaksOfHiding(pluginName string) bool {
	words := strings.Join(Words(pluginName), " ")
	return hidingPlugin.MatchString(harmlessPlugin.ReplaceAllString(words, ""))
}
