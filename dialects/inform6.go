package dialects

import (
	"slices"
	"strings"

	"nib/features"
	"nib/inter/i6"
	"nib/sentences"
	"nib/source"
)

// separators gives the places of the given marks directly inside a bracket, and then of its end.
func separators(words []i6.Word, open int, mark string) (found []int) {
	depth := 0
	for at := open; at < len(words); at++ {
		switch word := words[at].Text; {
		case word == "(":
			depth++
		case word == ")" && depth == 1:
			return append(found, at)
		case word == ")":
			depth--
		case word == mark && depth == 1:
			found = append(found, at)
		}
	}
	return nil
}

func (s *Survey) readInform6(index int32) {
	code, whole := s.text.Inform6(index)
	if s.current.Sort == sentences.Inclusion {
		code = s.readTemplate(code, whole)
	}
	edit := func(feature features.Feature, start, end int, today string) {
		s.add(Edit{Feature: feature, Today: today, Private: feature == features.RulebookArray || feature == features.ClassText,
			Where: source.Range{File: whole.File, Start: whole.Start + start, End: whole.Start + end}})
	}
	words := i6.Words(code)
	if s.current.Sort == sentences.Inclusion {
		for _, end := range unclosedConditionals(words) {
			edit(features.UnclosedConditional, end.Start, end.Start, end.Text)
		}
	}
	for at, word := range words {
		isCall := at+1 < len(words) && words[at+1].Text == "("
		s.readRenamed(code, words[at:], edit)
		switch {
		case isCall && word.Text == "for":
			if marks := separators(words, at+1, ";"); len(marks) == 3 {
				edit(features.SemicolonsInFor, words[marks[0]].Start, words[marks[0]].End, ":")
				edit(features.SemicolonsInFor, words[marks[1]].Start, words[marks[1]].End, ":")
			}
		case isCall && (word.Text == "L__M" || word.Text == "GL__M") && (at == 0 || words[at-1].Text != "["):
			if today, end := s.messageCall(words[at:]); today != "" {
				edit(features.NumberedMessage, word.Start, end, today)
			}
		case strings.EqualFold(word.Text, "Global") && at+2 < len(words) && (words[at+2].Text == "->" || words[at+2].Text == "-->"):
			edit(features.GlobalArray, word.Start, word.End, "Array")
		case word.IsHole && s.isPhraseToken(word) && spells(words[at+1:], "}") && words[len(words)-1].Text == "{":
			edit(features.PhraseBraces, word.Start, word.Start, "{ ")
			edit(features.PhraseBraces, words[len(words)-1].End, words[len(words)-1].End, " }")
		case isCall && strings.EqualFold(word.Text, "ObjectIsUntouchable") && !s.declares("objectisuntouchable routine", asOther):
			switch marks := separators(words, at+1, ","); len(marks) {
			case 1, 2:
				closing := words[marks[len(marks)-1]].Start
				edit(features.TouchTestArguments, closing, closing, strings.Repeat(", false", 2-len(marks))+", actor")
			case 4:
				edit(features.TouchTestArguments, words[marks[1]].Start, words[marks[2]].Start, "")
			}
		case isCall && word.Text == "indirect":
			if routine, end, found := indirectCall(code, words[at+1:]); found {
				edit(features.IndirectCall, word.Start, end, routine+"(")
			}
		case strings.EqualFold(word.Text, "Global_Vars") && at+2 < len(words) && words[at+1].Text == "-->" && words[at+2].Text == "1":
			edit(features.PromptByNumber, word.Start, words[at+2].End, "CommandPromptText()")
		case word.Text == "100" && at > 1 && strings.EqualFold(words[at-2].Text, "indef_wanted"):
			edit(features.AllAsHundred, word.Start, word.End, "INDEF_ALL_WANTED")
		case spells(words[at:], "deadflag", "ofclass", "String"):
			edit(features.TextAsString, word.Start, words[at+2].End, "(deadflag ~= 0 or 1 or 2 or 3)")
		case spells(words[at:], "deadflag", "ofclass", "Routine"):
			edit(features.TextAsString, word.Start, words[at+2].End, "false")
		case spells(words[at:], "(", "string", ")") && at+3 < len(words):
			if printer := s.textPrinter(words[at+3:]); printer != "" {
				s.add(Edit{Feature: features.TextAsString, Today: printer, Private: printer == "PrintText",
					Where: source.Range{File: whole.File, Start: whole.Start + words[at+1].Start, End: whole.Start + words[at+1].End}})
			}
		case word.Text == "{-push-ctvs}" && !strings.Contains(code, "ct_1"):
			// With no row, the table's local served only as a counter.
			edit(features.OldCounters, word.Start, word.End, "")
			for _, use := range words {
				if use.Text == "ct_0" {
					edit(features.OldCounters, use.Start, use.End, "{-my:1}")
				}
			}
		case word.Text == "{-require-ctvs}":
			edit(features.ChosenRowLocals, word.Start, word.End, "")
			for _, use := range words {
				if use.Text == "ct_0" || use.Text == "ct_1" {
					edit(features.ChosenRowLocals, use.Start, use.End, "{-my:"+use.Text+"}")
				}
			}
		case word.IsHole && strings.HasPrefix(word.Text, "{-advance-counter:"):
			name := strings.TrimPrefix(word.Text, "{-advance-counter:")
			edit(features.OldCounters, word.Start, word.End, "{-counter:"+name+"{-counter-up:"+name)
		case word.IsHole && strings.HasPrefix(word.Text, "{-allocate-storage:"):
			edit(features.OldCounters, word.Start, word.Start+len("{-allocate-storage:"), "{-counter-makes-array:")
		case word.IsHole:
			for _, directive := range [][2]string{{"{-pointer-to:", "{-by-reference:"}, {"{-pointer-to-new:", "{-new:"}} {
				if strings.HasPrefix(word.Text, directive[0]) {
					edit(features.PointerTo, word.Start, word.Start+len(directive[0]), directive[1])
				}
			}
		}
	}
}

