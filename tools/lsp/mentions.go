package lsp

import (
	"slices"
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/sentences"
	"nib/source"
	"nib/typecheck"
)

// symbol is what a name means. One of its fields is set.
type symbol struct {
	entity model.Entity
	kind   *kinds.Kind
	local  *model.Local
}

// mention is a use of a name.
type mention struct {
	symbol
	place source.Range
	// value is the kind that the checker found for it here, if any.
	value *kinds.Kind
	// continues is set on the later runs of a phrase's fixed words.
	continues bool
	// preamble is set on the whole first line of a phrase's definition.
	preamble bool
	// guessed is set if no typed tree says what the words mean.
	guessed bool
}

// finder collects the mentions in one file. The typed trees say what the words
// of checked bodies mean; the lexicon is asked about the rest.
type finder struct {
	story   *model.Story
	checker *typecheck.Checker
	text    *lexer.Text
	file    *File
	walker  logic.Walker
	claimed map[int32]bool
	found   []mention
}

func (c *check) mentionsIn(file *File) []mention {
	if found, done := c.mentions[file]; done || c.result.Story == nil {
		return found
	}
	story := c.result.Story
	f := &finder{story: story, checker: c.result.Checker, text: story.Text, file: file, claimed: map[int32]bool{}}
	f.walker = logic.Walker{OnExpression: f.expression, OnProposition: f.proposition}
	f.definitions()
	for _, sentence := range story.Outline.Sentences {
		if f.holds(sentence) {
			f.sentence(sentence)
		}
	}
	slices.SortStableFunc(f.found, func(a, b mention) int { return a.place.Start - b.place.Start })
	c.mentions[file] = f.found
	return f.found
}

func (f *finder) holds(sentence *sentences.Sentence) bool {
	return sentence != nil && f.text.Range(sentence.Span).File == f.file
}

func (f *finder) definitions() {
	for _, phrase := range f.story.Phrases {
		if !f.holds(phrase.Sentence) || phrase.Sentence.Sort != sentences.Imperative {
			continue
		}
		f.found = append(f.found,
			mention{symbol: symbol{entity: phrase}, place: f.text.Range(phrase.Sentence.Span), preamble: true})
		if phrase.IsOrdinary() {
			f.body(f.checker.PhraseBody(phrase, nil))
		}
	}
	for _, adjective := range f.story.Adjectives {
		for _, meaning := range adjective.Meanings {
			if f.holds(meaning.Sentence) {
				f.body(f.checker.MeaningBody(meaning))
			}
		}
	}
	for _, rule := range f.story.Rules {
		// A rule has no scope if problems stopped the compiler before its preamble was read.
		if !f.holds(rule.Sentence) || rule.Preamble.Empty() || rule.Scope == nil {
			continue
		}
		if rule.Action != nil {
			f.walker.Proposition(rule.Action)
		}
		f.walker.Descriptions(rule.Parameter)
		f.walker.Proposition(rule.When)
		f.body(f.checker.RuleBody(rule))
	}
}

func (f *finder) body(body *model.Body) {
	if body != nil {
		for _, local := range body.Parameters {
			if local != nil {
				f.add(mention{symbol: symbol{local: local}}, local.Name)
			}
		}
		f.statements(body.Statements)
		f.walker.Proposition(body.Holds)
	}
}

func (f *finder) statements(list []model.Statement) {
	for _, statement := range list {
		switch step := statement.(type) {
		case *model.Do:
			f.walker.Expression(step.Call)
			f.statements(step.Body)
		case *model.Say:
			f.said(step.Items)
		case *model.If:
			f.walker.Proposition(step.Holds)
			f.statements(step.Then)
			f.statements(step.Else)
		case *model.Switch:
			f.walker.Expression(step.Value)
			for _, alternative := range step.Cases {
				f.statements(alternative.Body)
			}
			f.statements(step.Otherwise)
		case *model.Now:
			f.walker.Proposition(step.Holds)
		}
	}
}

func (f *finder) said(items []model.SayItem) {
	for _, item := range items {
		if item.Call != nil {
			f.walker.Expression(item.Call)
		}
	}
}

