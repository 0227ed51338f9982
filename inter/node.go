package inter

import "strings"

// An Op says what a Node does. The comment on each gives its operands.
type Op uint8

// Values.
const (
	OpNumber         Op = iota // Value
	OpCharacter                // Value is a Unicode code point; it yields the machine's code for that character
	OpName                     // Text
	OpText                     // Text, in plain Unicode; it yields the address of a printable string
	OpWord                     // Text is a dictionary word; Value is 1 if it is marked as plural
	OpAction                   // Text is "##" and the action's name
	OpSystemConstant           // Text, such as "#dictionary_table"

	OpPlus
	OpMinus
	OpTimes
	OpDivide
	OpModulo
	OpBitwiseAnd
	OpBitwiseOr
	OpBitwiseNot
	OpUnaryMinus
	OpNot
	OpAnd
	OpOr

	OpEqual
	OpNotEqual
	OpGreater
	OpGreaterOrEqual
	OpLess
	OpLessOrEqual
	OpHas
	OpHasnt
	OpIn
	OpNotIn
	OpOfClass
	OpProvides
	OpAlternative // two or more values, as the right operand of one of the comparisons above

	OpSequence // values, run in order; the last is the result
	OpStore    // place, value
	OpPreIncrement
	OpPreDecrement
	OpPostIncrement
	OpPostDecrement
	OpLookup         // array, word index
	OpLookupByte     // array, byte index
	OpPropertyValue  // object, property
	OpPropertyArray  // object, property
	OpPropertyLength // object, property
	OpSuperclass     // class, property
	OpCall           // callee, arguments...; a callee that is an OpPropertyValue makes this a message
)

// Statements. Any value may stand as a statement too.
const (
	OpBlock      Op = iota + OpCall + 1 // statements...
	OpComment                           // Text
	OpIf                                // condition, statement, optional other statement
	OpWhile                             // condition, statement
	OpDo                                // condition that ends the loop, statement
	OpFor                               // start, condition, step (each may be nil), statement
	OpObjectLoop                        // variable, statement
	OpChildLoop                         // variable, parent, statement
	OpSwitch                            // value, cases...
	OpCase                              // statement, constants or ranges...; with none it is the default case
	OpRange                             // first, last
	OpBreak
	OpContinue
	OpReturn // value
	OpQuit
	OpLabel // Text
	OpJump  // Text

	OpPrint         // Text
	OpPrintNumber   // value
	OpPrintChar     // value
	OpPrintString   // value
	OpPrintWord     // value
	OpPrintObject   // value
	OpPrintProperty // value
	OpStyle         // Text is roman, bold, underline, reverse or fixed
	OpFont          // Text is on or off
	OpBox           // lines, each an OpText
	OpSpaces        // count
	OpSetString     // number of a printing variable, string
	OpVersion       // prints the version of Inform 6

	OpMove           // object, parent
	OpRemove         // object
	OpGive           // object, attribute
	OpTakeAway       // object, attribute
	OpAssembly       // Text is the opcode in lower case, or a quoted custom one; operands...
	OpAssemblyResult // place: the Z-machine's "-> place"
	OpAssemblyBranch // Text is the label, rtrue or rfalse; Value is 1 to branch on failure
	OpAssemblyVia    // variable: the Z-machine's "[variable]"
)

// FirstPrintingVariable is the rune that stands for Inform 6's "@00" in a text; the other printing variables follow it.
const FirstPrintingVariable = 0xF0000

// A Node is a value or a statement.
type Node struct {
	Op       Op
	Value    int32 // for a name or an action read from Inform 6, its byte offset in Source; see also Place
	Text     string
	Operands []*Node
	Source   *Source

	symbol *symbol // what the linker found a name to mean, where it is not a local
}

// IsStatement reports whether the node has no value.
func (n *Node) IsStatement() bool { return n.Op >= OpBlock }

// IsLeaf reports whether the node is a literal or a name.
func (n *Node) IsLeaf() bool { return n.Op <= OpSystemConstant }

// IsPlace reports whether the node has the form of something that can be assigned to.
func (n *Node) IsPlace() bool {
	return n.Op == OpName || n.Op == OpLookup || n.Op == OpLookupByte || n.Op == OpPropertyValue
}

// IsName reports whether the node is the given name.
func (n *Node) IsName(name string) bool { return n.Op == OpName && SameName(n.Text, name) }

// IsComparison reports whether the operation tests its left operand against a value or a set of alternatives.
func (op Op) IsComparison() bool { return op >= OpEqual && op <= OpProvides }

// Walk calls visit on the node and everything under it, parents first. A nil node has nothing to visit.
func (n *Node) Walk(visit func(*Node)) {
	if n == nil {
		return
	}
	visit(n)
	for _, operand := range n.Operands {
		operand.Walk(visit)
	}
}

// SameName reports whether two identifiers are the same but for case.
func SameName(a, b string) bool {
	return len(a) == len(b) && (a == b || strings.EqualFold(a, b))
}

// A Source is a piece of Inform 6: a run-time file, an inclusion or a template.
type Source struct {
	Name    string // a file name, if there is one
	Text    string
	Origin  int32 // for the caller to find the author's words by: the index of the word that holds the text
	Library bool  // it belongs to nib, so a story's own definitions override it

	// Renamed gives the names, keyed in lower case, that are to be read as others.
	Renamed map[string]string
}

// Rename gives what a name stands for in this source.
func (s *Source) Rename(name string) string {
	if len(s.Renamed) > 0 {
		if other, found := s.Renamed[strings.ToLower(name)]; found {
			return other
		}
	}
	return name
}

// Line gives the line of a byte offset, counting from 1.
func (s *Source) Line(offset int32) int {
	return 1 + strings.Count(s.Text[:min(int(offset), len(s.Text))], "\n")
}
