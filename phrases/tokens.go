package phrases

import (
	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// describedToken is a token such as "(D - an open door)" or "(N - 1)".
type describedToken struct {
	phrase *model.Phrase
	token  *model.Token
	words  lexer.Span
}

// token: "(" name "-" type ")" | "(" "name of kind of" kind ")"
func (r *Reader) addToken(phrase *model.Phrase, bracketed lexer.Span) {
	text := r.text
	inside := bracketed.Drop(1).DropLast(1)
	name, wanted, named := text.Cut(inside, "-")
	if !named {
		name, wanted = lexer.Span{}, inside
	}
	token := r.spare.tokens.With(model.Token{Name: name})
	switch last := len(phrase.Wording) - 1; {
	case inside.Empty():
		text.Report(problems.TokenWithEmptyBrackets, bracketed,
			"These brackets are empty. A token has a name and a kind, as in '(N - a number)'.")
	case text.SpanFlags(name)&lexer.Opener != 0:
		text.Report(problems.TokenWithNestedBrackets, name, "The name of a token cannot contain brackets.")
	case last >= 0 && phrase.Wording[last].Token != nil && !r.story.Allows(features.AdjacentTokens):
		text.Report(problems.AdjacentTokens, bracketed, "Two tokens stand side by side here, so there would be no telling "+
			"where one ends and the next begins. Put a word between them.")
	case r.readKindToken(token, wanted):
	case name.Empty() || wanted.Empty():
		text.Report(problems.TokenMisunderstood, bracketed, "'%v' is not a token. A token has a name, a dash with a space "+
			"on each side, and a kind, as in '(N - a number)'.", bracketed)
	case r.readSpecialToken(token, text.StripArticle(wanted)):
	default:
		if token.Kind = r.lexicon.KindPattern(wanted); token.Kind == nil {
			token.Kind = r.kinds.Object
			r.described = append(r.described, describedToken{phrase, token, wanted})
		}
	}
	phrase.Tokens = r.spare.tokenLists.Append(phrase.Tokens, token)
	phrase.Wording = append(phrase.Wording, model.PhrasePart{Token: token})
}

// kind token: "name of kind" ("of" kind letter?)?
func (r *Reader) readKindToken(token *model.Token, words lexer.Span) bool {
	rest, found := r.text.CutPrefix(r.text.StripArticle(words), "name of kind")
	if !found {
		return false
	}
	token.Sort, token.Kind = model.KindToken, r.kinds.Value
	if rest.Empty() {
		return true
	}
	rest, _ = r.text.CutPrefix(rest, "of")
	if token.Kind = r.lexicon.KindPattern(rest); token.Kind != nil {
		return true
	}
	letter, bound := r.text.Raw(rest.Last()), r.lexicon.KindPattern(rest.DropLast(1))
	if bound == nil || len(letter) != 1 || letter[0] < 'A' || letter[0] > 'Z' {
		return false
	}
	token.Kind = r.kinds.Variable(letter[0], bound)
	return true
}

func (r *Reader) readSpecialToken(token *model.Token, words lexer.Span) bool {
	text := r.text
	token.Kind = r.kinds.Value
	switch {
	case r.story.Allows(features.ReservedKindNames) && r.isAuthorsKind(words):
		return false
	case text.Says(words, "condition"):
		token.Sort, token.Kind = model.ConditionToken, r.kinds.TruthState
	case text.Says(words, "phrase"):
		token.Sort = model.PhraseToken
	case text.Says(words, "storage"):
		token.Sort = model.StorageToken
	case text.Says(words, "table-reference"):
		token.Sort = model.TableReferenceToken
	default:
		return r.readVariableToken(token, words)
	}
	return true
}

// isAuthorsKind reports whether some words, in an author's text, name a kind that an author made.
func (r *Reader) isAuthorsKind(words lexer.Span) bool {
	kind := r.lexicon.BaseKind(words)
	return kind != nil && !kind.Words.Empty() && !r.lexicon.IsBuiltIn(words)
}

// variable token: ("nonexisting" | "existing")? kind? ("variable" | ("that" | "which") "varies")
func (r *Reader) readVariableToken(token *model.Token, words lexer.Span) bool {
	text := r.text
	if !text.IsAny(words.Last(), "variable", "varies", "vary") {
		return false
	}
	match, ok := text.Match(words, "{nonexisting/existing}? *** that/which? variable/varies/vary")
	if !ok {
		return false
	}
	if !match[1].Empty() {
		if token.Kind = r.lexicon.KindPattern(match[1]); token.Kind == nil {
			return false
		}
	}
	switch {
	case match[0].Empty():
		token.Sort = model.StorageToken
	case text.Is(match[0].Start, "existing"):
		token.Sort = model.ExistingVariableToken
	default:
		token.Sort = model.NewVariableToken
	}
	return true
}

func (r *Reader) readDescribedToken(pending describedToken) {
	text, words := r.text, pending.words
	scope := &model.Scope{Sentence: pending.phrase.Sentence}
	// A value that is also an adjective, as "blue" is if things have a colour, stands here for the things that have it.
	description := r.checker.TryAdjectives(scope, words)
	if description == nil {
		description = r.checker.TryDescription(scope, words, nil)
	}
	switch {
	case description == nil:
		text.Report(problems.BadTypeIndication, words, "'%v' is not a kind, a description or a value, so I cannot tell "+
			"what this token accepts.%v", words, r.lexicon.Guess(words))
	case description.Quantifier != model.Exists || text.Is(words.Start, "any"):
		text.Report(problems.PhraseTokenQuantified, words, "A token stands for one value, so '%v' cannot say how many. "+
			"Use 'a' or 'an'.", words)
	default:
		r.checker.Accept(scope, description)
		pending.token.Kind = description.Variable.Kind()
		if description.Value != nil || description.Holds != nil {
			pending.token.Description = description
		}
	}
}

// letters is a set of kind variables.
type letters uint32

func letterOf(variable *kinds.Kind) letters {
	return 1 << (variable.Letter - 'A')
}

func eachVariable(kind *kinds.Kind, visit func(variable *kinds.Kind)) {
	switch {
	case !kind.IsGeneric():
	case kind.Form == kinds.Variable:
		visit(kind)
	default:
		for _, term := range kind.Terms {
			eachVariable(term, visit)
		}
	}
}

// checkKindVariables sees that each kind variable is declared exactly once.
func (r *Reader) checkKindVariables(phrase *model.Phrase) {
	preamble := phrase.Sentence.Span
	var declared letters
	for _, token := range phrase.Tokens {
		eachVariable(token.Kind, func(variable *kinds.Kind) {
			phrase.Generic = true
			if !variable.Declares {
				return
			}
			if declared&letterOf(variable) != 0 {
				r.text.Report(problems.DoublyDeclaredKindVariable, preamble, "The kind variable %v is declared twice. "+
					"Write 'of kind %[1]v' once, and plain '%[1]v' everywhere else.", variable)
			}
			declared |= letterOf(variable)
		})
	}
	requireDeclared := func(kind *kinds.Kind, code string) {
		eachVariable(kind, func(variable *kinds.Kind) {
			if declared&letterOf(variable) == 0 {
				r.text.Report(code, preamble, "Nothing says what the kind variable %v stands for. One of the tokens "+
					"must declare it, as in '(V - value of kind %[1]v)'.", variable)
			}
		})
	}
	for _, token := range phrase.Tokens {
		requireDeclared(token.Kind, problems.UndeclaredKindVariable)
	}
	requireDeclared(phrase.Result, problems.ReturnKindUndetermined)
}
