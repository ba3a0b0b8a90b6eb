package input

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	tokens "github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// ScriptExtensions are those of a configuration in JavaScript or TypeScript.
var ScriptExtensions = []string{".js", ".ts", ".mjs", ".mts", ".cjs", ".cts"}

func isScript(name string) bool { return slices.Contains(ScriptExtensions, path.Ext(name)) }

// A Script is a configuration in JavaScript or TypeScript. It is parsed and never run:
// plain data is worked out, through variables and the book's own modules, and all else is a computed value.
type Script struct {
	folder *Folder
	name   string
	// importers lists the scripts that led to this one.
	importers []string

	exports   map[string]js.IExpr
	imports   map[string]imported
	variables map[*js.Var]js.IExpr
	// edits lists, for each variable, the members that the script changes after declaring it.
	edits  map[*js.Var][]edit
	calls  []*js.CallExpr
	values map[*js.Var]Fields
	// steps counts the work done, with the modules that are imported.
	steps *int
}

// An imported name is a member of a module. That of a whole module is "*".
type imported struct{ module, member string }

type edit struct {
	keys  []string
	value js.IExpr
}

// Script reads a file of JavaScript or TypeScript. Its error is a Problem.
func (f *Folder) Script(name string) (*Script, error) { return f.script(name, nil, new(int)) }

func (f *Folder) script(name string, importers []string, steps *int) (*Script, error) {
	s := &Script{
		folder: f, name: name, importers: importers, steps: steps, exports: map[string]js.IExpr{}, imports: map[string]imported{},
		variables: map[*js.Var]js.IExpr{}, edits: map[*js.Var][]edit{}, values: map[*js.Var]Fields{},
	}
	text, err := f.Text(name)
	if err != nil {
		return s, err
	}
	if strings.HasPrefix(text, "{") || path.Ext(name) == ".json" {
		text = "export default " + text
	}
	loader := api.LoaderJSX
	if strings.HasSuffix(name, "ts") {
		loader = api.LoaderTS
	}
	plain := api.Transform(text, api.TransformOptions{Loader: loader, Charset: api.CharsetUTF8, Target: api.ES2022})
	for _, fault := range plain.Errors {
		return s, Problemf(name, lineOf(fault), "%s", fault.Text)
	}
	tree, err := js.Parse(tokens.NewInputBytes(plain.Code), js.Options{})
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), " on line")
		return s, Problemf(name, 0, "%s", cause)
	}
	js.Walk(scriptIndex{s}, tree)
	return s, nil
}

func lineOf(message api.Message) int {
	if message.Location == nil {
		return 0
	}
	return message.Location.Line
}

// Export returns what the script exports under a name. "default" is also CommonJS's module.exports.
func (s *Script) Export(name string) Fields { return s.export(name).Unwrapped() }

func (s *Script) export(name string) Fields {
	switch value, named := s.exports[name]; {
	case named:
		return s.edited(s.value(value), s.edits[nil], name)
	case name != "default" && s.exports["default"] != nil:
		if whole := s.export("default"); whole.IsMapping() {
			return whole.Get(name)
		}
	case name == "default":
		var whole Fields
		for _, name := range slices.Sorted(maps.Keys(s.exports)) {
			whole = whole.With(name, s.export(name))
		}
		return whole
	}
	return Fields{}
}

// Calls returns each call, anywhere in the script, of a function or method whose name ends in this way.
func (s *Script) Calls(ending string) (calls []Fields) {
	for _, call := range s.calls {
		if name := "." + code(call.X); strings.HasSuffix(name, "."+ending) {
			calls = append(calls, s.opaqueCall(call))
		}
	}
	return calls
}

// module returns a member of a module. Only the book's own modules are read.
func (s *Script) module(from imported) Fields {
	const deepest = 8
	base := s.folder.Join(path.Dir(s.name), from.module)
	if !strings.HasPrefix(from.module, ".") || len(s.importers) == deepest {
		return unknown(from.module)
	}
	names := []string{base}
	for _, extension := range append(slices.Clip(ScriptExtensions), ".json") {
		// TypeScript names its own modules by the extension that they will have.
		names = append(names, base+extension, Stem(base)+extension, path.Join(base, "index"+extension))
	}
	for _, name := range names {
		if (isScript(name) || path.Ext(name) == ".json") && s.folder.Has(name) && name != s.name && !slices.Contains(s.importers, name) {
			if inner, err := s.folder.script(name, append(slices.Clip(s.importers), s.name), s.steps); err == nil {
				if value := inner.export(from.member); value.Exists() {
					return value
				}
			}
			break
		}
	}
	return unknown(from.module)
}

// scriptIndex notes a script's declarations, exports, calls and edits.
type scriptIndex struct{ *Script }

func (scriptIndex) Exit(js.INode) {}

