package i6

import "nib/inter"

// A Token is a word of Inform 6, or a finished tree.
type Token struct {
	kind   tokenKind
	op     inter.Op // of an infix operator, which may be a name such as "has"
	level  level    // of an infix operator; otherwise zero
	value  int32
	offset int32
	place  inter.Place
	text   string
	tree   *inter.Node
	source *inter.Source
}

type tokenKind uint8

const (
	tokenEnd     tokenKind = iota
	tokenInvalid           // text says what is wrong
	tokenName
	tokenNumber
	tokenCharacter
	tokenString // text has its escapes undone
	tokenWord   // likewise; value is 1 for a plural
	tokenAction
	tokenHash // a directive or a system constant; text includes the '#'
	tokenSymbol
	tokenTree
	tokenPlaceholder
	tokenHole
	tokenInform7
)

// A level is how tightly an operator binds.
type level uint8

const (
	levelSequence level = iota + 1
	levelStore
	levelLogic
	levelComparison
	levelAlternative
	levelSum
	levelProduct
	levelLookup
	levelNegation
	levelIncrement
	levelPropertyArray
	levelCall
	levelProperty
	levelSuperclass
)

func infixSymbol(symbol string) (inter.Op, level) {
	switch symbol {
	case ",":
		return inter.OpSequence, levelSequence
	case "=":
		return inter.OpStore, levelStore
	case "&&":
		return inter.OpAnd, levelLogic
	case "||":
		return inter.OpOr, levelLogic
	case "==":
		return inter.OpEqual, levelComparison
	case "~=":
		return inter.OpNotEqual, levelComparison
	case ">":
		return inter.OpGreater, levelComparison
	case ">=":
		return inter.OpGreaterOrEqual, levelComparison
	case "<":
		return inter.OpLess, levelComparison
	case "<=":
		return inter.OpLessOrEqual, levelComparison
	case "+":
		return inter.OpPlus, levelSum
	case "-":
		return inter.OpMinus, levelSum
	case "*":
		return inter.OpTimes, levelProduct
	case "/":
		return inter.OpDivide, levelProduct
	case "%":
		return inter.OpModulo, levelProduct
	case "&":
		return inter.OpBitwiseAnd, levelProduct
	case "|":
		return inter.OpBitwiseOr, levelProduct
	case "->":
		return inter.OpLookupByte, levelLookup
	case "-->":
		return inter.OpLookup, levelLookup
	case "++":
		return inter.OpPostIncrement, levelIncrement
	case "--":
		return inter.OpPostDecrement, levelIncrement
	case ".&", "..&":
		return inter.OpPropertyArray, levelPropertyArray
	case ".#", "..#":
		return inter.OpPropertyLength, levelPropertyArray
	case "(":
		return inter.OpCall, levelCall
	case ".", "..":
		return inter.OpPropertyValue, levelProperty
	case "::":
		return inter.OpSuperclass, levelSuperclass
	}
	return 0, 0
}

func infixName(name string) (inter.Op, level) {
	switch name {
	case "has":
		return inter.OpHas, levelComparison
	case "hasnt":
		return inter.OpHasnt, levelComparison
	case "in":
		return inter.OpIn, levelComparison
	case "notin":
		return inter.OpNotIn, levelComparison
	case "ofclass":
		return inter.OpOfClass, levelComparison
	case "provides":
		return inter.OpProvides, levelComparison
	case "or":
		return inter.OpAlternative, levelAlternative
	}
	return 0, 0
}

// is reports whether the token is the given symbol or keyword.
func (t *Token) is(text string) bool {
	return t.text == text && (t.kind == tokenSymbol || t.kind == tokenName)
}

// identifier gives the name that the token is, or that its tree is.
func (t *Token) identifier() (string, bool) {
	if t.kind == tokenTree && t.tree.Op == inter.OpName {
		return t.tree.Text, true
	}
	return t.text, t.kind == tokenName
}

// describe gives the token as an error message mentions it.
func (t *Token) describe() string {
	switch t.kind {
	case tokenEnd:
		return "the end of the code"
	case tokenTree:
		if t.tree.IsStatement() {
			return "a statement"
		}
		return "a value"
	case tokenString:
		return "a text"
	}
	return "'" + t.text + "'"
}
