package i6

import "nib/inter"

// A Stream collects tokens to be parsed together. Parsing empties it. Errors go to the program.
type Stream struct {
	program *Program
	tokens  []Token
	// place belongs to the tokens from placed onwards.
	place, placed int32
}

// NewStream makes an empty stream.
func (p *Program) NewStream() *Stream { return &Stream{program: p, tokens: p.buffer()} }

// Len gives the number of tokens so far.
func (s *Stream) Len() int { return len(s.tokens) }

// At says where the statements that follow come from, and gives the place that was in force.
func (s *Stream) At(place inter.Place) (before inter.Place) {
	if before = s.place; before != 0 {
		for index := range s.tokens[s.placed:] {
			s.tokens[int(s.placed)+index].place = before
		}
	}
	s.place, s.placed = place, int32(len(s.tokens))
	return before
}

// Tokens adds a run of a template.
func (s *Stream) Tokens(tokens []Token) *Stream {
	s.tokens = append(s.tokens, tokens...)
	return s
}

// Tree adds a finished tree as one token. A value can stand wherever a name can. A statement needs no semicolon.
// A nil tree adds nothing.
func (s *Stream) Tree(tree *inter.Node) *Stream {
	if tree != nil {
		s.tokens = append(s.tokens, Token{kind: tokenTree, tree: tree})
	}
	return s
}

// Statement adds a tree, which may be a value, as a whole statement.
func (s *Stream) Statement(tree *inter.Node) *Stream {
	if tree != nil && !tree.IsStatement() {
		tree = s.program.Block(tree)
	}
	return s.Tree(tree)
}

// Code adds a snippet of Inform 6, which need not be a whole construct, with $1 to $9 standing for the trees given.
func (s *Stream) Code(snippet string, trees ...*inter.Node) *Stream {
	tokens, seen := s.program.snippets[snippet]
	if !seen {
		source := &inter.Source{Text: snippet, Library: true}
		tokens = tokenise(nil, source, 0, len(snippet), inSnippet)
		s.program.snippets[snippet] = tokens
	}
	for index := range tokens {
		if token := &tokens[index]; token.kind == tokenPlaceholder {
			s.Tree(trees[token.value-1])
		} else {
			s.tokens = append(s.tokens, *token)
		}
	}
	return s
}

// Expression parses the stream as one value. A semicolon after it is ignored.
func (s *Stream) Expression() *inter.Node { return s.parse((*parser).wholeExpression) }

// Statements parses the stream as statements and gives a block. The last semicolon may be left out.
func (s *Stream) Statements() *inter.Node { return s.parse((*parser).wholeStatements) }

func (s *Stream) parse(goal func(*parser) *inter.Node) *inter.Node {
	s.At(0)
	parser := newParser(s.program, s.tokens)
	s.tokens, s.placed = nil, 0
	tree := goal(&parser)
	s.program.recycle(parser.tokens)
	return tree
}
