package inform6

import (
	"fmt"
	"strings"

	"nib/inter"
)

// deepestAlias bounds a chain of constants that are names for each other, in case it is a circle.
const deepestAlias = 100

// A binding is how tightly an operator holds its operands.
type binding uint8

const (
	loosest binding = iota
	assigning
	logical
	comparing
	alternating
	adding
	multiplying
	indexing
	negating
	incrementing
	addressing
	calling
	selecting
	tightest
)

func operator(op inter.Op) (string, binding) {
	switch op {
	case inter.OpSequence:
		return ", ", loosest
	case inter.OpStore:
		return " = ", assigning
	case inter.OpAnd:
		return " && ", logical
	case inter.OpOr:
		return " || ", logical
	case inter.OpNot:
		return "~~", logical
	case inter.OpAlternative:
		return " or ", alternating
	case inter.OpPlus:
		return " + ", adding
	case inter.OpMinus:
		return " - ", adding
	case inter.OpTimes:
		return "*", multiplying
	case inter.OpDivide:
		return "/", multiplying
	case inter.OpModulo:
		return " % ", multiplying
	case inter.OpBitwiseAnd:
		return " & ", multiplying
	case inter.OpBitwiseOr:
		return " | ", multiplying
	case inter.OpBitwiseNot:
		return "~", multiplying
	case inter.OpLookup:
		return "-->", indexing
	case inter.OpLookupByte:
		return "->", indexing
	case inter.OpUnaryMinus:
		return "-", negating
	case inter.OpPreIncrement, inter.OpPostIncrement:
		return "++", incrementing
	case inter.OpPreDecrement, inter.OpPostDecrement:
		return "--", incrementing
	case inter.OpPropertyArray:
		return ".&", addressing
	case inter.OpPropertyLength:
		return ".#", addressing
	case inter.OpCall:
		return "", calling
	case inter.OpPropertyValue:
		return ".", selecting
	case inter.OpSuperclass:
		return "::", selecting
	}
	return [...]string{" == ", " ~= ", " > ", " >= ", " < ", " <= ", " has ", " hasnt ", " in ", " notin ", " ofclass ",
		" provides "}[op-inter.OpEqual], comparing
}

// value prints an expression, in brackets if it binds more loosely than its place requires.
func (p *printer) value(node *inter.Node, required binding) {
	if node.IsLeaf() {
		p.leaf(node, required)
		return
	}
	if node.IsStatement() {
		if p.supposed != nil {
			p.supposed.failed = true
			return
		}
		p.program.Report(inter.BadSyntax, nil, 0, "a statement stands where a value should, in %s", p.place())
		return
	}
	if len(node.Operands) == 1 && (node.Op == inter.OpSequence || node.Op == inter.OpAlternative) {
		p.value(node.Operands[0], required)
		return
	}
	if p.onZMachine() && isMisfolded(node.Op) && p.isSimple(node) {
		value, _ := p.program.Evaluate(node)
		p.number(value, required)
		return
	}
	symbol, own := operator(node.Op)
	if own < required {
		p.write("(")
		p.operation(node, symbol, own)
		p.write(")")
	} else {
		p.operation(node, symbol, own)
	}
}

// isMisfolded reports whether Inform 6 can go wrong when it applies an operator to constants for the Z-machine. It
// refuses arithmetic that overflows, where the machine would wrap round, and compares numbers as if they had no sign.
func isMisfolded(op inter.Op) bool {
	return op >= inter.OpPlus && op <= inter.OpTimes || op >= inter.OpGreater && op <= inter.OpLessOrEqual
}

func (p *printer) place() string {
	if p.routine == nil {
		return "the data"
	}
	return p.routine.Name
}

func (p *printer) operation(node *inter.Node, symbol string, own binding) {
	first := node.Operands[0]
	switch node.Op {
	case inter.OpCall:
		p.value(first, calling)
		p.write("(")
		for index, argument := range node.Operands[1:] {
			if index > 0 {
				p.write(", ")
			}
			// Inform 6 forgets to stack the value of a comma, unless it is the result of arithmetic.
			if p.value(argument, assigning); argument.Op == inter.OpSequence && len(argument.Operands) > 1 {
				p.write(" + 0")
			}
		}
		p.write(")")
	case inter.OpSequence:
		p.sequence(node.Operands)
	case inter.OpAlternative:
		p.list(node.Operands, symbol, adding)
	case inter.OpNot, inter.OpBitwiseNot, inter.OpUnaryMinus, inter.OpPreIncrement, inter.OpPreDecrement:
		p.write(symbol)
		p.value(first, calling)
	case inter.OpPostIncrement, inter.OpPostDecrement:
		p.value(first, calling)
		p.write(symbol)
	default:
		left, right := own, own+1
		switch {
		case node.Op == inter.OpStore:
			left, right = indexing, logical
		case own == logical && first.Op != node.Op, own == multiplying, own == comparing:
			left = own + 1
		case own >= addressing:
			left, right = selecting, tightest
		case own == indexing:
			left, right = addressing, addressing
		}
		p.value(first, left)
		p.write(symbol)
		p.value(node.Operands[1], right)
	}
}

