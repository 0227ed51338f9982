package i6

import "nib/inter"

// verb: "Verb" "meta"? word+ ("=" word | line*)
// extension: "Extend" "only"? word+ ("first" | "last" | "replace")? line*
func (p *parser) verb(extends bool) *inter.Verb {
	verb := &inter.Verb{Meta: p.accept("meta"), Only: p.accept("only")}
	for verb.Words = append(verb.Words, p.grammarWord()); p.atGrammarWord(); {
		verb.Words = append(verb.Words, p.grammarWord())
	}
	switch {
	case !extends:
		if p.accept("=") {
			verb.SameAs = p.grammarWord()
		}
	case p.accept("first"):
		verb.Extension = inter.ExtendFirst
	case p.accept("replace"):
		verb.Extension = inter.ExtendReplace
	default:
		p.accept("last")
		verb.Extension = inter.ExtendLast
	}
	for p.accept("*") {
		verb.Lines = append(verb.Lines, p.grammarLine())
	}
	return verb
}

func (p *parser) atGrammarWord() bool {
	kind := p.peek().kind
	return kind == tokenWord || kind == tokenCharacter || kind == tokenString
}

func (p *parser) grammarWord() string {
	if !p.atGrammarWord() {
		p.expected("a word in quotes")
	}
	return p.next().text
}

// line: "*" token* "->" action "reverse"?
func (p *parser) grammarLine() (line inter.GrammarLine) {
	for !p.atStatementEnd() && !p.peek().is("->") {
		line.Tokens = append(line.Tokens, p.grammarToken())
	}
	p.expect("->")
	line.Action = p.actionName()
	line.Reverse = p.accept("reverse")
	return line
}

func (p *parser) grammarToken() inter.GrammarToken {
	if p.atGrammarWord() {
		token := inter.GrammarToken{Sort: inter.TokenPreposition}
		for more := true; more; more = p.accept("/") {
			token.Words = append(token.Words, p.grammarWord())
		}
		return token
	}
	if p.ahead(1).is("=") {
		sort := inter.TokenNounFilter
		if p.choice("noun", "scope") == "scope" {
			sort = inter.TokenScope
		}
		p.expect("=")
		return inter.GrammarToken{Sort: sort, Value: p.primary()}
	}
	for sort := inter.TokenNoun; sort <= inter.TokenTopic; sort++ {
		if p.accept(sort.Keyword()) {
			return inter.GrammarToken{Sort: sort}
		}
	}
	return inter.GrammarToken{Sort: inter.TokenRoutine, Value: p.primary()}
}
