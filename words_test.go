package tableside_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games"
)

var (
	// sharedScreens holds the folders whose words serve every game, and so must be ready to translate.
	sharedScreens = []string{"wasm/internal/app", "wasm/internal/save", "wasm/internal/merge", "wasm/internal/page", "internal/web/widget"}
	// prose is how a label or a sentence starts, or three words in a row.
	prose       = regexp.MustCompile(`^[A-Z][a-z]+([ .,:?]|$)|[a-z]{2,} [a-z]{2,} [a-z]{2,}`)
	placeholder = regexp.MustCompile(`\{(\w+)\}`)
	// notShown matches the functions whose arguments no user reads.
	notShown = regexp.MustCompile(`^(h\.Class|g\.Attr|widget\.Classes|panic)$`)
)

func literal(expr ast.Expr) (string, bool) {
	lit, is := expr.(*ast.BasicLit)
	if !is || lit.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}

func isShared(file string) bool {
	for _, game := range games.All() {
		if within(file, path.Join("wasm/internal/app", game.ID)) {
			return false
		}
	}
	return within(file, sharedScreens...) && !isForTests(file)
}

func TestTheSharedScreensWordsCanBeTranslated(t *testing.T) {
	for _, file := range slices.DeleteFunc(sources(t, ".go"), func(file string) bool { return !isShared(file) }) {
		positions := token.NewFileSet()
		parsed, err := parser.ParseFile(positions, file, nil, 0)
		require.NoError(t, err)
		fault := func(node ast.Node, what string) { assert.Fail(t, positions.Position(node.Pos()).String()+": "+what) }
		passed := map[ast.Node]bool{}
		ast.PreorderStack(parsed, nil, func(node ast.Node, above []ast.Node) bool {
			switch node := node.(type) {
			case *ast.ImportSpec, *ast.Field:
				return false
			case *ast.KeyValueExpr:
				passed[node.Value] = types.ExprString(node.Key) == "Key"
			case *ast.CompositeLit:
				if labelledWithoutKey(node) {
					fault(node, "a control with a translated label needs a Key")
				}
			case *ast.CallExpr:
				checkMessage(node, above, passed, fault)
				return !notShown.MatchString(types.ExprString(node.Fun))
			case *ast.BasicLit:
				if text, _ := literal(node); prose.MatchString(text) && !passed[node] {
					fault(node, node.Value+" should go through words.T")
				}
			}
			return true
		})
	}
}

func checkMessage(call *ast.CallExpr, above []ast.Node, passed map[ast.Node]bool, fault func(ast.Node, string)) {
	var messages, args []ast.Expr
	named, function := []string{"count"}, types.ExprString(call.Fun)
	switch function {
	case "words.T", "words.Error":
		messages, args, named = call.Args[:1], call.Args[1:], nil
	case "words.In":
		passed[call.Args[0]] = true
		messages, args, named = call.Args[1:2], call.Args[2:], nil
	case "words.N":
		messages, args = call.Args[1:3], call.Args[3:]
	case "words.Message":
		passed[call.Args[0]] = true
	}
	inFunction := slices.ContainsFunc(above, func(node ast.Node) bool {
		_, declared := node.(*ast.FuncDecl)
		_, inline := node.(*ast.FuncLit)
		return declared || inline
	})
	if messages != nil && function != "words.Error" && !inFunction {
		fault(call, "this is put into words before the language is known; use words.Message")
	}
	for pair := range slices.Chunk(args, 2) {
		name, _ := literal(pair[0])
		named = append(named, name)
	}
	for _, message := range messages {
		text, is := literal(message)
		if passed[message] = true; !is {
			fault(message, "a message must be a literal")
		}
		for _, found := range placeholder.FindAllStringSubmatch(text, -1) {
			if !slices.Contains(named, found[1]) {
				fault(message, "nothing is given for "+found[0])
			}
		}
	}
}

func labelledWithoutKey(control *ast.CompositeLit) bool {
	if control.Type == nil || !regexp.MustCompile(`^(control\.)?(Button|Text|Number|Switch|Choice)\b`).MatchString(types.ExprString(control.Type)) {
		return false
	}
	values := map[string]string{}
	for _, element := range control.Elts {
		if pair, is := element.(*ast.KeyValueExpr); is {
			values[types.ExprString(pair.Key)] = types.ExprString(pair.Value)
		}
	}
	return regexp.MustCompile(`words\.(T|N|In)\(`).MatchString(values["Label"]) && values["Key"] == ""
}
