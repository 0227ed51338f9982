package emit

import (
	"slices"
	"strconv"
	"strings"

	"nib/inter"
	"nib/inter/i6"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// template is an inline definition, read once.
type template struct {
	*i6.Template
	source *inter.Source
	// tokens has the name of each of the phrase's tokens, without any "the".
	tokens []string
	// scratch is the locals that the template uses without asking for them.
	scratch []string
	// open is set if the template may stop short of the semicolon that ends its last statement.
	open    bool
	kinds   map[string]*kinds.Kind
	escapes map[*i6.Hole]model.Expression
}

// isScratchLocal matches Inform's names for the "let" variables of a routine, today's and an older one, which some published
// templates borrow.
func isScratchLocal(name string) bool {
	prefix, number, _ := strings.Cut(name, "_")
	return (prefix == "t" || prefix == "tmp") && number != "" && strings.Trim(number, "0123456789") == ""
}

// Source gives the Inform 6 of a "(- ... -)" word.
func (u *Unit) Source(word lexer.Span, library bool) *inter.Source {
	code, _ := u.Story.Text.Inform6(word.Start)
	source := &inter.Source{Text: code, Origin: word.Start, Library: library}
	if !library {
		source.Renamed = u.Renamed
	}
	return source
}

func (u *Unit) template(phrase *model.Phrase) *template {
	if found := u.templates.Get(phrase); found != nil {
		return found
	}
	code := u.Source(phrase.Template, !IsOwn(phrase.Sentence))
	made := &template{Template: u.ParseTemplate(code), source: code}
	for _, token := range phrase.Tokens {
		made.tokens = append(made.tokens, u.Story.Text.String(u.Story.Text.StripThe(token.Name)))
	}
	if !code.Library {
		made.scratch = slices.DeleteFunc(i6.Mentions(code.Text), func(name string) bool {
			return !isScratchLocal(name) || u.Defined(name)
		})
	}
	trimmed := strings.TrimSpace(code.Text)
	if trimmed == "" && (phrase.Sort == model.ValuePhrase || phrase.Sort == model.ConditionPhrase) {
		u.Report(inter.BadSyntax, code, 0, "there is nothing to give the value that the phrase decides")
		made.Template = u.ParseTemplate(&inter.Source{Text: "0", Library: true})
	}
	made.open = trimmed != "" && !strings.HasSuffix(trimmed, ";") && !strings.HasSuffix(trimmed, ":") &&
		!strings.HasSuffix(trimmed, "{") && !strings.HasSuffix(trimmed, "-brace}")
	return u.templates.Set(phrase, made)
}

// expansion is one use of a template.
type expansion struct {
	*Routine
	template   *template
	invocation *model.Invocation
	out        *i6.Stream
	site       *site
	// mine is the variables {-my:0} to {-my:9}.
	mine     [10]*compiled
	hadBlock bool
}

func (r *Routine) expand(invocation *model.Invocation, out *i6.Stream, where *site) {
	phrase := invocation.Phrase
	use := expansion{Routine: r, template: r.template(phrase), invocation: invocation, out: out, site: where}
	for index, token := range phrase.Tokens {
		if variable, ok := invocation.Arguments[index].Value.(*model.LocalValue); ok && token.Sort == model.NewVariableToken {
			use.introduce(variable.Local, use.template.tokens[index])
		}
	}
	for _, name := range use.template.scratch {
		r.namedLocal(name)
	}
	for _, part := range use.template.Parts {
		out.Tokens(part.Tokens)
		if part.Hole != nil {
			use.fill(part.Hole)
		}
	}
	switch {
	case out != &r.stream:
	case (phrase.Loop || phrase.Block) && !use.hadBlock:
		r.block(where.body)
	case use.template.open:
		r.Code(";")
	}
}

// introduce makes a template's new variable. A text or list has a fixed place in the frame, unless the template
// points the variable at another one with "=".
func (e *expansion) introduce(local *model.Local, token string) {
	place := e.target(local)
	if !local.Kind.OnHeap() || e.template.source.Library || e.out != &e.stream {
		return
	}
	for index, parts := 1, e.template.Parts; index < len(parts); index++ {
		if strings.EqualFold(parts[index-1].Hole.Operand, token) && parts[index].BeginsWith("=") {
			pointer := e.NewLocal(e.localName(local))
			e.Add(e.Store(pointer, place))
			e.Bind(local, pointer)
			return
		}
	}
}

func (e *expansion) fill(hole *i6.Hole) {
	switch {
	case hole.Inform7:
		e.out.Tree(e.escape(hole))
	case hole.Directive != "":
		e.directive(hole)
	case inter.SameName(hole.Operand, "phrase options"):
		e.out.Tree(e.Number(e.invocation.Options))
	case e.option(hole.Operand) != 0:
		e.out.Tree(e.Bool(e.invocation.Options&e.option(hole.Operand) != 0))
	default:
		e.byValue(e.argument(hole, hole.Operand))
	}
}

// option gives the value of the phrase option with a name, or 0.
func (e *expansion) option(name string) int {
	for index, option := range e.invocation.Phrase.Options {
		if strings.EqualFold(e.Story.Text.String(option), name) {
			return 1 << index
		}
	}
	return 0
}

func (e *expansion) byValue(argument model.Argument) {
	if command, ok := argument.Value.(*model.Command); ok {
		e.block([]model.Statement{command.Statement})
		return
	}
	if name, ok := argument.Value.(*model.KindName); ok {
		e.out.Tree(e.Data.WeakKind(name.Of))
		return
	}
	if argument.Wanted.Is(kinds.Property) && !e.template.source.Library {
		e.out.Tree(e.foreignPropertyValue(argument.Value))
		return
	}
	e.out.Tree(e.copyOf(argument.Value, argument.Wanted))
}

// emit adds something done for its effect, as a statement unless the template decides a value.
func (e *expansion) emit(effect *inter.Node) {
	if e.out == &e.stream {
		e.out.Statement(effect)
	} else {
		e.out.Tree(effect)
	}
}

func (e *expansion) findToken(name string) (model.Argument, bool) {
	for index, token := range e.template.tokens {
		if token == name || strings.EqualFold(token, name) || len(name) > len(token) && strings.EqualFold("the "+token, name) {
			return e.invocation.Arguments[index], true
		}
	}
	return model.Argument{}, false
}

// argument finds what an operand names: a token, or one of the template's own variables.
func (e *expansion) argument(hole *i6.Hole, name string) model.Argument {
	if argument, found := e.findToken(name); found {
		return argument
	}
	if len(name) == 1 && name[0] >= '0' && name[0] <= '9' {
		variable := e.my(name, "")
		return model.Argument{Value: variable, Wanted: variable.Of}
	}
	e.report(codeFor(hole.Directive, problems.InlineNoSuch), hole, "'%s' is not the name of one of this phrase's tokens.", name)
	return model.Argument{Value: &model.Literal{Typed: model.Typed{Of: e.Story.Kinds.Number}}}
}

func (e *expansion) my(name, kindName string) *compiled {
	kind := e.Story.Kinds.Object
	if kindName != "" {
		kind = e.kind(kindName)
	}
	typed := model.Typed{Of: kind}
	number, err := strconv.Atoi(name)
	switch {
	case name == "ct_0":
		return &compiled{typed, e.local(e.chosenTable)}
	case name == "ct_1":
		return &compiled{typed, e.local(e.chosenRow)}
	case err != nil || number < 0 || number >= len(e.mine):
		return &compiled{typed, e.namedLocal(name)}
	case e.mine[number] != nil:
	case kind.OnHeap():
		e.mine[number] = &compiled{typed, e.slot(kind)}
	default:
		e.mine[number] = &compiled{typed, e.temporary()}
	}
	return e.mine[number]
}

// kind reads an operand that names a kind.
func (e *expansion) kind(name string) *kinds.Kind {
	table := e.Story.Kinds
	switch {
	case name == "return-kind" && e.root().result != nil:
		return e.root().result
	case name == "rule-return-kind" || name == "return-kind":
		return e.ruleResult()
	case len(name) == 1 && name[0] >= 'A' && name[0] <= 'Z' && e.invocation.Bindings.Of(name[0]) != nil:
		return e.invocation.Bindings.Of(name[0])
	}
	if argument, found := e.findToken(name); found {
		return argument.Value.Kind()
	}
	kind, seen := e.template.kinds[name]
	if !seen {
		phrase := e.invocation.Phrase
		kind = e.Checker.TemplateKind(e.Story.Text.LexString(name, phrase.Template), phrase)
		if kind == nil {
			e.Story.Text.Report(problems.InlineNew, phrase.Template, "This definition needs a kind where it says '%s'.", name)
			kind = table.Number
		}
		if e.template.kinds == nil {
			e.template.kinds = map[string]*kinds.Kind{}
		}
		e.template.kinds[name] = kind
	}
	return table.Substitute(kind, e.invocation.Bindings)
}

func (r *Routine) ruleResult() *kinds.Kind {
	if rule := r.root().rule; rule != nil && rule.Kind != nil && rule.Kind.Result() != r.Story.Kinds.Nothing {
		return rule.Kind.Result()
	}
	return r.Story.Kinds.Value
}

// words lexes part of an inclusion or template, keeping its place in the file.
func (u *Unit) words(code *inter.Source, offset int32, length int) lexer.Span {
	start := len("(-") + int(offset)
	return u.Story.Text.LexInside(code.Origin, start, start+length)
}

func (e *expansion) escape(hole *i6.Hole) *inter.Node {
	expression, seen := e.template.escapes[hole]
	if !seen {
		expression = e.Checker.Escape(e.words(e.template.source, hole.Offset, len(hole.Operand)))
		if e.template.escapes == nil {
			e.template.escapes = map[*i6.Hole]model.Expression{}
		}
		e.template.escapes[hole] = expression
	}
	if expression != nil {
		e.dependOn(expression.Span())
	}
	return e.escaped(expression)
}

func (u *Unit) escapeInInclusion(text string, code *inter.Source, offset int32) *inter.Node {
	words := u.Story.Text.LexString(text, lexer.Span{})
	if code.Origin != 0 {
		words = u.words(code, offset, len(text))
	}
	expression := u.Checker.Escape(words)
	routine := u.NewRoutine(u.NewName("Escape", text))
	value := routine.escaped(expression)
	if len(routine.locals) == 0 && len(routine.frame.slots) == 0 {
		return value
	}
	routine.Add(u.Return(value))
	return u.CallValue(u.Define(routine.Finish()))
}

// escaped compiles "(+ ... +)", in which kinds and properties mean their Inform 6 counterparts.
func (r *Routine) escaped(expression model.Expression) *inter.Node {
	switch value := expression.(type) {
	case nil:
		return r.Number(0)
	case *model.KindName:
		if value.Of.IsObject() {
			return r.Data.Class(value.Of)
		}
		return r.Data.Kind(value.Of)
	case *model.Named:
		if property, ok := value.Entity.(*model.Property); ok {
			return r.foreignProperty(property)
		}
	}
	return r.reference(expression)
}
