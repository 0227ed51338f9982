package dialects

import (
	"slices"
	"strings"

	"nib/english"
	"nib/features"
	"nib/lexer"
	"nib/sentences"
)

func (s *Survey) readAssertion(span lexer.Span) {
	text := s.text
	if parts, found := text.Match(span, "... has/have ... {that/which} {varies/vary} called ..."); found {
		s.remove(features.PropertyDeclarations, parts[2].Union(parts[3]))
	} else if parts, found := text.Match(span, "... has/have a {property} called ..."); found {
		s.replace(features.PropertyDeclarations, parts[1], s.kindFromUse(text.StripArticle(parts[2])))
	} else if text.Matches(span, "... is/are initially carried") {
		s.replace(features.InitiallyCarried, span.TakeLast(2), "carried by the player")
	} else if parts, found := text.Match(span, "the? verb to ... ( ... ) ..."); found {
		s.readPrincipalParts(parts[1])
	} else if parts, found := text.Match(span, "... is an action *** {past} participle ..."); found {
		if !text.Is(parts[2].Start-1, "with") {
			s.insertBefore(features.BareParticiple, parts[2].Start, "with")
		}
	} else if text.Is(span.Start, "understand") {
		s.readUnderstand(span)
	} else if _, counted := english.ParseCardinal(text.Folded(span.Start)); counted &&
		text.Matches(span, "### ... are defined by ...") {
		s.replace(features.CountedDefinition, span.Take(1), "Some")
	} else if parts, found := text.Match(text.StripArticle(span), "... is/are ... {or} ..."); found && s.namesValues(parts[0]) {
		s.replace(features.ValuesWithOr, parts[2], "and")
	} else if parts, found := text.Match(span, "... rule {corresponds} to routine ###"); found {
		s.replace(features.OldTranslations, span.From(parts[1].Start), `translates into Inter as "`+strings.Trim(text.String(parts[2]), `"`)+`"`)
	} else if parts, found := text.Match(span, "... translates into inform as ###"); found {
		s.replace(features.OldTranslations, span.From(parts[0].End), `property translates into Inter as "`+strings.Trim(text.String(parts[1]), `"`)+`"`)
	} else if parts, found := text.Match(span, "the i6 library object name of ... is <text>"); found {
		s.replace(features.OldTranslations, span, text.String(parts[0])+" object translates into Inter as "+text.String(parts[1]))
	}
}

// namesValues reports whether some words are one of the authors' kinds of value, or its plural.
func (s *Survey) namesValues(words lexer.Span) bool {
	name := s.text.FoldedString(words)
	return slices.ContainsFunc(s.authored, func(sentence *sentences.Sentence) bool {
		kind, found := s.text.CutSuffix(sentence.Span, "is a kind of value")
		if !found {
			return false
		}
		singular := s.text.FoldedString(s.text.StripArticle(kind))
		return singular == name || english.Plural(singular) == name
	})
}

// kindFromUse guesses what a property holds from the first value that follows its name.
func (s *Survey) kindFromUse(name lexer.Span) string {
	for _, sentence := range s.authored {
		for index := sentence.Span.Start; index < sentence.Span.End && sentence != s.current; index++ {
			if !s.text.Equal(sentence.Span.From(index).Take(name.Len()), name) {
				continue
			}
			switch last := sentence.Span.Last(); {
			case s.text.Has(last, lexer.QuotedText):
				return "text"
			case s.text.Has(last, lexer.Number):
				return "number"
			}
		}
	}
	return "object"
}

// readPrincipalParts mends a past tense that is given with "they".
func (s *Survey) readPrincipalParts(parts lexer.Span) {
	plurals := 0
	for _, part := range s.text.Split(parts, lexer.Commas) {
		if s.text.Is(part.Start, "they") && !s.text.Is(part.Start+1, "are") {
			if plurals++; plurals > 1 {
				s.replace(features.TwoPlurals, part.Take(1), "it")
			}
		}
	}
}

func (s *Survey) readUnderstand(span lexer.Span) {
	text := s.text
	if parts, found := text.Match(span, "understand the {verb/verbs} <text> ..."); found {
		s.replace(features.UnderstandVerb, parts[0], strings.Replace(text.Folded(parts[0].Start), "verb", "command", 1))
	}
	if parts, found := text.Match(span, "understand the command/commands/verb/verbs ... {when} ..."); found {
		s.remove(features.UnderstandVerb, span.From(parts[1].Start))
	}
	_, meaning, _ := text.Cut(span, "as")
	for index := span.Start; index < span.End; index++ {
		nouns := 0
		for _, token := range s.substitutions(index) {
			if text.Matches(token, "something/things held") {
				s.insertBefore(features.SomethingHeld, token.Last(), "preferably")
				s.requireCarrying(meaning, nouns)
			}
			nouns++
		}
	}
}

