package migrate

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"nib/inter/i6"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/source"
)

// Inform 10.1.2 reads Inform 6 for itself, and takes less of it than the inform6 compiler does.

func (m *migration) portInform6(sentence *sentences.Sentence, index int32) {
	code, whole := m.text.Inform6(index)
	ported := code
	if sentence.Sort == sentences.Inclusion {
		ported = spaceBraces(ported)
	}
	if ported = m.nameEscapes(sentence, ported); sentence.Sort == sentences.Inclusion {
		ported = renameReservedLocals(ported)
		for _, directive := range i6.Directives(code) {
			if slices.Contains([]string{"undef", "switches", "replace"}, directive.Keyword) {
				m.leave(source.Range{File: m.file, Start: whole.Start + directive.Start, End: whole.Start + directive.End},
					"does not take this directive.")
			}
		}
	}
	ported, isComplete := listRanges(liftConditionalCases(renameCalls(ported)))
	if !isComplete {
		m.leave(m.text.Range(lexer.One(index)), "cannot read a case such as 'A to B:' here. Test the range with 'if'.")
	}
	if ported != code {
		m.edit(whole.Start, whole.End, ported)
	}
}

// rewriteWords gives some code with other text in place of each word for which there is any.
func rewriteWords(code string, rewrite func(words []i6.Word, index int) string) string {
	var rewritten strings.Builder
	words, at := i6.Words(code), 0
	for index, word := range words {
		if text := rewrite(words, index); text != "" {
			rewritten.WriteString(code[at:word.Start] + text)
			at = word.End
		}
	}
	return rewritten.String() + code[at:]
}

// spaceBraces opens up "{a; b;}", which Inform takes for a token even in an inclusion, and drops without a word.
func spaceBraces(code string) string {
	spaced := rewriteWords(code, func(words []i6.Word, index int) string {
		word := words[index]
		if word.Text[0] != '{' || word.Start+1 == len(code) || strings.ContainsRune(" \t\n-}", rune(code[word.Start+1])) {
			return ""
		}
		return "{ " + word.Text[1:]
	})
	if spaced != code {
		return spaceBraces(spaced) // one may have hidden another
	}
	return code
}

// nameEscapes does away with each "(+ ... +)" that an inclusion can no longer have: a property, a response, or a phrase in
// use.
func (m *migration) nameEscapes(sentence *sentences.Sentence, code string) string {
	return rewriteWords(code, func(words []i6.Word, index int) string {
		inside, isEscape := strings.CutPrefix(strings.TrimSuffix(words[index].Text, "+)"), "(+")
		if !isEscape {
			return ""
		}
		inside = strings.TrimSpace(inside)
		name := "escaped_" + strings.Join(strings.FieldsFunc(strings.ToLower(inside), func(r rune) bool {
			return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
		}), "_")
		if longest := 32; len(name) > longest {
			name = fmt.Sprintf("%s_%08x", name[:longest-9], crc32.ChecksumIEEE([]byte(name)))
		}
		define := func(format string, args ...any) {
			if end := m.whole(sentence).End; m.compiled().claim(name) {
				m.edit(end, end, "\n\n"+fmt.Sprintf(format, args...))
			}
		}
		value := m.compiled().escape(inside)
		_, isCall := value.(*model.Call)
		_, isResponse := model.EntityOf[*model.Response](value)
		switch property, isProperty := model.EntityOf[*model.Property](value); {
		case isResponse:
			// Only a rule is compiled late enough to know another rule's responses.
			if end := m.whole(sentence).End; m.compiled().claim("give back") {
				m.edit(end, end, "\n\nTo give back the response (R - a response): (- return {R}; -).")
			}
			define("This is the %s rule: give back the response %s.", name, inside)
			return "((+ " + name + " rule +)())"
		case sentence.Sort != sentences.Inclusion:
			return "" // a phrase can have the others
		case isCall:
			define("To decide which %v is the %s value (this is %[2]s): decide on %s.", value.Kind(), name, inside)
		case !isProperty:
			return ""
		case property.EitherOr:
			define("To decide which number is the %s property: (- (+ %s +) -).\n"+
				"To decide which number is the %[1]s value (this is %[1]s): decide on the %[1]s property.", name, inside)
		case property.Identifier != "":
			return " " + property.Identifier
		default:
			define("The %s property translates into Inter as %q.", property.Name, name)
			return name
		}
		return "(((+ " + name + " +)-->1)())"
	})
}

// renameCalls respells the one routine for reading properties that Inform has dropped.
func renameCalls(code string) string {
	isOld := func(words []i6.Word, index int) bool {
		return index >= 0 && index+1 < len(words) && words[index].Text == "GetEitherOrProperty" && words[index+1].Text == "("
	}
	return rewriteWords(code, func(words []i6.Word, index int) string {
		switch {
		case isOld(words, index):
			return "GProperty"
		case isOld(words, index-1):
			return "(OBJECT_TY, "
		}
		return ""
	})
}

// renameReservedLocals adds an underscore to each local that is named like a statement, as Inform 6 itself allows.
func renameReservedLocals(code string) string {
	var locals []string
	inHeader := false
	return rewriteWords(code, func(words []i6.Word, index int) string {
		name := strings.ToLower(words[index].Text)
		switch {
		case name == "[" || name == "]":
			locals, inHeader = nil, name == "["
		case name == ";":
			inHeader = false
		case inHeader && slices.Contains([]string{"font", "restore", "spaces", "style"}, name):
			locals = append(locals, name)
		}
		if slices.Contains(locals, name) && (inHeader || !beginsStatement(words, index)) {
			return words[index].Text + "_"
		}
		return ""
	})
}

// beginsStatement tells "style bold" from "style = 2".
func beginsStatement(words []i6.Word, index int) bool {
	if index+1 == len(words) || !slices.Contains([]string{";", "{", "}", ")", ":", "else"}, words[index-1].Text) {
		return false
	}
	next := words[index+1]
	return next.IsName || unicode.IsDigit(rune(next.Text[0]))
}
