package input

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2/js"
	"go.yaml.in/yaml/v3"
)

// mostSteps bounds a script whose values multiply themselves.
const mostSteps = 1_000_000

// value works out an expression as far as plain data goes.
func (s *Script) value(expression js.IExpr) Fields {
	if *s.steps++; *s.steps > mostSteps {
		return unknown("")
	}
	switch node := expression.(type) {
	case nil:
		return Fields{}
	case *js.LiteralExpr:
		return s.literal(node)
	case *js.Var:
		return s.variable(declared(node))
	case *js.GroupExpr:
		return s.value(node.X)
	case *js.ArrayExpr:
		return s.array(node)
	case *js.ObjectExpr:
		return s.object(node)
	case *js.TemplateExpr:
		return s.template(node)
	case *js.DotExpr:
		return s.member(node.X, code(node.Y))
	case *js.CondExpr:
		return either(s.value(node.X), s.value(node.Y))
	case *js.BinaryExpr:
		return s.binary(node)
	case *js.UnaryExpr:
		if node.Op == js.AwaitToken {
			return s.value(node.X)
		}
		if node.Op == js.VoidToken {
			return Fields{}
		}
	case *js.CallExpr:
		return s.call(node)
	case *js.ArrowFunc:
		return s.function(node, &node.Body)
	case *js.FuncDecl:
		return s.function(node, &node.Body)
	case *js.MethodDecl:
		return s.function(node, &node.Body)
	}
	return unknown(code(expression))
}

func (s *Script) literal(node *js.LiteralExpr) Fields {
	switch node.TokenType {
	case js.NullToken:
		return Fields{}
	case js.RegExpToken, js.ThisToken:
		return unknown(string(node.Data))
	case js.IdentifierToken:
		for variable := range s.variables {
			if string(variable.Data) == string(node.Data) {
				return s.variable(variable)
			}
		}
		return s.variable(&js.Var{Data: node.Data})
	}
	return TextValue(unquote(node.Data))
}

// unquote reads a string's literal. Any other token stays as it is.
func unquote(token []byte) string {
	if len(token) < 2 || !strings.ContainsAny(string(token[:1]), "\"'`") {
		return string(token)
	}
	return unescape(string(token[1 : len(token)-1]))
}

func unescape(text string) string {
	var plain strings.Builder
	for text != "" {
		letter, _, rest, err := strconv.UnquoteChar(text, 0)
		if err != nil { // JavaScript lets a backslash stand before anything
			plain.WriteString(text[1:min(2, len(text))])
			text = text[min(2, len(text)):]
			continue
		}
		plain.WriteRune(letter)
		text = rest
	}
	return plain.String()
}

func (s *Script) variable(variable *js.Var) Fields {
	name := string(variable.Data)
	if value, known := s.values[variable]; known {
		return value
	}
	s.values[variable] = unknown(name) // for a variable that names itself
	var value Fields
	initial, isDeclared := s.variables[variable]
	switch from, isImported := s.imports[name]; {
	case isDeclared:
		value = s.value(initial)
		value = value.named(name + " " + value.Name())
	case isImported && from.member == "*":
		value = unknown(name).named(from.module)
	case isImported:
		value = s.module(from).named(name + " " + from.module)
	case name == "__dirname":
		value = TextValue(".")
	case name != "undefined":
		value = unknown(name).named(name)
	}
	s.values[variable] = s.edited(value, s.edits[variable])
	return s.values[variable]
}

// edited makes a choice of each member that the script may change. The edits' keys start with these.
func (s *Script) edited(value Fields, edits []edit, prefix ...string) Fields {
	for _, change := range edits {
		if len(change.keys) >= len(prefix) && slices.Equal(change.keys[:len(prefix)], prefix) {
			value = value.changed(change.keys[len(prefix):], s.value(change.value))
		}
	}
	return value
}

func (f Fields) changed(keys []string, to Fields) Fields {
	if len(keys) == 0 {
		return either(f, to)
	}
	if f.IsMapping() || !f.Exists() {
		return f.With(keys[0], f.Get(keys[0]).changed(keys[1:], to))
	}
	if index, err := strconv.Atoi(keys[0]); err == nil && f.IsList() && index >= 0 && index < len(f.node.Content) {
		items := slices.Clone(f.node.Content)
		items[index] = fieldsOf(items[index]).changed(keys[1:], to).orNull()
		return list(items)
	}
	if f.node.Tag == functionTag {
		return f
	}
	return either(f, unknown(""))
}

// List returns a list of values.
func List(items []Fields) Fields {
	nodes := make([]*yaml.Node, len(items))
	for i, item := range items {
		nodes[i] = item.orNull()
	}
	return list(nodes)
}

func list(items []*yaml.Node) Fields {
	return Fields{&yaml.Node{Kind: yaml.SequenceNode, Content: items}}
}

func (s *Script) array(node *js.ArrayExpr) Fields {
	var items []*yaml.Node
	for _, element := range node.List {
		if value := s.value(element.Value); element.Spread {
			items = s.spread(items, value)
		} else {
			items = append(items, value.orNull())
		}
	}
	return list(items)
}

func (s *Script) spread(items []*yaml.Node, more Fields) []*yaml.Node {
	for _, item := range more.Items() {
		if *s.steps++; *s.steps > mostSteps {
			return append(items, unknown("").node)
		}
		if more.IsComputed() {
			item = either(item)
		}
		items = append(items, item.orNull())
	}
	return items
}

