package dialects

import (
	"slices"
	"strings"

	"nib/features"
	"nib/inter/i6"
	"nib/lexer"
	"nib/source"
)

// The old Parser__parse was one routine, in parts called "Parser Letter A" and so on, and an inclusion could add a
// stretch of code to it. So was the routine that parsed a token. Such a stretch is made into a routine, which replaces
// the one that does that job in nib's parser. A jump to a label in another part becomes that routine's result.

// splice is a routine, with the code that goes before and after the stretch.
type splice struct {
	routine, locals, opening, closing string
	// exits have a label of another part and then, after a space, what is done there.
	exits []string
}

// commandLocals are those of the old Parser__parse, after the one parameter that a stretch can be given.
const commandLocals = "start syntax line num_lines line_address i j k token l m"

// commandSplice is for a stretch of the old Parser__parse, which may jump to wherever a command can go next. Those of its
// own exits come first.
func commandSplice(routine, opening, closing string, exits ...string) splice {
	return splice{routine, commandLocals, opening, closing, append(exits,
		"ReType return PARSE_ABANDONED;", "ReParse return REPARSE_CODE;", "AlmostReParse return REPARSE_CODE;",
		"BeginCommand return PARSE_ADDRESSED;", "GiveError return PARSE_FAILED;", "LookForMore return LookForMoreCommands();",
		"NotConversation return PARSE_UNDECIDED;", "VerbAccepted return PARSE_UNDECIDED;")}
}

func spliceAt(place string) (splice, bool) {
	const goOn = "return PARSE_UNDECIDED;"
	switch place {
	case `before "parser letter a"`:
		return splice{routine: "BeforeFindingVerb", locals: commandLocals}, true
	case `instead of "parser letter a"`:
		return commandSplice("FindVerbWord",
			"switch (start) { FROM_PROMPT: jump ReType; FROM_FIRST_WORD: jump ReParse; FROM_ORDER: jump BeginCommand; }", goOn), true
	case `after "parser letter a"`, `before "parser letter b"`:
		return commandSplice("AfterFindingVerb", "", goOn), true
	case `instead of "parser letter b"`:
		return commandSplice("ParseBareDirection", "BeginLooseNoun(verb_wordnum);", goOn), true
	case `after "parser letter b"`, `before "parser letter c"`:
		return commandSplice("BeforeAddressee", "", goOn), true
	case `instead of "parser letter c"`:
		return commandSplice("ParseAddressee", "BeginLooseNoun(verb_wordnum + 1);", goOn), true
	case `after "parser letter c"`, `before "parser letter d"`, `instead of "parser letter d"`, `after "parser letter d"`:
		return commandSplice("BeforeTryingLines", "", goOn), true
	case `instead of "parser letter f"`:
		return commandSplice("LookAheadToSecondNoun",
			"wn = verb_wordnum + 1; inferfrom = 0; parameters = 0; nsns = 0; multiple_object-->0 = 0;",
			"return PARSE_SUCCEEDED;", "LineFailed "+goOn), true
	case `after "parser letter g"`, `before "parser letter h"`:
		return commandSplice("AfterTryingLines", "", "return PARSE_FAILED;"), true
	case `instead of "parser letter h"`:
		// Only a story that consults an actor's own grammar has a way back to the usual one.
		return commandSplice("TreatOrderAsSpeech", "command_routine = 0;", "rfalse;", "AlmostReParse rfalse;"), true
	case `after "parser letter h"`, `before "parser letter i"`:
		return commandSplice("BeforeParserError", "", goOn), true
	case `instead of "parser letter i"`:
		return splice{"ReportParserError", commandLocals, "nextbest_etype = NOTINCONTEXT_PE;", "rtrue;",
			[]string{"ReType rtrue;", "GiveError etype = best_etype; return ReportParserError();"}}, true
	case `after "parser letter i"`, `before "parser letter j"`, `instead of "parser letter j"`:
		return commandSplice("AfterParserError", "", "return PARSE_ABANDONED;"), true
	case `instead of "parser letter k"`:
		return commandSplice("HoldBackTheRest", "", "return PARSE_SUCCEEDED;"), true
	case `instead of "parse token letter d"`:
		return splice{
			"ParseNoun", "token desc_wn given_ttype given_tdata token_n l o i j k and_parity single_object many_flag " +
				"token_allows_multiple prev_indef_wanted",
			"and_parity = true; token_allows_multiple = AllowsSeveral(token); oops_from = wn;",
			"if (many_flag) return 1; return single_object;",
			[]string{"FailToken return GPR_FAIL;", "TryAgain2 return ParseNoun(token, desc_wn);"},
		}, true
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
	code, _ := s.text.Inform6(inclusion.Start + 1)
	opening, closing := target.around(i6.Words(code))
	s.enclose(inclusion, opening, closing)
	s.add(Edit{Where: s.text.Range(place), Today: `replacing "` + target.routine + `"`, Feature: features.InclusionInsteadOf, Private: true})
	return true
}

// around gives the code that makes a routine of a stretch. It has only the locals and the exits that are used, since
// the Z-machine allows few of the first.
func (target splice) around(stretch []i6.Word) (opening, closing string) {
	closing = target.closing
	var labels []string
	for _, exit := range target.exits {
		label, action, _ := strings.Cut(exit, " ")
		if hasWords(stretch, "jump", label) && !hasWords(stretch, ".", label, ";") && !slices.Contains(labels, label) {
			labels = append(labels, label)
			closing += " ." + label + "; " + action
		}
	}
	all := slices.Concat(stretch, i6.Words(target.opening+closing))
	locals := strings.Fields(target.locals)
	const parameters = 2
	others := slices.DeleteFunc(locals[parameters:], func(local string) bool { return !hasWords(all, local) })
	return "[ " + target.routine + " " + strings.Join(locals[:parameters+len(others)], " ") + "; " + target.opening, closing + " ];"
}

// hasWords reports whether some Inform 6 has a run of words anywhere.
func hasWords(words []i6.Word, wanted ...string) bool {
	for at := range words {
		if spells(words[at:], wanted...) {
			return true
		}
	}
	return false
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
