package equations

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// A symbol has a kind, and a value if that is known.
type symbol struct {
	kind  *kinds.Kind
	value model.Expression
	// fixed is set if the value was given where the symbol was declared.
	fixed bool
}

// isSymbolName allows a few letters and then a couple of digits, so that symbols can be written side by side.
func isSymbolName(name string) bool {
	const mostLetters, mostDigits = 10, 2
	letters := strings.TrimRightFunc(name, unicode.IsDigit)
	return letters != "" && len([]rune(letters)) <= mostLetters && len(name)-len(letters) <= mostDigits &&
		strings.TrimFunc(letters, unicode.IsLetter) == ""
}

// declare reads what follows "where". When it adds to a displayed equation, it can only give values.
//
//	declaration: symbol ("," symbol)* ("is" | "are" | "=") (kind | value)
func (e *equation) declare(span lexer.Span, adding bool) {
	var waiting []lexer.Span
	for _, item := range e.text.Split(span, lexer.Commas|lexer.And) {
		if item.Len() == 1 && strings.Contains(e.text.Raw(item.Start), "=") {
			item = e.text.LexString(strings.Replace(e.text.Raw(item.Start), "=", " = ", 1), item)
		}
		name, meaning, found := e.text.Cut(item, "is", "are", "=")
		if waiting = append(waiting, name); !found {
			continue
		}
		for _, each := range waiting {
			e.declareSymbol(each, meaning, e.text.Is(name.End, "="), adding)
		}
		waiting = nil
	}
	if len(waiting) > 0 {
		e.fail(problems.EquationSymbolMisdeclared, "After 'where' I expected something like 'F is a force', not '%v'.", waiting[0])
	}
}

func (e *equation) declareSymbol(words, meaning lexer.Span, equated, adding bool) {
	name := e.text.FoldedString(words)
	declared := &symbol{kind: e.checker.Lexicon.Kind(e.text.StripArticle(meaning), e.scope.Bindings)}
	if declared.kind == nil {
		if declared.value = e.checker.TryValue(e.scope, meaning, nil); declared.value != nil {
			e.checker.Accept(e.scope, declared.value)
			declared.kind = declared.value.Kind()
		}
	}
	switch earlier := e.symbols[name]; {
	case words.Len() > 1:
		e.fail(problems.EquationSymbolMisdeclared, "After 'where' I expected something like 'F is a force', not '%v'.", words)
	case !isSymbolName(name):
		e.fail(problems.EquationSymbolMalformed,
			"'%v' cannot be a symbol, which is up to ten letters and then up to two digits.", words)
	case declared.kind == nil:
		e.fail(problems.EquationSymbolNonValue,
			"'%v' is neither a kind nor a value, so it cannot be what %v stands for.", meaning, words)
	case equated && declared.value == nil:
		e.fail(problems.EquationSymbolEqualsKOV, "'=' gives a symbol a value. To give it a kind, write '%v is %v'.", words, meaning)
	case !declared.kind.IsDefinite():
		e.fail(problems.EquationSymbolVague, "'%v' covers many kinds, and %v must have just one.", meaning, words)
	case !declared.kind.IsArithmetic():
		e.fail(problems.EquationSymbolNonNumeric, "A symbol must stand for something numerical, and '%v' is not.", meaning)
	case adding && earlier == nil:
		e.fail(problems.EquationSymbolSpurious, "The equation has no symbol %v.", words)
	case adding && e.kinds.Compatible(declared.kind, earlier.kind) == kinds.Never:
		e.fail(problems.EquationSymbolBadSub, "The symbol %v is of the kind %s, so it cannot be '%v'.", words, earlier.kind, meaning)
	case adding && declared.value == nil:
		e.fail(problems.EquationSymbolVague, "The kind of %v is already known, so 'where' should give it a value here.", words)
	case adding:
		earlier.value = declared.value
	default:
		declared.fixed = declared.value != nil
		e.symbols[name] = declared
	}
}

// cutName takes the longest function or symbol that the formula goes on with.
func (e *equation) cutName(rest string) (token, string) {
	end := strings.IndexFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if end < 0 {
		end = len(rest)
	}
	const longestName = 64
	for length := min(end, longestName); length > 0; length-- {
		name := rest[:length]
		if found := e.symbolNamed(name); found != nil {
			return token{leaf: &node{symbol: found}}, rest[length:]
		}
		if name == rootFunction || e.functionNamed(name) != nil {
			return token{function: name}, rest[length:]
		}
	}
	e.fail(problems.EquationTokenUnrecognised, "'%s' is not a symbol of this equation. Say what it is after 'where'.", rest[:end])
	return token{}, ""
}

func (e *equation) localNamed(name string) *model.Local {
	for index := len(e.scope.Locals) - 1; index >= 0; index-- {
		if local := e.scope.Locals[index]; e.text.Says(local.Name, name) {
			return local
		}
	}
	return nil
}

// symbolNamed falls back on the standard constants, and in an equation written in place, on local variables.
func (e *equation) symbolNamed(name string) *symbol {
	if declared := e.symbols[name]; declared != nil {
		return declared
	}
	var value model.Expression
	switch local := e.localNamed(name); {
	case local != nil && e.inPlace && local.Kind.IsArithmetic():
		value = e.read(local)
	case name == "e":
		value = e.real(math.E)
	case name == "pi":
		value = e.real(math.Pi)
	default:
		return nil
	}
	e.symbols[name] = &symbol{kind: value.Kind(), value: value}
	return e.symbols[name]
}

func (e *equation) read(local *model.Local) model.Expression {
	return &model.LocalValue{Typed: model.Typed{Of: local.Kind, At: e.formula}, Local: local}
}

func (e *equation) real(value float64) *model.Literal {
	return &model.Literal{Typed: model.Typed{Of: e.kinds.Real, At: e.formula}, Real: value}
}

func (e *equation) whole(value int) *model.Literal {
	return &model.Literal{Typed: model.Typed{Of: e.kinds.Number, At: e.formula}, Value: int32(value)}
}

func (e *equation) cutNumber(rest string) (*node, string) {
	after := strings.TrimLeft(rest, "0123456789.")
	digits := rest[:len(rest)-len(after)]
	value, err := strconv.ParseFloat(digits, 64)
	largest := float64(math.MaxInt32)
	if e.checker.Story.Settings.ZMachine {
		largest = math.MaxInt16
	}
	switch {
	case err != nil:
		e.fail(problems.EquationTokenUnrecognised, "'%s' is not a number.", digits)
	case len(digits) > 1 && digits[0] == '0' && digits[1] != '.':
		e.fail(problems.EquationLeadingZero, "A number in an equation cannot begin with a zero, as %s does.", digits)
	case strings.Contains(digits, "."):
		return &node{constant: e.real(value)}, after
	case value > largest:
		e.fail(problems.LiteralOverflow, "%s is too large to be stored.", digits)
	}
	return &node{constant: e.whole(int(value))}, after
}

func (s *Solver) functionNamed(name string) *model.Phrase {
	if s.functions == nil {
		s.functions = map[string]*model.Phrase{}
		for _, phrase := range s.checker.Story.Phrases {
			if phrase.Function != "" && len(phrase.Tokens) == 1 {
				s.functions[strings.ToLower(phrase.Function)] = phrase
			}
		}
	}
	return s.functions[name]
}