func (x scriptIndex) Enter(node js.INode) js.IVisitor {
	switch node := node.(type) {
	case *js.ImportStmt:
		x.noteImport(node)
	case *js.ExportStmt:
		x.noteExport(node)
	case *js.VarDecl:
		for _, item := range node.List {
			x.declare(item.Binding, item.Default)
		}
	case *js.FuncDecl:
		if node.Name != nil {
			x.variables[declared(node.Name)] = node
		}
	case *js.BinaryExpr:
		if slices.Contains([]js.TokenType{js.EqToken, js.AddEqToken, js.OrEqToken, js.AndEqToken, js.NullishEqToken}, node.Op) {
			x.noteEdit(node.X, nil, node.Y)
		}
	case *js.ExprStmt:
		// A function that is called only for its effect may change what it is given.
		if call, ok := node.Value.(*js.CallExpr); ok && !strings.Contains(code(call.X), ".") {
			for _, argument := range call.Args.List {
				x.noteEdit(argument.Value, nil, anything)
			}
		}
	case *js.CallExpr:
		x.calls = append(x.calls, node)
		x.noteCall(node)
	}
	return x
}

func (x scriptIndex) noteImport(statement *js.ImportStmt) {
	module := unquote(statement.Module)
	if statement.Default != nil {
		x.imports[string(statement.Default)] = imported{module, "default"}
	}
	for _, alias := range statement.List {
		member := alias.Name
		if member == nil {
			member = alias.Binding
		}
		x.imports[string(alias.Binding)] = imported{module, string(member)}
	}
}

func (x scriptIndex) noteExport(statement *js.ExportStmt) {
	switch declaration := statement.Decl.(type) {
	case *js.VarDecl:
		for _, item := range declaration.List {
			if name, ok := item.Binding.(*js.Var); ok {
				x.exports[string(name.Data)] = name
			}
		}
	case *js.FuncDecl:
		if !statement.Default {
			x.exports[string(declaration.Name.Data)] = declaration
		}
	}
	if statement.Default {
		x.exports["default"] = statement.Decl
	}
	for _, alias := range statement.List {
		local := alias.Name
		if local == nil {
			local = alias.Binding
		}
		// The tree has only the name here, which value looks up.
		x.exports[string(alias.Binding)] = &js.LiteralExpr{TokenType: js.IdentifierToken, Data: local}
		if statement.Module != nil {
			x.imports[string(local)] = imported{unquote(statement.Module), string(local)}
		}
	}
}

func (x scriptIndex) declare(binding js.IBinding, value js.IExpr) {
	switch binding := binding.(type) {
	case *js.Var:
		x.variables[declared(binding)] = value
	case *js.BindingObject:
		for _, item := range binding.List {
			if value != nil && item.Key != nil && item.Key.Computed == nil {
				x.declare(item.Value.Binding, &js.DotExpr{X: value, Y: item.Key.Literal})
			}
		}
	}
}

func (x scriptIndex) noteCall(call *js.CallExpr) {
	method, ok := call.X.(*js.DotExpr)
	switch {
	case !ok:
	case slices.Contains([]string{"push", "unshift", "splice", "pop", "shift"}, code(method.Y)):
		added := &js.ArrayExpr{}
		for _, argument := range call.Args.List {
			added.List = append(added.List, js.Element{Value: argument.Value, Spread: argument.Rest})
		}
		x.noteEdit(method.X, nil, added)
	case code(call.X) == "Object.assign" && len(call.Args.List) > 0:
		for _, argument := range call.Args.List[1:] {
			x.noteEdit(call.Args.List[0].Value, nil, argument.Value)
		}
	}
}

// anything is an expression of which nothing is known.
var anything = &js.NewTargetExpr{}

// noteEdit notes that a variable, or a member of one, may get another value. Edits of module.exports go under nil.
func (x scriptIndex) noteEdit(target js.IExpr, keys []string, value js.IExpr) {
	for range 100 { // which ends a variable that is declared as itself
		switch step := target.(type) {
		case *js.DotExpr:
			target, keys = step.X, slices.Concat([]string{code(step.Y)}, keys)
		case *js.IndexExpr:
			if key, isLiteral := step.Y.(*js.LiteralExpr); isLiteral {
				target, keys = step.X, slices.Concat([]string{unquote(key.Data)}, keys)
			} else {
				target, keys, value = step.X, nil, anything
			}
		case *js.Var:
			x.noteVariableEdit(step, keys, value)
			target = x.variables[declared(step)] // it may be another name for part of something
		default:
			return
		}
	}
}

func (x scriptIndex) noteVariableEdit(variable *js.Var, keys []string, value js.IExpr) {
	switch name := string(variable.Data); {
	case name == "module" && len(keys) > 0 && keys[0] == "exports":
		keys = slices.Concat([]string{"default"}, keys[1:])
	case name == "exports" && declared(variable).Decl == js.NoDecl:
		keys = slices.Concat([]string{"default"}, keys)
	default:
		x.edits[declared(variable)] = append(x.edits[declared(variable)], edit{keys, value})
		return
	}
	if len(keys) == 2 && x.exports["default"] == nil {
		keys = keys[1:]
	}
	if len(keys) == 1 && x.exports[keys[0]] == nil {
		x.exports[keys[0]] = value
	} else {
		x.edits[nil] = append(x.edits[nil], edit{keys, value})
	}
}

// declared returns the one Var that stands for all uses of a variable.
func declared(variable *js.Var) *js.Var {
	for variable.Link != nil {
		variable = variable.Link
	}
	return variable
}

func code(node js.INode) string {
	var text strings.Builder
	node.JS(&text)
	return text.String()
}
