package dialects

import (
	"slices"
	"strings"

	"nib/features"
	"nib/lexer"
)

// Statements divides a body at its semicolons and colons.
func (s *Survey) Statements(body lexer.Span) []lexer.Span {
	var statements []lexer.Span
	start := body.Start
	for index := body.Start; index <= body.End; index++ {
		if index == body.End || s.text.IsAny(index, ";", ":") {
			if index > start {
				statements = append(statements, lexer.Span{Start: start, End: index})
			}
			start = index + 1
		}
	}
	return statements
}

func (s *Survey) readStatement(span lexer.Span) {
	switch s.text.Folded(span.Start) {
	case "otherwise", "else", "instead", ",":
		if span.Len() > 1 {
			s.readStatement(span.Drop(1))
		}
	case "if", "unless", "while", "repeat":
		s.readControl(span)
	default:
		switch span, _ = s.text.CutSuffix(span, "instead"); {
		case span.Empty():
		case !s.isAuthors(span):
			s.readPhrase(span)
		case s.text.Is(span.Start, "now") && s.hasDistinctNowPhrases():
			s.replace(features.NowPhrase, span.Take(1), "henceforth")
		}
	}
}

// hasDistinctNowPhrases is false if a phrase of the authors' has so few words that any "now" might be a use of it.
func (s *Survey) hasDistinctNowPhrases() bool {
	return !slices.ContainsFunc(s.phrases["now"], func(fixed []string) bool {
		return !slices.ContainsFunc(fixed, func(word string) bool { return !offers("the/a/is/are/of/not", word) })
	})
}

func (s *Survey) readControl(span lexer.Span) {
	divider := s.Outline.Divider(span)
	if s.text.Is(span.End, ":") || s.text.Is(span.Last(), "begin") || divider == lexer.NotFound {
		return
	}
	// "If C, then P" has both dividers.
	if s.text.Is(divider, ",") && s.text.Is(divider+1, "then") && !s.isAuthors(span.After(divider)) {
		s.remove(features.ThenAndRepeatedly, lexer.One(divider+1))
		divider++
	} else if s.text.Is(divider, "then") {
		where := s.text.Range(lexer.One(divider))
		if s.text.Gap(divider) == lexer.SpaceGap && where.File.Content[where.Start-1] == ' ' {
			where.Start--
		}
		s.add(Edit{Where: where, Today: ",", Feature: features.ThenAndRepeatedly, Understood: true})
	}
	if subject, _, found := s.text.Cut(span.Before(divider).Drop(1), "is"); found {
		s.readBareProperties(subject, span.After(divider))
	}
	if divider < span.Last() {
		s.readStatement(span.After(divider))
	}
}

// A phraseForm respells the opening words of a phrase that the old library defines.
type phraseForm struct {
	pattern    lexer.Pattern
	old, today string
}

func oldPhrases() [9]phraseForm {
	return [...]phraseForm{
		{"consider ...", "consider", "follow"},
		{"increment ... by ...", "increment", "increase"},
		{"decrement ... by ...", "decrement", "decrease"},
		{"delete ... entry", "delete", "blank out"},
		{"delete ... in row ...", "delete", "blank out"},
		{"end the game in death", "end the game in death", `end the story saying "You have died"`},
		{"end the game in victory", "end the game in victory", `end the story finally saying "You have won"`},
		{"end the game saying ...", "end the game", "end the story"},
		{"resume the game", "resume the game", "resume the story"},
	}
}

func (s *Survey) readPhrase(span lexer.Span) {
	understand := func(feature features.Feature, words lexer.Span, today string) {
		s.add(Edit{Where: s.text.Range(words), Today: today, Feature: feature, Understood: true})
	}
	for _, form := range oldPhrases() {
		rest, opens := s.text.CutPrefix(span, form.old)
		kept := opens && strings.Contains(form.old, "the game") && s.tellsEndingsApart()
		if opens && !kept && s.text.Matches(span, form.pattern) {
			understand(features.OldPhrases, span.Before(rest.Start), form.today)
		}
	}
	switch s.text.Folded(span.Start) {
	case "change":
		s.readChange(span)
	case "now":
		if target, value, found := s.text.Cut(span.Drop(1), "is"); found {
			s.readStoring(target, value)
		}
	case "let":
		if target, value, found := s.text.Cut(span.Drop(1), "be"); found {
			s.readStoring(target, value)
		}
	case "award":
		if s.text.Matches(span, "award ... point/points") {
			understand(features.OldPhrases, span.Take(1), "increase the score by")
			last := s.text.Range(span.TakeLast(1))
			last.Start = s.text.Range(span.DropLast(1)).End
			s.add(Edit{Where: last, Feature: features.OldPhrases, Understood: true})
		}
	case "try", "silently":
		s.readTopicAsText(span)
	case "issue", "stop":
		s.readMessagePhrase(span)
	case "rule":
		if s.text.HasPrefix(span, "rule fails with result") {
			s.advise(features.UndeclaredResults, span.Take(4), "Only success carries a value now: keep it in a variable, and write 'rule fails'.")
		}
	case "ignore", "reinstate", "substitute", "reject", "accept", "restore", "move":
		if s.text.IsAny(span.Last(), "rule", "rules") &&
			(!s.text.Is(span.Start, "move") || s.text.Find(span, "before", "after") != lexer.NotFound) {
			s.advise(features.ProceduralRules, span.Take(1), proceduralAdvice)
		}
	}
}

