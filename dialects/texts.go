package dialects

import (
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// substitutions gives the words in each pair of square brackets of a quoted text, and reports no faults in them.
func (s *Survey) substitutions(index int32) []lexer.Span {
	if !s.text.Has(index, lexer.WithSubstitution) || s.era == features.Of6M62 && !mayHoldLateForm(s.text.Raw(index)) {
		return nil
	}
	found, known := s.lexed[index]
	if known {
		return found
	}
	raw := s.text.Raw(index)
	for start := 0; ; {
		length := strings.IndexByte(raw[start:], ']')
		if length < 0 {
			if s.lexed != nil {
				s.lexed[index] = found
			}
			return found
		}
		if open := strings.LastIndexByte(raw[start:start+length], '['); open >= 0 {
			found = append(found, s.text.LexInside(index, start+open+1, start+length))
		}
		start += length + 1
	}
}

// mayHoldLateForm is a quick test for the few forms of the later era that a substitution can have.
func mayHoldLateForm(text string) bool {
	for {
		_, rest, found := strings.Cut(text, "[")
		if !found {
			return false
		}
		var inside string
		inside, text, _ = strings.Cut(rest, "]")
		inside = strings.ToLower(inside)
		if strings.HasSuffix(inside, " are") || strings.Contains(inside, " in ") || strings.Contains(inside, "parser") {
			return true
		}
	}
}

func (s *Survey) readText(index int32) {
	text := s.text
	for _, words := range s.substitutions(index) {
		if words.Empty() {
			continue
		}
		s.readWordings(words)
		if text.Matches(words, "might/could/may/must/should/would not? are") {
			s.add(Edit{Where: text.Range(words.TakeLast(1)), Today: "be", Feature: features.ModalAre})
		}
		if text.IsAny(words.Start, "if", "unless", "otherwise", "else") {
			continue
		}
		for at := range text.Outside(words) {
			switch word := text.Folded(at); {
			case word == "," && at > words.Start && at < words.Last():
				comma := text.Range(lexer.One(at))
				s.add(Edit{Where: source.Range{File: comma.File, Start: comma.Start,
					End: text.Range(lexer.One(at + 1)).Start}, Today: "][", Feature: features.CommaInSubstitution})
			case isSlashed(word) && (s.current.Table == nil || word == "is/are") && !s.asserted[word]:
				s.slashed[word] = true
				s.replace(features.SlashedSubstitution, lexer.One(at), strings.ReplaceAll(text.Raw(at), "/", "-"))
			}
		}
	}
}

// readConditionals mends a text whose "[if ...]", "[otherwise]" and "[end if]" do not pair up, which went unchecked.
func (s *Survey) readConditionals(index int32) {
	text := s.text
	// The parts may be spread over the texts of one "say", or nested by way of "[one of]".
	if s.current.Table == nil && (text.Is(index-1, ",") && text.Has(index-2, lexer.QuotedText) || text.Is(index+1, ",")) ||
		strings.Contains(text.Raw(index), "[or]") || strings.Contains(text.Raw(index), "[only]") {
		return
	}
	mend := func(words lexer.Span, today string, code problems.Code, advice string) {
		where := text.Range(words)
		where.Start = strings.LastIndexByte(where.File.Content[:where.Start], '[')
		where.End += strings.IndexByte(where.File.Content[where.End:], ']') + 1
		s.add(Edit{Where: where, Today: today, Feature: features.UnpairedSayIf, Advice: advice, Stopgap: code})
	}
	open := false
	for _, words := range s.substitutions(index) {
		alternative := !words.Empty() && text.IsAny(words.Start, "otherwise", "else")
		switch ending := text.Matches(words, "end if/unless"); {
		case words.Len() > 1 && text.IsAny(words.Start, "if", "unless") && !s.isAuthorsSaying(words):
			if open {
				mend(words, "[end if]["+text.String(words)+"]", problems.SayIfNested,
					"Old source is read as if '[end if]' came before this second '[if ...]'.")
			}
			open = true
		case ending && !open:
			mend(words, "", problems.SayEndIfWithoutSayIf, "Old source is read without an '[end if]' that ends nothing.")
		case ending:
			open = false
		case alternative && !open:
			mend(words, "", problems.SayOtherwiseWithoutIf, "Old source is read without an '[otherwise]' that follows no '[if ...]'.")
		}
	}
}

// isAuthorsSaying reports whether a substitution might use a "To say" phrase that an author defined.
func (s *Survey) isAuthorsSaying(words lexer.Span) bool {
	return s.definesPhrase("say " + s.text.Folded(words.Start))
}

// readBareProperties gives an owner to a property that is named alone in a substitution. In the first builds,
// `if the noun is worn, say "[the wearer]"` meant the wearer of the noun.
func (s *Survey) readBareProperties(subject, phrase lexer.Span) {
	preamble := s.current.Span
	inAction := s.text.IsAny(preamble.Start, "before", "instead", "check", "carry", "after", "report") &&
		s.text.Matches(subject, "the? second? noun")
	own := " " + s.text.FoldedString(preamble.Union(s.current.Body)) + " "
	if !inAction && !mentions(own, "( "+s.text.FoldedString(s.text.StripThe(subject))+" -") {
		return
	}
	for index := phrase.Start; index < phrase.End; index++ {
		for _, words := range s.substitutions(index) {
			name := s.text.FoldedString(s.text.StripArticle(words))
			isLocal := mentions(own, "called "+name+"|called the "+name+"|( "+name+" -|"+name+" be|"+name+" running")
			isOwn := s.properties[name] != nil && !s.properties[name].InLibrary()
			if isOwn && !isLocal && !s.declares(name, asSubject) && !s.definesPhrase("say "+name) {
				s.replace(features.BareProperty, words.TakeLast(1), s.text.Raw(words.Last())+" of "+s.text.String(subject))
			}
		}
	}
}

// noteProperty remembers the name in "A K has a V called P", or in the "(called P)" of a relation.
func (s *Survey) noteProperty(sentence *sentences.Sentence) {
	assertion := sentence.Span
	parts, found := s.text.Match(assertion, "... has/have ... called ...")
	if !found {
		parts, found = s.text.Match(assertion, "... relates ... ( called ... ) ***")
		found = found && s.text.Find(assertion, "when") == lexer.NotFound
	}
	if found && !s.text.IsAny(parts[0].Last(), "action", "activity", "rulebook", "rules") {
		s.properties[s.text.FoldedString(s.text.StripArticle(parts[2]))] = sentence
	}
}

// isSlashed recognises a word such as "is/are", which is now written "is-are".
func isSlashed(word string) bool {
	before, after, found := strings.Cut(word, "/")
	return found && before != "" && after != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz'/") == "" &&
		len(before) > 1 // a single letter is likelier to be a unit, as in "m/s"
}

func (s *Survey) noteSlashedNames(assertion lexer.Span) {
	for index := assertion.Start; index < assertion.End; index++ {
		if word := s.text.Folded(index); isSlashed(word) {
			s.asserted[word] = true
		}
	}
}

// hyphenateSayPhrase follows the uses of an author's slashed substitution, whose slash would now offer a choice.
func (s *Survey) hyphenateSayPhrase() {
	if span := s.current.Span; len(s.slashed) > 0 && s.text.HasPrefix(span, "to say") {
		for index := range s.text.Outside(span) {
			if s.slashed[s.text.Folded(index)] {
				s.replace(features.SlashedSubstitution, lexer.One(index), strings.ReplaceAll(s.text.Raw(index), "/", "-"))
			}
		}
	}
}
