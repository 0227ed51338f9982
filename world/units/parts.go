package units

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/world/inline"
)

// nameParts reads the options of each part, and defines the phrases that take a value apart and put it together.
//
//	part: name ("(" ("optional" | "preamble optional" | "without leading zeros") ("," ...)* ")")?
func (u *Units) nameParts(notation *model.Notation, span lexer.Span) bool {
	kind, sentence := notation.Kind, notation.Sentence
	items := u.text.Split(span, lexer.Commas|lexer.And|lexer.AnyCase)
	if len(items) != len(notation.Parts) {
		code := problems.LPNotAllNamed
		if len(items) > len(notation.Parts) && len(notation.Parts) == 1 {
			code = problems.LPTooManyPartNames
		}
		u.text.Report(code, sentence.Span,
			"The notation has %d numbers in it, but %d parts are named.", len(notation.Parts), len(items))
		return false
	}
	var names []string
	for index, item := range items {
		name, options, _ := u.text.CutBracketed(item)
		spelling := u.text.FoldedString(name)
		switch {
		case name.Empty() || name.Len() > longestPartName:
			u.text.Report(problems.LPPartNamesTooLong, sentence.Span,
				"The name of a part must have from 1 to %d words.", longestPartName)
			return false
		case slices.Contains(names, spelling):
			u.text.Report(problems.LPRepeatedPartNames, sentence.Span, "Two parts are both called '%v'.", name)
			return false
		case !u.readPartOptions(notation, index, options):
			return false
		}
		names = append(names, spelling)
	}
	if notation.Alternative || kind.IsReal() {
		return true
	}
	whole := inline.New(u.checker, model.ValuePhrase, sentence).Words(kind.Name + " with")
	var terms []string
	for index, part := range notation.Parts {
		extraction := fmt.Sprintf("({V})/%d", part.Multiplier)
		if index > 0 {
			extraction = fmt.Sprintf("(%s)%%%d", extraction, part.Range)
		}
		inline.New(u.checker, model.ValuePhrase, sentence).Words(names[index]+" part of").Value("V", kind).
			Define(u.kinds.Number, "("+extraction+")")
		token := "part" + strconv.Itoa(index)
		whole.Words(names[index]+" part").Value(token, u.kinds.Number)
		terms = append(terms, fmt.Sprintf("%d*({%s})", part.Multiplier, token))
	}
	whole.Define(kind, "("+strings.Join(terms, " + ")+")")
	return true
}

const longestPartName = 28

func (u *Units) readPartOptions(notation *model.Notation, index int, options lexer.Span) bool {
	part, where := notation.Parts[index], notation.Sentence.Span
	for _, option := range u.text.Split(options, lexer.Commas|lexer.And) {
		switch u.text.FoldedString(option) {
		case "optional":
			part.Optional = true
		case "preamble optional":
			part.Optional = true
			part.PreambleOptional = true
		case "without leading zeros":
			part.WithoutLeadingZeros = true
		default:
			u.text.Report(problems.BadLPPartOption, where,
				"A part can be 'optional', 'preamble optional' or 'without leading zeros', but not '%v'.", option)
			return false
		}
	}
	switch {
	case part.Optional && index == 0:
		u.text.Report(problems.LPFirstOptional, where, "The first part of a notation cannot be optional.")
	case part.Optional && slices.ContainsFunc(notation.Parts[:index],
		func(other *model.NotationPart) bool { return other.Optional }):
		u.text.Report(problems.LPMultipleOptional, where, "Only one part can be optional: those after it then are too.")
	default:
		return true
	}
	return false
}