const proceduralAdvice = "Procedural rules have been withdrawn. Today's wording is 'The R rule does nothing when ...', " +
	"or 'The R rule is listed instead of', 'before' or 'after' another."

func (s *Survey) advise(feature features.Feature, span lexer.Span, advice string) {
	s.add(Edit{Where: s.text.Range(span), Feature: feature, Advice: advice})
}

// change: "change" target "to" value, but for the three phrases of that shape that survive
func (s *Survey) readChange(span lexer.Span) {
	target, value, found := s.text.Cut(span.Drop(1), "to")
	if !found || target.Empty() || value.Empty() || s.text.Matches(target, "... exit of ...") ||
		s.text.Matches(value, "have ... entries/entry") || s.text.Matches(target, "the? text of the? player's command") {
		return
	}
	// The target's own name may hold "to", as "the entry corresponding to" and "the room gone to" do.
	for {
		more, rest, again := s.text.Cut(value, "to")
		inName := s.text.Is(target.Last(), "corresponding") || more.Empty() || s.namesWithTo[s.aroundTo(target.End)] ||
			rest.Len() == 1 && s.text.Has(rest.Start, lexer.QuotedText) && !s.text.Is(more.Last(), "corresponding")
		if !again || !inName {
			break
		}
		target.End, value = rest.Start-1, rest
	}
	s.replace(features.ChangeTo, span.Take(1), "now")
	s.replace(features.ChangeTo, lexer.One(target.End), "is")
	s.readStoring(target, value)
}

// aroundTo gives the words on either side of a "to".
func (s *Survey) aroundTo(index int32) [2]lexer.Word {
	after := index + 1
	if s.text.Has(after, lexer.Article) {
		after++
	}
	return [2]lexer.Word{s.text.Word(index - 1), s.text.Word(after)}
}

// noteNamesWithTo remembers each "to" in an assertion, where it may be part of a name such as "the Road to Town".
func (s *Survey) noteNamesWithTo(assertion lexer.Span) {
	for index := assertion.Start + 1; index < assertion.Last(); index++ {
		if s.text.Is(index, "to") {
			s.namesWithTo[s.aroundTo(index)] = true
		}
	}
}

// noteIndexedTexts finds the variables, properties and columns that were declared to hold indexed text.
func (s *Survey) noteIndexedTexts(span lexer.Span) {
	for index := span.Start; index < span.Last(); index++ {
		if !s.text.Is(index, "indexed") || !s.text.Is(index+1, "text") {
			continue
		}
		before := span.Before(index)
		if s.text.Has(before.Last(), lexer.Article) {
			before = before.DropLast(1)
		}
		name := before.DropLast(1)
		if called, found := s.text.CutPrefix(span.From(index+2), "called"); found {
			name = called
		} else if opening := s.text.FindLast(name, "let"); s.text.Is(before.Last(), "be") && opening != lexer.NotFound {
			name = name.After(opening)
		} else if !s.text.IsAny(before.Last(), "is", "(") {
			continue
		}
		s.indexed[s.text.FoldedString(s.text.StripArticle(name))] = true
	}
}

// readStoring fixes a text's substitutions when it is stored as indexed text, as used to happen.
func (s *Survey) readStoring(target, value lexer.Span) {
	if len(s.indexed) == 0 || value.Len() != 1 || !s.text.Has(value.Start, lexer.WithSubstitution) {
		return
	}
	target = s.text.StripThe(target)
	for end := target.End; end > target.Start; end-- {
		if (end == target.End || s.text.IsAny(end, "of", "entry", "in", "corresponding")) &&
			s.indexed[s.text.FoldedString(target.Before(end))] {
			s.insertBefore(features.IndexedText, value.Start, "the substituted form of")
			return
		}
	}
}