func (s *Script) object(node *js.ObjectExpr) Fields {
	object := Fields{&yaml.Node{Kind: yaml.MappingNode}}
	for _, property := range node.List {
		value, name := s.value(property.Value), property.Name
		if method, ok := property.Value.(*js.MethodDecl); ok {
			name = &method.Name.PropertyName
		}
		switch {
		case property.Spread || name == nil:
			object = object.withSpread(value)
		case name.Computed == nil:
			object = object.With(unquote(name.Literal.Data), value)
		case s.value(name.Computed).IsText():
			object = object.With(s.value(name.Computed).Raw(), value)
		default:
			object = object.withSpread(unknown(code(name.Computed)))
		}
		*s.steps += len(object.node.Content) / 100
	}
	return object
}

func (f Fields) withSpread(spread Fields) Fields {
	for key, value := range spread.All() {
		f = f.With(key, value)
	}
	// A mapping may hold computed values that were spread into it in their turn.
	if spread.IsMapping() {
		spread = spread.spreadValues()
	}
	if !spread.IsComputed() {
		return f
	}
	for key, value := range f.All() {
		if later := spread.Get(key); later.Exists() {
			f = f.With(key, either(value, later))
		}
	}
	return f.With(spreadKey, either(f.spreadValues(), spread))
}

func (f Fields) spreadValues() Fields {
	for pair := range slices.Chunk(f.node.Content, 2) {
		if pair[0].Value == spreadKey {
			return fieldsOf(pair[1])
		}
	}
	return Fields{}
}

func (s *Script) template(node *js.TemplateExpr) Fields {
	text := ""
	for _, part := range node.List {
		value := s.value(part.Expr)
		if !value.IsText() || len(text) > MaxText {
			return unknown(code(node))
		}
		text += unescape(string(part.Value[1:len(part.Value)-len("${")])) + value.Raw()
	}
	if node.Tag != nil {
		return unknown(code(node))
	}
	return TextValue(text + unescape(string(node.Tail[1:len(node.Tail)-1])))
}

func (s *Script) member(object js.IExpr, key string) Fields {
	if name, ok := object.(*js.Var); ok && s.imports[string(name.Data)].member == "*" {
		module := s.imports[string(name.Data)].module
		return s.module(imported{module, key}).named(key + " " + module)
	}
	whole := s.value(object)
	if !whole.IsMapping() && !whole.IsComputed() {
		return unknown(code(object) + "." + key)
	}
	return whole.Get(key).named(key + " " + whole.Name())
}

func (s *Script) binary(node *js.BinaryExpr) Fields {
	switch x, y := s.value(node.X), s.value(node.Y); {
	case node.Op == js.AndToken:
		return either(y)
	case node.Op == js.OrToken || node.Op == js.NullishToken:
		return either(x, y)
	case node.Op == js.AddToken && x.IsText() && y.IsText() && len(x.Raw()) < MaxText:
		return TextValue(x.Raw() + y.Raw())
	}
	return unknown(code(node))
}

func (s *Script) call(node *js.CallExpr) Fields {
	call := s.opaqueCall(node)
	arguments := call.contents()
	isText := len(arguments) > 0 && !slices.ContainsFunc(arguments, func(f Fields) bool { return !f.IsText() })
	method, _ := node.X.(*js.DotExpr)
	switch name := code(node.X); {
	case (name == "require" || name == "import") && isText:
		return s.module(imported{arguments[0].Raw(), "default"}).named(arguments[0].Raw())
	case isText && slices.Contains([]string{"require.resolve", "path.join", "path.resolve", "join", "resolve"}, name):
		return TextValue("./" + path.Join(list(call.node.Content).Texts()...))
	case method != nil && code(method.Y) == "filter" && len(arguments) == 1 && arguments[0].Code() == "Boolean":
		return s.value(method.X)
	case method != nil && code(method.Y) == "concat":
		items := s.spread(nil, s.value(method.X))
		for _, argument := range arguments {
			items = s.spread(items, argument)
		}
		return list(items)
	case method == nil && len(arguments) == 0:
		if function := s.value(node.X); function.Exists() && function.node.Tag == functionTag && function.returned().Exists() {
			return function.returned().named(function.Name())
		}
	}
	return call
}

// opaqueCall gives a call's name and arguments, without its result.
func (s *Script) opaqueCall(node *js.CallExpr) Fields {
	call := &yaml.Node{Kind: yaml.SequenceNode, Tag: callTag, Value: code(node.X)}
	for _, argument := range node.Args.List {
		call.Content = append(call.Content, s.value(argument.Value).orNull())
	}
	name := call.Value
	if variable, ok := node.X.(*js.Var); ok {
		name = s.variable(declared(variable)).Name()
	} else if _, ok := node.X.(*js.CallExpr); ok {
		name = s.value(node.X).Name()
	}
	return Fields{call}.named(name)
}

func (s *Script) function(whole js.INode, body *js.BlockStmt) Fields {
	var found returns
	js.Walk(&found, body)
	var results []Fields
	for _, result := range found {
		results = append(results, s.value(result))
	}
	result := either(results...)
	if len(results) == 1 {
		result = results[0]
	}
	return Fields{&yaml.Node{Kind: yaml.SequenceNode, Tag: functionTag, Value: code(whole), Content: []*yaml.Node{result.orNull()}}}
}

// returns gathers what a function returns, leaving out the functions within it.
type returns []js.IExpr

func (*returns) Exit(js.INode) {}

func (r *returns) Enter(node js.INode) js.IVisitor {
	switch node := node.(type) {
	case *js.ArrowFunc, *js.FuncDecl, *js.MethodDecl:
		return nil
	case *js.ReturnStmt:
		*r = append(*r, node.Value)
	}
	return r
}
