// Package inline defines the phrases that a declaration brings with it, such as "dollars part of (P - price)".
// They are ordinary inline phrases, so no later stage needs to know where they came from.
//
// This package is internal to nib and is not offered as an API.
package inline

import (
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/typecheck"
)

// A Builder puts one phrase together, from left to right.
type Builder struct {
	checker  *typecheck.Checker
	phrase   *model.Phrase
	preamble []string
}

// New begins a phrase that a sentence gives rise to.
func New(checker *typecheck.Checker, sort model.PhraseSort, sentence *sentences.Sentence) *Builder {
	return &Builder{checker: checker, phrase: &model.Phrase{Declaration: model.Declaration{Sentence: sentence}, Sort: sort}}
}

func (b *Builder) lex(words string) lexer.Span {
	return b.checker.Story.Text.LexString(words, b.phrase.Sentence.Span)
}

// Words adds fixed words.
func (b *Builder) Words(words string) *Builder {
	for _, word := range b.checker.Story.Text.Words(b.lex(words)) {
		b.phrase.Wording = append(b.phrase.Wording, model.PhrasePart{Words: []lexer.Word{word}})
	}
	b.preamble = append(b.preamble, words)
	return b
}

// Value adds a token for any value of a kind.
func (b *Builder) Value(name string, kind *kinds.Kind) *Builder {
	return b.add(&model.Token{Name: b.lex(name), Kind: kind}, name, kind.String())
}

// Instance adds a token that only one instance fits.
func (b *Builder) Instance(name string, instance *model.Instance) *Builder {
	only := &model.Description{
		Typed:    model.Typed{Of: b.checker.Story.Kinds.DescriptionOf(instance.Kind), At: instance.Words},
		Variable: &model.Bound{Typed: model.Typed{Of: instance.Kind}},
		Value:    model.NamedValue(instance, instance.Kind, instance.Words),
	}
	return b.add(&model.Token{Name: b.lex(name), Kind: instance.Kind, Description: only}, name, instance.Name)
}

func (b *Builder) add(token *model.Token, name, accepts string) *Builder {
	b.phrase.Tokens = append(b.phrase.Tokens, token)
	b.phrase.Wording = append(b.phrase.Wording, model.PhrasePart{Token: token})
	b.preamble = append(b.preamble, "("+name+" - "+accepts+")")
	return b
}

// Define adds the phrase to the story. Result is nil unless it decides a value.
func (b *Builder) Define(result *kinds.Kind, template string) {
	b.phrase.Name = strings.Join(b.preamble, " ")
	b.phrase.Words = b.lex(b.phrase.Name)
	b.phrase.Result = result
	b.phrase.Template = b.lex("(- " + template + " -)")
	b.checker.Lexicon.Declare(model.Add(&b.checker.Story.Phrases, b.phrase))
}
