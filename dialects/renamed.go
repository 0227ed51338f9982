package dialects

import (
	"slices"
	"strings"

	"nib/features"
	"nib/inter/i6"
)

// renamedInform6 gives today's name for one from the old run-time, or "".
func renamedInform6(name string) string {
	switch name {
	case "BlkAllocate":
		return "FlexAllocate"
	case "BlkFree":
		return "FlexFree"
	case "Blk_Heap":
		return "Flex_Heap"
	case "Rel_Record_0":
		return "MEANINGLESS_RR"
	case "RulebookHasNoOutcome":
		return "RuleHasNoOutcome"
	case "ResetVagueWords":
		return "PronounNotice"
	case "UserFilter":
		return "ConsultNounFilterToken"
	case "RoundOffTime":
		return "RoundOffValue"
	case "MoveCursor":
		return "VM_MoveCursorInStatusLine"
	case "KeyDelay", "ClearScreen", "ScreenWidth", "ScreenHeight", "StatusLineHeight", "MainWindow":
		return "VM_" + name
	case "PrintAnything", "ChangeAnyToCString":
		return "Glulx_" + name
	case "INDEXED_TEXT_TY_Empty", "INDEXED_TEXT_TY_Compare":
		return strings.TrimPrefix(name, "INDEXED_")
	case "IT_BlobAccess", "IT_GetBlob", "IT_ReplaceBlob", "IT_Replace_RE", "IT_ReplaceText", "IT_RE_GetMatchVar",
		"IT_CharactersToCase", "IT_CharactersOfCase", "IT_Concatenate", "IT_GetCharacter":
		return "TEXT_TY_" + strings.TrimPrefix(name, "IT_")
	}
	return ""
}

// renamedDirectives gives the old beginnings of some directives, each with today's.
func renamedDirectives() [6][2]string {
	return [...][2]string{
		{"{-list-together}", "{-list-together:unarticled}"},
		{"{-articled-list-together}", "{-list-together:articled}"},
		{"{-function-application}", "{-primitive-definition:function-application}"},
		{"{-block-value:", "{-property-holds-block-value:"},
		{"{-default-value-for:", "{-new:"},
		{"{-bind-variable:", "{-matches-description:1:"},
	}
}

// An inform6Editor edits the code between two offsets.
type inform6Editor func(feature features.Feature, start, end int, today string)

// readRenamed looks at one word of some Inform 6, which is the first of those given.
func (s *Survey) readRenamed(code string, words []i6.Word, edit inform6Editor) {
	word := words[0]
	if word.IsHole {
		for _, directive := range renamedDirectives() {
			if strings.HasPrefix(word.Text, directive[0]) {
				edit(features.RenamedDirectives, word.Start, word.Start+len(directive[0]), directive[1])
			}
		}
		return
	}
	switch today := renamedInform6(word.Text); {
	case today != "" && s.isLibraryName(words):
		edit(features.RenamedInform6, word.Start, word.End, today)
	case spells(words, "rulebooks_array", "-->") && len(words) > 2:
		readRulebookArray(words, edit)
	case isTextProperty(word.Text) && strings.HasSuffix(code[:word.Start], "::"):
		// nib's classes hold no texts, but for a plural as a string. Any other is an error if the story can reach it.
		suffix := "_text_of_a_class"
		if before := code[:word.Start]; strings.Contains(before[strings.LastIndexByte(before, ';')+1:], "(string)") {
			suffix = "_of_a_class"
		}
		edit(features.ClassText, word.End, word.End, suffix)
	case word.Text == "subst__v" && strings.Contains(code, "{-bind-variable:"):
		// A description was tested of whatever this held.
		edit(features.RenamedDirectives, word.Start, word.End, "{-my:1}")
	case len(words) > 1 && words[1].Start == word.End && strings.HasPrefix(words[1].Text, printingRoutine):
		if directive := routineOfKind(word.Text); directive != "" {
			edit(features.RenamedDirectives, word.Start, word.End+len(printingRoutine), directive)
		}
	}
}

// readRulebookArray puts a call in place of "rulebooks_array-->book". The call gives a copy, so code that does more than read
// one entry is left to fail.
func readRulebookArray(words []i6.Word, edit inform6Editor) {
	last := 2
	if marks := separators(words, last, ","); words[last].Text == "(" && len(marks) > 0 {
		last = marks[len(marks)-1]
	}
	rest := words[last+1:]
	end := slices.IndexFunc(rest, func(word i6.Word) bool { return word.Text == ";" || word.Text == ":" || word.Text == "," })
	if end < 0 {
		end = len(rest)
	}
	if spells(rest, ")", "-->") && !hasWords(rest[:end], "=") {
		edit(features.RulebookArray, words[0].Start, words[1].End, "FlatRulebook(")
		edit(features.RulebookArray, words[last].End, words[last].End, ")")
	}
}

// isLibraryName reports whether the first of some words is surely none of the authors' own routines or variables.
func (s *Survey) isLibraryName(words []i6.Word) bool {
	name := words[0].Text
	return (strings.Contains(name, "_") || spells(words[1:], "(")) && !s.declares(strings.ToLower(name)+" routine", asOther)
}

const printingRoutine = "{-printing-routine:"

// routineOfKind gives the directive for the routine of a kind that was named by a prefix to the one that prints it.
func routineOfKind(prefix string) string {
	return map[string]string{"R_": "{-ranger-routine:", "A_": "{-next-routine:", "B_": "{-previous-routine:"}[prefix]
}