// isPhraseToken reports whether a hole names a token that takes a phrase, in the definition being read.
func (s *Survey) isPhraseToken(hole i6.Word) bool {
	preamble, name := s.current.Span, strings.ToLower(strings.Trim(hole.Text, "{}"))
	for index := preamble.Start; index < preamble.End; index++ {
		if s.text.Folded(index) == name && s.text.Matches(preamble.After(index), "- a? phrase ) ***") {
			return true
		}
	}
	return false
}

// spells reports whether some words begin with the given ones.
func spells(words []i6.Word, wanted ...string) bool {
	return len(words) >= len(wanted) && slices.EqualFunc(words[:len(wanted)], wanted, func(word i6.Word, text string) bool {
		return strings.EqualFold(word.Text, text)
	})
}

// textPrinter names the routine that prints what was once a plain string, if it is or may now be a text.
func (s *Survey) textPrinter(words []i6.Word) string {
	word := words[0]
	switch {
	case slices.Contains([]string{"Story", "Headline", "Story_Author", "deadflag"}, word.Text):
		return "TEXT_TY_Say"
	case word.IsHole || strings.HasPrefix(word.Text, "(+") || s.isEarly() && endsWithText(words) || s.isEarly() && s.declares(strings.ToLower(word.Text)+" translation", asOther):
		return "PrintText"
	}
	return ""
}

// endsWithText reports whether the value that some words begin with is a property that holds a text.
func endsWithText(words []i6.Word) bool {
	end := slices.IndexFunc(words, func(word i6.Word) bool { return word.Text == "," || word.Text == ";" })
	if end < 2 || words[end-2].Text != "." {
		return false
	}
	last := words[end-1].Text
	return strings.HasPrefix(last, "(+") || isTextProperty(last)
}

func isTextProperty(name string) bool {
	return slices.Contains([]string{"short_name", "plural", "article", "description", "initial"}, name)
}

// indirectCall reads "(" routine ("," argument)* ")", and gives the routine and the offset of what follows it.
func indirectCall(code string, words []i6.Word) (routine string, end int, found bool) {
	marks := separators(words, 0, ",")
	if len(marks) == 0 || marks[0] == 1 {
		return "", 0, false
	}
	routine = code[words[1].Start:words[marks[0]-1].End]
	if marks[0] > 2 || !words[1].IsName {
		routine = "(" + routine + ")"
	}
	if len(marks) > 1 {
		return routine, words[marks[0]+1].Start, true
	}
	return routine, words[marks[0]].Start, true
}

// unclosedConditionals gives the "#Endif"s that are missing from routines, each placed where its routine ends. Inform 6
// did not miss one while it was in the branch that it compiled.
func unclosedConditionals(words []i6.Word) (missing []i6.Word) {
	inRoutine, open := false, 0
	for _, word := range words {
		switch {
		case word.Text == "[" && !inRoutine:
			inRoutine, open = true, 0
		case word.Text == "]":
			if inRoutine && open > 0 {
				missing = append(missing, i6.Word{Start: word.Start, Text: strings.Repeat("#Endif; ", open)})
			}
			inRoutine = false
		default:
			open += word.Nesting()
		}
	}
	// A conditional that chooses between whole headers of a routine is closed, though not in the routine that it began in.
	total := 0
	for _, word := range words {
		total += word.Nesting()
	}
	if total <= 0 {
		return nil
	}
	return missing
}