func (f *finder) expression(expression model.Expression) {
	switch value := expression.(type) {
	case *model.Named:
		f.add(mention{symbol: symbol{entity: value.Entity}, value: value.Of}, f.text.StripArticle(value.At))
	case *model.VariableValue:
		f.add(mention{symbol: symbol{entity: value.Variable}}, f.text.StripArticle(value.At))
	case *model.LocalValue:
		f.add(mention{symbol: symbol{local: value.Local}}, f.text.StripArticle(value.At))
	case *model.Text:
		f.said(value.Items)
	case *model.ExplicitAction:
		f.action(value.Action, value.At)
	case *model.Call:
		f.call(value)
	}
}

func (f *finder) proposition(proposition model.Proposition) {
	switch condition := proposition.(type) {
	case *model.Call:
		f.call(condition)
	case *model.Calling:
		f.add(mention{symbol: symbol{local: condition.Local}}, condition.Local.Name)
	case *model.ActionPattern:
		for _, action := range condition.Actions {
			f.action(action, condition.At)
		}
	}
}

// action marks the participle, since the rest of an action's name is scattered among its nouns.
func (f *finder) action(action *model.Action, within lexer.Span) {
	participle, _, _ := strings.Cut(strings.ToLower(action.Name), " ")
	if at := f.text.Find(within, participle); at != lexer.NotFound {
		f.add(mention{symbol: symbol{entity: action}}, lexer.One(at))
	}
}

// call marks each run of words that is not part of an argument.
func (f *finder) call(call *model.Call) {
	chosen := call.Choices[len(call.Choices)-1]
	use := mention{symbol: symbol{entity: chosen.Phrase}, value: chosen.Result}
	rest := call.At
	for _, argument := range chosen.Arguments {
		if given := argument.Value.Span(); rest.Contains(given.Start) {
			use.continues = f.add(use, rest.Before(given.Start)) || use.continues
			rest = rest.From(min(given.End, rest.End))
		}
	}
	f.add(use, rest)
}

func (f *finder) add(use mention, span lexer.Span) bool {
	if span.Empty() || f.claimed[span.Start] {
		return false
	}
	if use.place = f.text.Range(span); use.place.File != f.file {
		return false
	}
	for index := span.Start; index < span.End; index++ {
		f.claimed[index] = true
	}
	f.found = append(f.found, use)
	return true
}

func (f *finder) sentence(sentence *sentences.Sentence) {
	switch {
	case sentence.Sort == sentences.Title:
	case f.text.Matches(sentence.Span, "test ### with <text> ***"):
		// A test's name means nothing else, even if it is that of a room.
		f.names(sentence.Span.Drop(2), sentence)
	default:
		f.names(sentence.Span, sentence)
	}
	f.names(sentence.Body, sentence)
	if sentence.Table == nil {
		return
	}
	for _, row := range append([][]lexer.Span{sentence.Table.Columns}, sentence.Table.Rows...) {
		for _, cell := range row {
			f.names(cell, sentence)
		}
	}
}

// names finds the longest name at each word that has no meaning yet.
func (f *finder) names(span lexer.Span, sentence *sentences.Sentence) {
	const longestName = 8
	for index := span.Start; index < span.End; index++ {
		if f.text.Has(index, lexer.WithSubstitution) {
			pieces, _ := f.text.Pieces(index)
			for _, piece := range pieces {
				f.names(piece.Substitution, sentence)
			}
		}
		if f.text.Has(index, lexer.Article|lexer.Punctuation|lexer.QuotedText|lexer.Inform6) {
			continue
		}
		end := index
		for end < min(span.End, index+longestName) && !f.claimed[end] {
			end++
		}
		for ; end > index; end-- {
			name := lexer.Span{Start: index, End: end}
			if meant, found := f.lookUp(name, sentence); found {
				f.add(mention{symbol: meant, guessed: true}, name)
				break
			}
		}
	}
}

func (f *finder) lookUp(name lexer.Span, sentence *sentences.Sentence) (symbol, bool) {
	lexicon := f.checker.Lexicon
	if kind := lexicon.BaseKind(name); kind != nil {
		return symbol{kind: kind}, true
	}
	for _, entity := range lexicon.Entities(name) {
		switch entity.(type) {
		case *model.Verb, *model.UseOption, *model.Relation:
			// Their bare names are ordinary words.
		default:
			return symbol{entity: entity}, true
		}
	}
	// Any word of an object's name might stand for it, so only likely places are tried.
	if f.text.Has(name.Start-1, lexer.Article) || f.text.Capitalised(name.Start) && !sentence.InLibrary() {
		if object := lexicon.Object(name, sentence); object != nil {
			return symbol{entity: object}, true
		}
	}
	return symbol{}, false
}
