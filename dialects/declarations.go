package dialects

import (
	"slices"
	"strings"

	"nib/inter/i6"
	"nib/lexer"
	"nib/sentences"
)

// Most edits are made before there is a model, and must still leave alone a name that an author has given a meaning. So
// the survey reads the sentences that introduce names, as far as their shapes tell.

// A declaration is a set of the ways in which a name was introduced.
type declaration uint16

const (
	// asSubject is the subject of any "is", which would be nonsense of a built-in kind.
	asSubject declaration = 1 << iota
	// asNoun is what is given a kind or a place, or follows "called".
	asNoun
	// asTerm is a kind, a variable, a relation or an activity.
	asTerm
	// asValue is an item of a list such as "The moods are calm and cross".
	asValue
	asAdjective
	// asOther is a table, a use option or a definition in Inform 6.
	asOther

	// surely is every way but those that might only be saying more about a name of the library's.
	surely = asNoun | asTerm | asAdjective | asOther
)

// declares reports whether the authors introduce a name in one of some ways.
func (s *Survey) declares(name string, ways declaration) bool {
	if s.declared == nil {
		s.declared = map[string]declaration{}
		for _, sentence := range s.authored {
			s.noteDeclarations(sentence)
		}
	}
	return s.declared[name]&ways != 0
}

func (s *Survey) declare(name lexer.Span, way declaration) {
	s.declared[s.text.FoldedString(s.text.StripArticle(name))] |= way
}

func (s *Survey) noteDeclarations(sentence *sentences.Sentence) {
	text, span := s.text, sentence.Span
	switch sentence.Sort {
	case sentences.Assertion:
		s.noteAssertion(span)
	case sentences.TableSentence:
		s.declare(span, asOther)
	case sentences.Definition:
		if parts, found := text.Match(span, "... is/are ... if/unless ..."); found {
			s.declare(parts[1], asAdjective)
		}
	case sentences.Inclusion:
		code, _ := text.Inform6(span.Start + 1)
		for _, directive := range i6.Directives(code) {
			switch directive.Keyword {
			case "constant", "object":
				s.declared[strings.ToLower(directive.Name)] |= asOther
			case "[":
				s.declared[strings.ToLower(directive.Name)+" routine"] |= asOther
			}
		}
	}
}

func (s *Survey) noteAssertion(span lexer.Span) {
	text := s.text
	each := func(list lexer.Span, way declaration) {
		for _, item := range text.Split(list, lexer.Commas|lexer.And|lexer.Or) {
			s.declare(item, way)
		}
	}
	if text.Is(span.Start, "use") {
		each(span.Drop(1), asOther)
		return
	}
	if text.Has(span.Last(), lexer.QuotedText) && text.Matches(span, "... variable translates into ### as <text>") {
		s.declared[strings.ToLower(text.Quoted(span.Last()))+" translation"] |= asOther
	}
	if called := text.FindLast(span, "called"); called != lexer.NotFound {
		name := span.After(called)
		if end := text.Find(name, "is", "are", "with"); end != lexer.NotFound {
			name = name.Before(end)
		}
		s.declare(name, asNoun)
	}
	if text.Matches(span, "... rulebook producing ...") {
		s.declared["rulebook producing"] |= asOther
	}
	if parts, found := text.Match(span, "... can be either? ..."); found {
		adjectives, _, _ := text.CutBracketed(parts[1])
		each(adjectives, asAdjective)
		return
	}
	parts, found := text.Match(span, "... {is/are/relates} ...")
	if !found {
		return
	}
	subject, _ := text.CutSuffix(parts[0], "something")
	subject, _ = text.CutSuffix(subject, "of")
	way, object := asSubject, text.StripArticle(parts[2])
	switch {
	case text.Is(parts[1].Start, "relates") || text.IsAny(object.Start, "kind", "activity") ||
		text.IsAny(object.Last(), "varies", "vary", "variable"):
		way |= asTerm
	case text.IsAny(parts[2].Start, "a", "an", "in", "on", "scenery"):
		way |= asNoun
	case text.Is(parts[1].Start, "are") || text.Find(parts[2], ",") != lexer.NotFound:
		each(parts[2], asValue)
	}
	s.declare(subject, way)
}

// beginsAction reports whether a word is the first of the name of one of the authors' actions.
func (s *Survey) beginsAction(word string) bool {
	for name := range s.actions {
		if first, _, _ := strings.Cut(name, " "); first == word {
			return true
		}
	}
	return false
}

// definesRule reports whether the authors give a rule a name.
func (s *Survey) definesRule(name string) bool {
	return s.uses(name) && slices.ContainsFunc(s.authored, func(sentence *sentences.Sentence) bool {
		preamble := sentence.Span
		if s.text.Is(preamble.Last(), ")") {
			_, preamble, _ = s.text.CutBracketed(preamble)
		}
		named, isNamed := s.text.CutPrefix(preamble, "this is")
		return isNamed && sentence.Sort == sentences.Imperative && s.text.Says(s.text.StripThe(named), name)
	})
}

func (s *Survey) notePhrase(preamble lexer.Span) {
	if rest, decides := s.text.Match(preamble, "decide whether/if ..."); decides {
		preamble = rest[0]
	}
	var fixed []string
	for index := range s.text.Outside(preamble) {
		if s.text.Is(index, ",") {
			break
		}
		if !strings.Contains(s.text.Folded(index), "--") {
			fixed = append(fixed, s.text.Folded(index))
		}
	}
	if len(fixed) > 0 {
		for first := range strings.SplitSeq(fixed[0], "/") {
			s.phrases[first] = append(s.phrases[first], fixed[1:])
		}
	}
}

// definesPhrase reports whether the fixed words of one of the authors' phrases begin with some, "the" aside.
func (s *Survey) definesPhrase(opening string) bool {
	first, rest, _ := strings.Cut(opening, " ")
	begins := func(wanted string) func([]string) bool {
		return func(fixed []string) bool {
			rest := wanted
			for _, choices := range fixed {
				if word, after, _ := strings.Cut(rest, " "); offers(choices, word) {
					rest = after
				} else if choices != "the" {
					break
				}
			}
			return rest == ""
		}
	}
	return slices.ContainsFunc(s.phrases[first], begins(rest)) || slices.ContainsFunc(s.phrases["the"], begins(opening))
}

// offers reports whether a word is among some that slashes divide.
func offers(choices, word string) bool {
	for choice := range strings.SplitSeq(choices, "/") {
		if choice == word {
			return true
		}
	}
	return false
}

// isAuthors reports whether some words might use a phrase that an author defined, and so should be left alone.
func (s *Survey) isAuthors(span lexer.Span) bool {
	return slices.ContainsFunc(s.phrases[s.text.Folded(span.Start)], func(fixed []string) bool {
		for index := span.Start + 1; index < span.End && len(fixed) > 0; index++ {
			if offers(fixed[0], s.text.Folded(index)) {
				fixed = fixed[1:]
			}
		}
		return len(fixed) == 0
	})
}
