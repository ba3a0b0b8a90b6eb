package privacy

import (
	"regexp"
	"slices"
	"strings"
)

var (
	programComment = regexp.MustCompile(`(?s)/\*.*?\*/|<!--.*?-->|(?m:^\s*(?://|#)[^\n]*)`)
	programChoice  = regexp.MustCompile(`\b(?:if|unless)\b[^\n]*\breturn\b|\breturn\b[^\n]*\b(?:if|unless)\b|return\s+(?:null|nil|""|''|<></>)|` +
		`\bif\s*\([^\n]*\{\s*return|(?m:^\s*(?:if|unless)\s+[^(\s])`)
	nearChoice = regexp.MustCompile(`&&\s*\(?\s*(?:<[^<>]*>\s*|\{\s*|props\.)*$|\s\?\s[^;]*$|v-(?:if|show|else)[^<>]*>\s*(?:<[^<>/]*>\s*)*$`)
	hidingTag  = regexp.MustCompile(`(?i)<\w[^<>]*(?:\shidden[\s>=]|display\s*:\s*["']?none)|<template>\s*\{`)
	classList  = regexp.MustCompile(`class(?:Name)?="[^"{]*`)
)

// ProgramPrints reports whether a component or function always shows the text that an expression names.
// Its code is not run, so any choice near the last use of the text counts against it.
func ProgramPrints(code, text string) bool {
	code = programComment.ReplaceAllString(code, "")
	uses := regexp.MustCompile(text).FindAllStringIndex(code, -1)
	if len(uses) == 0 {
		return strings.Contains(code, "{...props}")
	}
	before, after := code[:uses[len(uses)-1][0]], code[uses[len(uses)-1][0]:]
	isOnlyParameter := len(uses) == 1 && parameterEnd.MatchString(after)
	line, _, _ := strings.Cut(after, "\n")
	return !isOnlyParameter && !programChoice.MatchString(code) && !nearChoice.MatchString(before) && !hidingTag.MatchString(before) &&
		!trailingChoice.MatchString(line)
}

var (
	parameterEnd   = regexp.MustCompile(`^[^()<>\n]*\)\s*(?::[^=\n]*)?(?:=>|\{)`)
	trailingChoice = regexp.MustCompile(`^<slot[^<>]*v-(?:if|show)|\s(?:if|unless)\s`)
)

// A Printing says whether a template prints something always, and lists the conditions under which it otherwise does.
type Printing struct {
	Always     bool
	Conditions []string
}

var (
	templateComment = regexp.MustCompile(`(?s)\{\{-?\s*/\*.*?\*/\s*-?\}\}|\{#.*?#\}|<!--.*?-->|\{%-?\s*comment\b.*?endcomment\s*-?%\}`)
	templateAction  = regexp.MustCompile(`(?s)\{\{-?\s*(.*?)\s*-?\}\}|\{%-?\s*(.*?)\s*-?%\}`)
	assignment      = regexp.MustCompile(`^(?:(?:assign|set|set_global)\s+(\w+)|(\$\w+))\s*:?=`)
	conditionFiller = regexp.MustCompile(`"[^"]*"|'[^']*'|\b(?:if|with|and|ne|gt|len|trim|strings\.\w+|blank|empty|nil|size)\b|[^\w]`)
)

// A branching is a block of a template that has not ended yet.
type branching struct {
	condition string
	// prints says that the current branch prints, and missed that an earlier one did not.
	prints, missed, hasElse bool
	// captures names the variable that takes the block's text.
	captures string
}

// Follow follows a template of Go, Liquid, Tera or Nunjucks. With stores, keeping the text for later counts as printing it.
func Follow(text string, what *regexp.Regexp, stores bool) (p Printing) {
	text = Uncommented(text)
	open := []*branching{{}}
	for _, at := range templateAction.FindAllStringIndex(text, -1) {
		found := templateAction.FindStringSubmatch(text[at[0]:at[1]])
		action, last := found[1]+found[2], open[len(open)-1]
		word, rest, _ := strings.Cut(strings.Join(strings.Fields(action), " "), " ")
		switch variable := assignment.FindStringSubmatch(action); {
		case slices.Contains(strings.Fields("if unless with range for case capture define block macro"), word):
			next := &branching{condition: action, prints: word == "with" && what.MatchString(rest)}
			// Asking whether there is any text is no choice, and nor is a block that a base template fills in.
			if word == "define" || word == "block" || word != "unless" && what.MatchString(rest) && conditionFiller.ReplaceAllString(what.ReplaceAllString(rest, ""), "") == "" {
				next.condition = ""
			} else if word == "capture" {
				next.captures = rest
			}
			open = append(open, next)
		case word == "else" || word == "elsif" || word == "elif" || word == "when":
			if last.condition != "" {
				last.missed, last.prints, last.hasElse = last.missed || !last.prints, false, action == "else"
			}
		case strings.HasPrefix(word, "end") && len(open) > 1 && !slices.Contains([]string{"endraw", "endfilter", "endhighlight"}, word):
			open = open[:len(open)-1]
			if last.prints && last.captures != "" {
				what = regexp.MustCompile(what.String() + `|\b` + regexp.QuoteMeta(last.captures) + `\b`)
			} else if last.prints && (last.condition == "" || last.hasElse && !last.missed) {
				open[len(open)-1].prints = true
			}
		case !what.MatchString(action):
		case variable != nil:
			if len(open) == 1 || stores {
				what = regexp.MustCompile(what.String() + `|` + regexp.QuoteMeta(variable[1]+variable[2]) + `\b`)
			}
		case !stores && (strings.Contains(action, "Scratch.") || strings.Contains(action, "Store.") || isConcealed(text[:at[0]])):
		case word == "cond" || word == "warnf":
		default:
			last.prints = true
			for _, block := range open {
				p.Conditions = append(p.Conditions, block.condition)
			}
		}
	}
	p.Always = open[0].prints
	return p
}

// isConcealed reports the start of a template that puts what follows in an element which is hidden, or has a private name.
func isConcealed(before string) bool {
	return hidingTag.MatchString(before) || slices.ContainsFunc(classList.FindAllString(before, -1), SoundsSecret)
}

// Uncommented returns a template without its comments.
func Uncommented(text string) string { return templateComment.ReplaceAllString(text, "") }
