package dialects

import (
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/sentences"
)

// newerKinds are the built-in kinds whose names were free for a legacy author to use.
const newerKinds = `response|verb|action|real number|natural language|grammatical tense|grammatical case|` +
	`grammatical gender|narrative viewpoint|command parser error|rulebook outcome`

// newerNames are the library's variables, relations and activities that some legacy builds did not have.
const newerNames = `story tense|story viewpoint|language of play|prior named object|latest parser error|` +
	`meaning|concealment|enclosure|provision|implicitly taking|printing a number|printing inventory details|` +
	`printing the locale description|choosing notable locale objects|printing a locale paragraph about|` +
	`issuing the response text|handling the final question|starting the virtual machine`

// ownNames finds the newer names that legacy authors declare, and that therefore mean something of their own.
func (s *Survey) ownNames() []string {
	if s.era != features.Legacy {
		return nil
	}
	declared := map[string]declaration{}
	for _, sentence := range s.authored {
		if sentence.Sort == sentences.Assertion {
			name, how := s.readDeclaration(sentence.Span)
			declared[name] = max(declared[name], how)
		}
	}
	var names []string
	for name := range strings.SplitSeq(newerKinds, "|") {
		if declared[name] >= asThing {
			names = append(names, name, name+"s")
		}
	}
	for name := range strings.SplitSeq(newerNames, "|") {
		if declared[name] == asOther {
			names = append(names, name)
		}
	}
	return names
}

// A declaration says how surely an assertion introduces its subject.
type declaration uint8

const (
	undeclared declaration = iota
	// asThing is a sentence such as "The response is on the desk", which would be nonsense of a kind of value.
	asThing
	// asOther is the declaration of a kind, a variable, a relation or an activity.
	asOther
)

func (s *Survey) readDeclaration(assertion lexer.Span) (name string, how declaration) {
	text := s.text
	parts, found := text.Match(assertion, "... {is/are/relates} ...")
	if !found {
		return "", undeclared
	}
	subject, _ := text.CutSuffix(text.StripArticle(parts[0]), "something")
	subject, _ = text.CutSuffix(subject, "of")
	object := text.StripArticle(parts[2])
	if text.Is(parts[1].Start, "relates") || text.IsAny(object.Start, "kind", "activity") ||
		text.IsAny(object.Last(), "varies", "vary", "variable") {
		return text.FoldedString(subject), asOther
	}
	return text.FoldedString(subject), asThing
}

// readNewerLocals renames a temporary value called "e" or "pi", which Inform now always takes for the number.
func (s *Survey) readNewerLocals(definition *sentences.Sentence) {
	body := definition.Body
	for index := body.Start + 1; index < body.Last(); index++ {
		if s.text.IsAny(index, "e", "pi") && s.text.IsAny(index-1, "let", "with") && s.text.IsAny(index+1, "be", "running") {
			s.rename(body.From(index), index)
		}
	}
}

// rename lengthens each use of one word, in substitutions too.
func (s *Survey) rename(span lexer.Span, word int32) {
	for index := span.Start; index < span.End; index++ {
		if s.text.Word(index) == s.text.Word(word) {
			s.add(Edit{Where: s.text.Range(lexer.One(index)), Today: s.text.Raw(index) + "-value", Feature: features.NewerNames, Understood: true})
		}
		for _, substitution := range s.substitutions(index) {
			s.rename(substitution, word)
		}
	}
}
