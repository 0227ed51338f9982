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

// newerValues came with adaptive text.
const newerValues = `present tense|past tense|perfect tense|past perfect tense|future tense|first person singular|` +
	`second person singular|third person singular|first person plural|second person plural|third person plural|` +
	`nominative|accusative|neuter gender|masculine gender|feminine gender`

// ownNames finds the newer names that legacy authors declare, and that therefore mean something of their own.
func (s *Survey) ownNames() []string {
	if s.era != features.Legacy {
		return nil
	}
	var names []string
	for name := range strings.SplitSeq(newerKinds, "|") {
		if s.declares(name, asSubject) {
			names = append(names, name, name+"s")
		}
	}
	for name := range strings.SplitSeq(newerNames, "|") {
		if s.declares(name, asTerm) {
			names = append(names, name)
		}
	}
	for name := range strings.SplitSeq(newerValues, "|") {
		if s.declares(name, asValue|asNoun) {
			names = append(names, name)
		}
	}
	return names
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
