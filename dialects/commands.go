package dialects

import (
	"slices"
	"strconv"
	"strings"

	"nib/features"
	"nib/inter/i6"
	"nib/lexer"
	"nib/problems"
	"nib/source"
)

// The old run-time was a set of template files, whose parts an inclusion could replace. Authors did that by copying a
// part out, with its commentary and its commands to the compiler.

// readTemplate edits out of an inclusion what only a template could hold, and returns the code with that blanked.
func (s *Survey) readTemplate(code string, whole source.Range) string {
	if !strings.Contains(code, "{-") && !strings.Contains(code, "\n@") && !strings.HasPrefix(code, "@") {
		return code
	}
	blanked := []byte(code)
	edit := func(start, end int, edit Edit) {
		edit.Where = source.Range{File: whole.File, Start: whole.Start + start, End: whole.Start + end}
		edit.Feature = features.TemplateText
		// The lines are kept, so that problems in the rest are still placed rightly.
		edit.Today += strings.Repeat("\n", strings.Count(code[start:end], "\n"))
		s.add(edit)
		copy(blanked[start:end], strings.Repeat(" ", end-start))
	}
	for _, passage := range commentary(code) {
		edit(passage[0], passage[1], Edit{})
	}
	words := i6.Words(string(blanked))
	for at, word := range words {
		verb, operand, isCommand := templateCommand(word)
		if !isCommand {
			continue
		}
		if verb == "testing-command" {
			s.readTestingCommand(operand, source.Range{File: whole.File, Start: whole.Start + word.Start, End: whole.Start + word.End})
		} else if today, known := s.outputOf(verb, operand); known {
			edit(word.Start, word.End, Edit{Today: today, Private: strings.HasPrefix(today, "Template")})
		} else if today, known := casesOf(operand, code, words, at); known {
			edit(word.Start, words[at+2].End, Edit{Today: today, Private: true})
		} else {
			edit(word.Start, word.End, Edit{Refusal: problems.TemplateFragment,
				Advice: "The template command '" + word.Text + "' ran a part of the old compiler, for which nib has no counterpart."})
		}
	}
	return string(blanked)
}

// command: "{-" verb (":" (module "::")* operand)? "}"
func templateCommand(word i6.Word) (verb, operand string, found bool) {
	command, found := strings.CutPrefix(strings.TrimSuffix(word.Text, "}"), "{-")
	verb, operand, _ = strings.Cut(command, ":")
	// The compiler's modules were renamed from build to build.
	operand = operand[strings.LastIndex(operand, ":")+1:]
	return verb, operand, found && word.IsHole && slices.Contains([]string{"value", "call", "callv", "array", "routine",
		"segment", "log", "log-phase", "progress-stage", "lines", "endlines", "testing-command"}, verb)
}

// outputOf gives the Inform 6 that does a command's work. It is empty where nib makes the same things unasked.
func (s *Survey) outputOf(verb, operand string) (today string, known bool) {
	switch verb {
	case "log", "log-phase", "progress-stage":
		return "", true
	}
	switch operand {
	case "rng_seed_at_start_of_play":
		return "RNG_SEED_AT_START_OF_PLAY", true
	case "NUMBER_CREATED(rulebook)":
		return "NUMBER_RULEBOOKS_CREATED", true
	case "NUMBER_CREATED(test_scenario)":
		return strconv.Itoa(s.count("test ### with ...")), true
	case "NUMBER_CREATED(blorb_figure)":
		return strconv.Itoa(s.count("figure ... is the file ...") + 1), true // the cover is one too
	case "NUMBER_CREATED(blorb_sound)":
		return strconv.Itoa(s.count("sound ... is the file ...")), true
	case "NUMBER_CREATED(property)":
		return strconv.Itoa(len(s.properties) + s.count("... can be ...")), true
	case "compile_printout":
		return "TemplateTestList();", true
	case "alias_translations", "compile_attributes", "property_metadata", "CreatePropertyOffsets":
		return "", true
	}
	return "", false
}

func (s *Survey) count(pattern lexer.Pattern) (count int) {
	for _, sentence := range s.Outline.Sentences {
		if sentence.Table == nil && sentence.Body.Empty() && s.text.Matches(sentence.Span, pattern) {
			count++
		}
	}
	return count
}

// casesOf stands in for a command that wrote all but the default case of a switch. A routine tries them instead.
//
//	"switch" "(" value ")" "{" command "default" ":"
func casesOf(operand, code string, words []i6.Word, at int) (today string, known bool) {
	routine := map[string]string{"compile_print_table_names": "TemplateTableName", "compile_switch": "TemplateTestStart"}[operand]
	if routine == "" || at < 5 || at+2 >= len(words) || words[at-5].Text != "switch" || words[at+1].Text != "default" {
		return "", false
	}
	return "default: if (" + routine + code[words[at-4].Start:words[at-2].End] + ") break;", true
}

// commentary gives the stretches from a line such as "@p Title." to the "@c" that resumes the code.
func commentary(code string) (passages [][2]int) {
	start, at := -1, 0
	for line := range strings.Lines(code) {
		switch marker := strings.TrimRight(line, " \t\n"); {
		case start < 0 && (strings.HasPrefix(marker, "@p ") || strings.HasPrefix(marker, "@Purpose:") || strings.HasPrefix(marker, "@-")):
			start = at
		case marker == "@c":
			if start < 0 {
				start = at
			}
			passages = append(passages, [2]int{start, at + len(line)})
			start = -1
		}
		at += len(line)
	}
	if start >= 0 {
		passages = append(passages, [2]int{start, len(code)})
	}
	return passages
}
