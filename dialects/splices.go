package dialects

import (
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/source"
)

// The old Parser__parse was one routine, in parts called "Parser Letter A" and so on, and an inclusion could add a
// stretch of code to it. Such a stretch is made into a routine, which replaces the one that does that job in nib's
// parser. A jump to a label in another part becomes that routine's result.

// splice is a routine, with the code that goes before and after the stretch.
type splice struct {
	routine, opening, closing string
}

// oldParserLocals are the locals of the old routine, which every stretch could use.
const oldParserLocals = "syntax line num_lines line_address i j k token l m"

func spliceAt(place string) (splice, bool) {
	switch place {
	case `before "parser letter a"`:
		return splice{routine: "BeforeFindingVerb"}, true
	case `instead of "parser letter a"`:
		return splice{
			routine: "FindVerbWord",
			opening: "switch (start) { FROM_PROMPT: jump ReType; FROM_FIRST_WORD: jump ReParse; FROM_ORDER: jump BeginCommand; }",
			closing: "return PARSE_UNDECIDED; .GiveError; return PARSE_FAILED;",
		}, true
	case `instead of "parser letter f"`:
		return splice{
			routine: "LookAheadToSecondNoun",
			opening: "wn = verb_wordnum + 1; inferfrom = 0; parameters = 0; nsns = 0; multiple_object-->0 = 0;",
			closing: "return PARSE_SUCCEEDED; .LineFailed; return PARSE_UNDECIDED; .ReParse; return REPARSE_CODE;",
		}, true
	case `after "parser letter g"`, `before "parser letter h"`:
		return splice{
			routine: "AfterTryingLines",
			closing: ".GiveError; return PARSE_FAILED; .VerbAccepted; return PARSE_UNDECIDED;",
		}, true
	case `instead of "parser letter h"`:
		// Only a story that consults an actor's own grammar has a way back to the usual one.
		return splice{routine: "TreatOrderAsSpeech", opening: "command_routine = 0;", closing: ".AlmostReParse; rfalse;"}, true
	}
	return splice{}, false
}

// readSplice reports whether an inclusion is such a stretch, and wraps it if so.
func (s *Survey) readSplice(inclusion lexer.Span) bool {
	place := inclusion.Drop(2)
	part, found := strings.CutSuffix(strings.ToLower(s.text.String(place)), ` in "parser.i6t"`)
	target, known := spliceAt(part)
	if !found || !known {
		return false
	}
	s.enclose(inclusion, "[ "+target.routine+" start "+oldParserLocals+"; "+target.opening, target.closing+" ];")
	s.add(Edit{Where: s.text.Range(place), Today: `replacing "` + target.routine + `"`, Feature: features.InclusionInsteadOf, Private: true})
	return true
}

// enclose puts code before and after that of an inclusion.
func (s *Survey) enclose(inclusion lexer.Span, before, after string) {
	_, code := s.text.Inform6(inclusion.Start + 1)
	insert := func(offset int, today string) {
		s.add(Edit{Where: source.Range{File: code.File, Start: offset, End: offset}, Today: today, Feature: features.InclusionInsteadOf, Private: true})
	}
	insert(code.Start, " "+before+" ")
	insert(code.End, "\n"+after+" ")
}
