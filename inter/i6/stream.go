package i6

import (
	"slices"

	"nib/flat"
	"nib/inter"
)

// A Stream collects tokens to be parsed together. Parsing empties it. Errors go to the program.
type Stream struct {
	program *Program
	tokens  []Token
	// place belongs to the tokens from placed onwards.
	place, placed int32
}

// NewStream makes an empty stream.
func (p *Program) NewStream() Stream { return Stream{program: p, tokens: p.buffer()} }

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
	tokens := s.program.tokensOf(snippet)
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
func (s *Stream) Expression() *inter.Node {
	parser := s.parser()
	return parser.finish(parser.wholeExpression())
}

// Statements parses the stream as statements and gives a block. The last semicolon may be left out.
func (s *Stream) Statements() *inter.Node {
	parser := s.parser()
	return parser.finish(parser.wholeStatements())
}

// parser takes over the tokens.
func (s *Stream) parser() parser {
	s.At(0)
	parser := newParser(s.program, s.tokens)
	s.tokens, s.placed = nil, 0
	return parser
}

func (p *parser) finish(tree *inter.Node) *inter.Node {
	p.recycle(p.tokens)
	return tree
}

// A snippet is some of the code generators' own Inform 6.
type snippet struct {
	source inter.Source
	tokens []Token
}

func (p *Program) tokensOf(code string) []Token {
	recent := &p.recent[flat.Sketch(code)]
	if *recent == nil || (*recent).source.Text != code {
		if p.snippets[code] == nil {
			made := &snippet{source: inter.Source{Text: code, Library: true}}
			made.tokens = p.reusableTokens(&made.source, inSnippet)
			p.snippets[code] = made
		}
		*recent = p.snippets[code]
	}
	return (*recent).tokens
}

// reusableTokens gives tokens that will be parsed many times. Each name has its node ready, so that the linker looks it
// up only once.
func (p *Program) reusableTokens(source *inter.Source, dialect dialect) []Token {
	buffer := tokenise(p.buffer(), source, 0, len(source.Text), dialect)
	tokens := slices.Clone(buffer)
	p.recycle(buffer)
	for index := range tokens {
		if token := &tokens[index]; token.kind == tokenName {
			token.tree = p.located(inter.OpName, token)
		}
	}
	return tokens
}
