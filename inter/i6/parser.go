package i6

import (
	"strings"

	"nib/inter"
)

// These bound the recursion of the parser and of everything that walks its trees.
const (
	deepestNesting   = 2000
	mostAlternatives = 10_000
)

// A parser reports its first error and then behaves as if the tokens had run out.
type parser struct {
	*Program
	tokens []Token // ending in a tokenEnd
	at     int
	depth  int
	// alternatives counts the "else if"s that the parser is within.
	alternatives int
	failed       bool
	inList       bool // values stand side by side, so a bracket starts a new one and is not a call
}

// newParser takes over the tokens.
func newParser(program *Program, tokens []Token) parser {
	p := parser{Program: program, tokens: append(tokens, Token{})}
	for index := range tokens {
		if tokens[index].kind == tokenHash && conditionalOf(tokens[index].text) != notConditional {
			p.applyConditionals()
			break
		}
	}
	return p
}

func (p *parser) peek() *Token { return &p.tokens[p.at] }

func (p *parser) ahead(distance int) *Token { return &p.tokens[min(p.at+distance, len(p.tokens)-1)] }

func (p *parser) atEnd() bool { return p.tokens[p.at].kind == tokenEnd }

func (p *parser) next() *Token {
	token := &p.tokens[p.at]
	if token.kind != tokenEnd {
		p.at++
	}
	return token
}

func (p *parser) accept(text string) bool {
	if p.tokens[p.at].is(text) {
		p.at++
		return true
	}
	return false
}

// acceptKeyword is accept for the words of directives, whose case does not matter.
func (p *parser) acceptKeyword(keyword string) bool {
	if token := p.peek(); token.kind == tokenName && inter.SameName(token.text, keyword) {
		p.at++
		return true
	}
	return false
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.expected("'" + text + "'")
	}
}

func (p *parser) expected(what string) {
	if token := p.peek(); token.kind == tokenInvalid {
		p.fail(token.text)
	} else {
		p.fail("expected " + what + " but found " + token.describe())
	}
}

func (p *parser) fail(message string) {
	if !p.failed {
		p.failed = true
		culprit := p.culprit()
		p.Report(inter.BadSyntax, culprit.source, culprit.offset, "%s", message+p.context(culprit))
	}
	p.at = len(p.tokens) - 1
}

// culprit picks the token to blame: the nearest one that an author wrote, or failing that the nearest with a source.
func (p *parser) culprit() *Token {
	nearest := p.peek()
	for index := p.at; index >= 0; index-- {
		token := &p.tokens[index]
		if token.source != nil && !token.source.Library {
			return token
		}
		if nearest.source == nil {
			nearest = token
		}
	}
	return nearest
}

// context quotes a nameless piece of nib's own code, which nothing else would identify.
func (p *parser) context(culprit *Token) string {
	if source := culprit.source; source != nil && source.Library && source.Name == "" {
		return " in: " + strings.TrimSpace(source.Text)
	}
	return ""
}

func (p *parser) identifier(what string) string {
	name, found := p.peek().identifier()
	if !found {
		p.expected(what)
		return "?"
	}
	p.at++
	return name
}

func (p *parser) enter() bool {
	if p.depth++; p.depth > deepestNesting {
		p.fail("this code is nested too deeply")
	}
	return !p.failed
}

func (p *parser) push(node *inter.Node) { p.stack = append(p.stack, node) }

// gather makes a node of everything pushed since the stack had the given height.
func (p *parser) gather(op inter.Op, height int) *inter.Node {
	node := p.New(op, p.stack[height:]...)
	p.stack = p.stack[:height]
	return node
}

func (p *parser) wholeExpression() *inter.Node {
	value := p.expression()
	for p.accept(";") {
	}
	if !p.atEnd() {
		p.expected("the end of the value")
	}
	return value
}

func (p *parser) wholeStatements() *inter.Node {
	block := p.statements(false)
	if !p.atEnd() {
		p.expected("a statement")
	}
	return block
}