// sequence prints "a, b, c". Inform 6 miscompiles a condition whose value is thrown away or passed on by a comma, so
// each is made into a number first.
func (p *printer) sequence(values []*inter.Node) {
	for index, value := range values {
		switch {
		case value.IsLeaf() && index < len(values)-1: // Inform 6 refuses what has no effect.
			continue
		case value.Op < inter.OpNot || value.Op > inter.OpProvides:
			p.value(value, assigning)
		case index < len(values)-1:
			p.write("temp_global = ")
			p.value(value, tightest)
		default:
			p.value(value, tightest)
			p.write(" + 0")
		}
		if index < len(values)-1 {
			p.write(", ")
		}
	}
}

func (p *printer) list(values []*inter.Node, separator string, required binding) {
	for index, value := range values {
		if index > 0 {
			p.write(separator)
		}
		p.value(value, required)
	}
}

func (p *printer) leaf(node *inter.Node, required binding) {
	switch node.Op {
	case inter.OpNumber:
		p.number(node.Value, required)
	case inter.OpCharacter:
		p.character(node.Value)
	case inter.OpText:
		p.text(node.Text)
	case inter.OpWord:
		p.word(node.Text, node.Value == 1)
	case inter.OpSystemConstant:
		p.write(node.Text)
	default:
		p.reference(node, required)
	}
}

func (p *printer) number(value int32, required binding) {
	if p.onZMachine() {
		value = int32(int16(value))
	}
	switch {
	case value >= 0 && value < 1<<28:
		p.writeInt(int(value))
	case p.onZMachine() && (p.inData || value == -1<<15):
		p.out = fmt.Appendf(p.out, "$%04X", uint16(value))
	case p.inData || value > 0 || value < -1<<28:
		p.out = fmt.Appendf(p.out, "$%08X", uint32(value))
	case required > adding:
		p.out = fmt.Appendf(p.out, "(%d)", value)
	default:
		p.writeInt(int(value))
	}
}

func (p *printer) isLocal(node *inter.Node) bool {
	return node.Op == inter.OpName && p.routine != nil && p.routine.Local(node.Text) >= 0
}

func (p *printer) reference(node *inter.Node, required binding) {
	if p.isLocal(node) {
		p.local(node.Text)
		return
	}
	if p.supposed != nil {
		p.suppose(node)
		return
	}
	definition := p.program.Referent(node)
	switch {
	case definition != nil && isPlainlyNamed(definition):
		p.write(definition.Name)
	case definition == nil && node.IsName("DEBUG"): // It may not be defined when Inform 6 is run.
		p.write("0")
	case definition == nil && node.Op == inter.OpName:
		p.name(node.Text)
	case definition == nil, definition.Sort == inter.SortAction, definition.Sort == inter.SortFakeAction:
		p.write(node.Text)
	case definition.Sort == inter.SortConstant && p.isAlias(definition):
		if p.aliasDepth++; p.aliasDepth > deepestAlias {
			p.program.Report(inter.BadSyntax, node.Source, node.Value, "the constant %s is defined by itself", node.Text)
			return
		}
		routine := p.routine
		p.routine = nil
		p.value(definition.Value, required)
		p.routine = routine
		p.aliasDepth--
	case p.isKeywordHere(definition.Name):
		// Keywords are in lower case, and the case of a name does not matter.
		p.writeAll(strings.ToUpper(definition.Name[:1]), definition.Name[1:])
	default:
		p.name(definition.Name)
	}
}

func (p *printer) isKeywordHere(name string) bool {
	return isKeyword(name) || p.inData && isDirectiveKeyword(name)
}

// isPlainlyNamed picks out the usual definition, whose name is printed as it stands wherever it is used.
func isPlainlyNamed(d *inter.Definition) bool {
	return d.Name[0]-'A' < 26 && len(d.Name) <= longestName &&
		(d.Sort != inter.SortConstant || d.Value == nil || d.Value.Op == inter.OpNumber)
}
