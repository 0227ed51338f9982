package codegen

import (
	"strings"

	"nib/codegen/emit"
	"nib/inter"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// Report turns the faults of a program into problems, at the author's words where there are any.
func Report(unit *emit.Unit) {
	program, text := unit.Program.Program, unit.Story.Text
	blamed := map[lexer.Span]bool{}
	for _, fault := range program.Errors {
		if fault.Fault == inter.TooLarge {
			text.Report(CodeOf(fault.Fault), lexer.Span{}, "This story is too large for the Z-machine: %s. "+
				"Compile it with '--target glulx', which has room.", fault.Message)
			continue
		}
		if fault.Source == nil || fault.Source.Origin == 0 {
			// One bad name can upset many routines.
			if cause := causeOf(fault, unit); cause.Empty() || !blamed[cause] {
				blamed[cause] = true
				text.Report(CodeOf(fault.Fault), cause, "In the Inform 6: %s.", fault.Error())
			}
			continue
		}
		code, whole := text.Inform6(fault.Source.Origin)
		start := min(int(fault.Offset), len(code))
		end := start + max(1, strings.IndexAny(code[start:]+" ", " \t\n;,()"))
		place := source.Range{File: whole.File, Start: whole.Start + start, End: whole.Start + min(end, len(code))}
		report := text.Report(CodeOf(fault.Fault), text.LexStringAt("code", place), "In this Inform 6%s, %s.",
			ofExtension(whole.File, unit.Story.Outline), fault.Message)
		// The word before a template is its phrase's colon.
		if opening := lexer.One(fault.Source.Origin - 1); text.Range(opening).Position().Line != place.Position().Line {
			report.Note(opening, "The Inform 6 follows on from here.")
		}
	}
	program.Errors = nil
}

// ofExtension names the extension that a file holds, if it holds one.
func ofExtension(file *source.File, outline *sentences.Outline) string {
	for _, extension := range outline.Extensions {
		if extension.File == file {
			return " from " + extension.Title + " by " + extension.Author
		}
	}
	return ""
}

// causeOf finds the author's words that a fault with no place is about: a name that it mentions, as given by
// 'translates into Inter as "Name"', or else the definition that its routine was made from. They may be empty.
func causeOf(fault inter.Error, unit *emit.Unit) lexer.Span {
	names := strings.FieldsFunc(fault.Message, func(character rune) bool { return strings.ContainsRune(" ,()", character) })
	for _, name := range names {
		if quoted := translationAs(name, unit.Story.Text); !quoted.Empty() {
			return quoted
		}
	}
	for _, name := range names {
		if sentence := unit.SentenceOf(name); sentence != nil && !sentence.InLibrary() {
			return sentence.Span
		}
	}
	return lexer.Span{}
}

// translationAs finds the last sentence to give a name, or the stem of one such as "Name__plural", to Inform 6.
func translationAs(name string, text *lexer.Text) lexer.Span {
	for stem := range strings.SplitSeq(name, "__") {
		quoted := text.Lookup(`"` + stem + `"`)
		for index := text.Len() - 1; quoted != lexer.NoWord && index > 1; index-- {
			if text.Word(index) == quoted && text.IsAny(index-2, "inter", "i6") {
				return lexer.One(index)
			}
		}
	}
	return lexer.Span{}
}

// CodeOf gives the problem code for a fault in Inter.
func CodeOf(fault inter.Fault) problems.Code {
	codes := [...]problems.Code{
		inter.BadSyntax:     problems.InterSyntax,
		inter.UnknownName:   problems.InterUnknownName,
		inter.DuplicateName: problems.InterNameClash,
		inter.OverLimit:     problems.MachineLimit,
		inter.TooLarge:      problems.TooBigForZMachine,
	}
	return codes[fault]
}