// requireCarrying makes an author's action take its noun first, which the token "[something held]" used to do.
func (s *Survey) requireCarrying(action lexer.Span, noun int) {
	if name, remark, found := s.text.CutBracketed(action); found && s.text.Says(remark, "with nouns reversed") {
		action, noun = name, 1-noun
	}
	declaration := s.actions[s.text.FoldedString(s.text.StripThe(action))]
	if declaration == nil {
		return
	}
	understanding := s.current
	defer func() { s.current = understanding }()
	s.current = declaration
	for index := declaration.Span.Start; index < declaration.Span.End; index++ {
		switch rest := declaration.Span.From(index); {
		case s.text.HasPrefix(rest, "two things") && noun == 0:
			s.replace(features.SomethingHeld, rest.Take(2), "one carried thing and one thing")
		case s.text.HasPrefix(rest, "two things"):
			s.replace(features.SomethingHeld, rest.Take(2), "one thing and one carried thing")
		case s.text.Is(index, "one"):
			if noun--; noun == -1 && s.text.Is(index+1, "thing") {
				s.insertBefore(features.SomethingHeld, index+1, "carried")
			}
		}
	}
}

func (s *Survey) readNowDefinition(span lexer.Span) {
	text := s.text
	// An empty choice of words let a phrase begin with "now".
	if now := text.Find(span.Take(3), "now"); text.Is(span.Start, "to") && now != lexer.NotFound &&
		(now == span.Start+1 || text.Is(now-1, "--/--")) && s.hasDistinctNowPhrases() {
		s.replace(features.NowPhrase, span.Before(now+1).Drop(1), "henceforth")
	}
	// So did a choice of several, as in "change/now".
	if first := span.Start + 1; text.Is(span.Start, "to") && strings.Contains(text.Folded(first), "/") &&
		offers(text.Folded(first), "now") && s.hasDistinctNowPhrases() {
		s.replace(features.NowPhrase, lexer.One(first), strings.Replace(text.Folded(first), "now", "henceforth", 1))
	}
}

func (s *Survey) readPreamble(span lexer.Span) {
	text := s.text
	bare := text.StripArticle(span)
	s.readNowDefinition(span)
	if parts, found := text.Match(bare, "first/last? before/after/instead of? {not} ..."); found && !s.declaresRulebook(bare.Before(parts[0].End)) {
		if name, _, _ := text.CutBracketed(parts[1]); s.namesActions(name) {
			s.replace(features.NegatedKindOfAction, parts[0], "doing something other than")
		}
	}
	if _, during, found := text.Cut(span, "while", "when"); found && text.Matches(bare, "... deciding the scope of ...") {
		s.readActionsToBe(during)
	}
	switch event := text.FoldedString(text.StripThe(span.Drop(1))); {
	case text.Matches(bare, "first/last/final? procedural rule ***"):
		s.advise(features.ProceduralRules, span.Take(1), proceduralAdvice)
	case text.Is(bare.Start, "final") && text.Find(bare, "rule") != lexer.NotFound &&
		!s.declaresRulebook(bare.Take(2)) && !s.declaresRulebook(bare.Take(3)):
		s.replace(features.FinalRule, bare.Take(1), "last")
	case text.Is(span.Start, "when") && text.Find(span, "begins", "ends") == lexer.NotFound && s.uses(event+" in|"+event+" at"):
		s.replace(features.WhenEvent, span.Take(1), "At the time when")
	}
}

// namesActions reports whether a rule's words begin with a kind of action, as in "Kissing someone is impropriety".
func (s *Survey) namesActions(words lexer.Span) bool {
	if name, _, found := s.text.Cut(words, "when", "while", "during", "in"); found {
		words = name
	}
	return slices.ContainsFunc(s.authored, func(sentence *sentences.Sentence) bool {
		_, name, found := s.text.Cut(sentence.Span, "is")
		return found && sentence.Sort == sentences.Assertion && s.text.Equal(name, words)
	})
}

// readActionsToBe takes "something" out of "giving something to", where it stood only for the "it" of the action's name.
// Today it asks for a noun, and there is none while the command is being read.
func (s *Survey) readActionsToBe(span lexer.Span) {
	for index := span.Start + 1; index < span.Last(); index++ {
		if s.text.Is(index, "something") && strings.HasSuffix(s.text.Folded(index-1), "ing") &&
			(index+2 == span.End || s.text.IsAny(index+2, ",", "or", "and", "(")) && s.hasAction(s.text.Folded(index-1)+" it "+s.text.Folded(index+1)) {
			s.remove(features.SomethingInScopeRule, lexer.One(index))
		}
	}
}

// hasAction reports whether the authors or the library declare an action.
func (s *Survey) hasAction(name string) bool {
	return s.actions[name] != nil || slices.ContainsFunc(s.Outline.Sentences, func(sentence *sentences.Sentence) bool {
		return sentence.InLibrary() && s.text.HasPrefix(sentence.Span, name+" is an action")
	})
}

func (s *Survey) declaresRulebook(words lexer.Span) bool {
	name := s.text.FoldedString(words)
	return s.declares(name, asNoun) || s.declares(name+" rules", asNoun) || s.declares(name+" rulebook", asNoun)
}
