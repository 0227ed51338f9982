package i6

import (
	"nib/flat"
	"nib/inter"
)

// A Program is an Inter program that can also be given Inform 6.
type Program struct {
	*inter.Program

	// Inform7 compiles the text between "(+" and "+)" in an inclusion, which starts at the given byte offset.
	Inform7 func(text string, source *inter.Source, offset int32) *inter.Node
	// TakeVerb, if it is set, is given each Verb and Extend directive in place of the program. Parsing one
	// must wait until everything is loaded, and gives nil if it is faulty.
	TakeVerb func(parse func() *inter.Verb)

	// Memory, if it is set, may have the library's definitions already.
	Memory Memory

	snippets map[string]*snippet
	recent   [256]*snippet     // saves most look-ups in snippets
	replaced map[string]string // the names in Replace directives, in lower case, and their aliases
	eitherOr map[string]bool   // whether each is an attribute; see NoteEitherOr
	authored []string          // what the story's own files define
	spare    [][]Token         // buffers to use again
	stack    []*inter.Node     // operands of the nodes being parsed
}

// A Memory keeps the library's definitions from one compilation to another. How one parses can depend on the program,
// so the memory is told what the parser asks.
type Memory interface {
	// RecallCode gives the definition with a key, or nil.
	RecallCode(key flat.Hash) *inter.Definition
	// RecordCode gives what parse does, and may keep it.
	RecordCode(key flat.Hash, parse func() *inter.Definition) *inter.Definition
	Assumed(name string)
	Consulted()
}

// NewProgram makes an empty program.
func NewProgram(machine inter.Machine, debug bool) *Program {
	return &Program{Program: inter.NewProgram(machine, debug), snippets: map[string]*snippet{}, replaced: map[string]string{}}
}

// Expr parses a snippet as an expression, with $1 to $9 standing for the trees given. Snippets are tokenised once, so
// they should be constants. Hexadecimal numbers in them need two digits or more.
func (p *Program) Expr(snippet string, trees ...*inter.Node) *inter.Node {
	stream := Stream{program: p, tokens: p.buffer()}
	return stream.Code(snippet, trees...).Expression()
}

// Code parses a snippet as statements, in the way of Expr, and gives a block.
func (p *Program) Code(snippet string, trees ...*inter.Node) *inter.Node {
	stream := Stream{program: p, tokens: p.buffer()}
	return stream.Code(snippet, trees...).Statements()
}

func (p *Program) buffer() []Token {
	if last := len(p.spare) - 1; last >= 0 {
		buffer := p.spare[last]
		p.spare = p.spare[:last]
		return buffer[:0]
	}
	return make([]Token, 0, 64)
}

func (p *Program) recycle(buffer []Token) {
	if cap(buffer) > 0 {
		p.spare = append(p.spare, buffer)
	}
}

// assume is how the parser asks whether a name is defined.
func (p *Program) assume(name string) bool {
	if p.Memory != nil {
		p.Memory.Assumed(name)
	}
	return p.Defined(name)
}

// consult is how the parser reaches the definitions themselves.
func (p *Program) consult() *inter.Program {
	if p.Memory != nil {
		p.Memory.Consulted()
	}
	return p.Program
}

// machine is how the parser asks which machine the program is for.
func (p *Program) machine() inter.Machine {
	p.assume("TARGET_GLULX")
	return p.Machine
}
