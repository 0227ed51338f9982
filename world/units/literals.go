package units

import (
	"math"
	"strconv"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
)

const (
	numberMark = "\x00"
	// mostCharacters bounds the length of a notation.
	mostCharacters = 100
	// exponentWords is the room taken by "x 10^3".
	exponentWords = 2
)

func isDigit(character byte) bool {
	return character >= '0' && character <= '9'
}

func cutDigits(spelling string) (digits, rest string) {
	end := 0
	for end < len(spelling) && isDigit(spelling[end]) {
		end++
	}
	return spelling[:end], spelling[end:]
}

// cutReal reads a number such as "-2", "0.45", "1.2 x 10^-3" or "1.2e-3" from the start of some characters.
func cutReal(spelling string) (value float64, rest string, found bool) {
	digits, rest := cutDigits(strings.TrimPrefix(spelling, "-"))
	if digits == "" {
		return 0, spelling, false
	}
	if len(rest) > 1 && rest[0] == '.' && isDigit(rest[1]) {
		_, rest = cutDigits(rest[1:])
	}
	number := spelling[:len(spelling)-len(rest)]
	for _, introduction := range []string{" x 10^", "x10^", " \u00d7 10^", "\u00d710^", "e+", "e"} {
		exponent, introduced := strings.CutPrefix(rest, introduction)
		if digits, after := cutDigits(strings.TrimPrefix(exponent, "-")); introduced && digits != "" {
			number += "e" + exponent[:len(exponent)-len(after)]
			rest = after
			break
		}
	}
	value, err := strconv.ParseFloat(number, 64)
	return value, rest, err == nil
}

// readExample cuts an example into tokens. A first number that ends ".0" asks for real arithmetic.
func (u *Units) readExample(notation *model.Notation, example lexer.Span) (floating, valid bool) {
	where := notation.Sentence.Span
	for index := example.Start; index < example.End; index++ {
		rest := u.text.Raw(index)
		if u.text.Has(index, lexer.QuotedText) {
			rest = u.text.Quoted(index)
		}
		for newWord := true; rest != ""; newWord = false {
			token := model.NotationToken{NewWord: newWord}
			first := len(notation.Parts) == 0
			if first && len(rest) > 1 && rest[0] == '-' && isDigit(rest[1]) {
				notation.Signed = true
				rest = rest[1:]
			}
			var digits string
			if digits, rest = cutDigits(rest); digits == "" {
				token.Text, rest = cutFixed(rest, first)
			} else if largest, err := strconv.Atoi(digits); err != nil || largest >= math.MaxInt32 || !first && float64(largest) >= u.largest() {
				// The first part is only an example, and takes no room.
				u.text.Report(problems.LPElementTooLarge, where, "%s is too large a number to be part of a notation.", digits)
				return false, false
			} else {
				token.Part = &model.NotationPart{Range: largest + 1}
				notation.Parts = append(notation.Parts, token.Part)
				if after, found := strings.CutPrefix(rest, ".0"); found && first && (after == "" || !isDigit(after[0])) {
					floating = true
					rest = after
				}
			}
			notation.Tokens = append(notation.Tokens, token)
		}
	}
	return floating, u.setMultipliers(notation, example, floating)
}

// cutFixed takes the characters before the next number, whose minus sign is its own if it is the first.
func cutFixed(spelling string, first bool) (fixed, rest string) {
	end := strings.IndexAny(spelling, "0123456789")
	if end < 0 {
		return spelling, ""
	}
	if first && end > 1 && spelling[end-1] == '-' {
		end--
	}
	return spelling[:end], spelling[end:]
}

func (u *Units) setMultipliers(notation *model.Notation, example lexer.Span, floating bool) bool {
	where := notation.Sentence.Span
	multiplier := 1
	for index := len(notation.Parts) - 1; index >= 0; index-- {
		if float64(multiplier) > u.largest() {
			u.text.Report(problems.LPElementTooLarge, where,
				"The parts of '%v' have too many values to be stored in one number.", example)
			return false
		}
		notation.Parts[index].Multiplier = multiplier
		multiplier *= notation.Parts[index].Range
	}
	switch {
	case len(notation.Parts) == 0:
		u.text.Report(problems.LPWithoutElement, where, "A notation needs a number in it, as in '10kg', but '%v' has none.", example)
	case len(u.text.String(example)) > mostCharacters:
		u.text.Report(problems.LPTooComplicated, where, "A notation can have at most %d characters.", mostCharacters)
	case len(notation.Parts) > 1 && (floating || notation.Kind.IsReal()):
		u.text.Report(problems.LPRealWithParts, where, "A notation that uses real numbers can have only one number in it.")
	default:
		return true
	}
	return false
}

// shapeOf reduces each run of digits, with the points, signs and exponents that may join them, to one mark.
// It is only a filter: notations with one shape are told apart by matching.
func shapeOf(spelling string) string {
	var shape strings.Builder
	marked := false
	for spelling != "" {
		_, rest, found := cutReal(spelling)
		switch {
		case found && !marked:
			shape.WriteString(numberMark)
		case !found:
			shape.WriteByte(spelling[0])
			rest = spelling[1:]
		}
		marked = found || marked && spelling[0] == '.'
		spelling = rest
	}
	return strings.ReplaceAll(shape.String(), ".", "")
}

// shapesOf gives the shape of a whole notation, and then those of its shortenings.
func shapesOf(notation *model.Notation) []string {
	shapes := []string{""}
	var spelling string
	for index, token := range notation.Tokens {
		if notation.MayEndBefore(index) {
			shapes = append(shapes, shapeOf(spelling))
		}
		if token.NewWord && index > 0 {
			spelling += " "
		}
		if token.Part != nil {
			spelling += "1"
		}
		spelling += strings.ToLower(token.Text)
	}
	shapes[0] = shapeOf(spelling)
	return shapes
}

// Literal reads a value in one of the notations, or returns nil.
func (u *Units) Literal(span lexer.Span) *model.Literal {
	if u.longest == 0 || span.Len() > u.longest+exponentWords ||
		u.text.SpanFlags(span)&(lexer.HasDigit|lexer.QuotedText) != lexer.HasDigit {
		return nil
	}
	spelling := u.text.FoldedString(span)
	candidates := u.byShape[shapeOf(spelling)]
	// "1mm" and "1Mm" may both be declared, so a match in the same case comes first.
	if len(candidates) > 1 {
		written := u.text.String(span)
		for _, notation := range candidates {
			if _, matches := match(notation, written, func(fixed string) string { return fixed }); matches {
				candidates = append([]*model.Notation{notation}, candidates...)
				break
			}
		}
	}
	for _, notation := range candidates {
		if parts, matches := match(notation, spelling, strings.ToLower); matches {
			if literal := u.evaluate(notation, parts, span); literal != nil {
				return literal
			}
		}
	}
	return nil
}

// match returns the numbers that some characters give for the parts of a notation.
func match(notation *model.Notation, spelling string, fold func(string) string) (parts []float64, matches bool) {
	fractional := len(notation.Parts) == 1 && (notation.Kind.IsReal() || notation.Scale > 1)
	for index, token := range notation.Tokens {
		if spelling == "" {
			return parts, notation.MayEndBefore(index)
		}
		found := true
		if token.NewWord && index > 0 {
			spelling, found = strings.CutPrefix(spelling, " ")
		}
		if !found {
			return nil, false
		}
		var value float64
		switch {
		case token.Part == nil:
			spelling, found = strings.CutPrefix(spelling, fold(token.Text))
		case fractional:
			value, spelling, found = cutReal(spelling)
		default:
			value, spelling, found = cutWhole(spelling)
		}
		if !found {
			return nil, false
		}
		if token.Part != nil {
			parts = append(parts, value)
		}
	}
	return parts, spelling == ""
}

func cutWhole(spelling string) (value float64, rest string, found bool) {
	_, rest = cutDigits(strings.TrimPrefix(spelling, "-"))
	value, err := strconv.ParseFloat(spelling[:len(spelling)-len(rest)], 64)
	return value, rest, err == nil
}

func (u *Units) evaluate(notation *model.Notation, parts []float64, span lexer.Span) *model.Literal {
	total := 0.0
	for index, value := range parts {
		part := notation.Parts[index]
		if index > 0 && math.Signbit(value) {
			u.checker.Blame(problems.NegationInternal, span, "Only the first number in '%v' can have a minus sign.", span)
			return nil
		}
		if index > 0 && value >= float64(part.Range) {
			u.checker.Blame(problems.ElementOverflow, span,
				"'%v' is out of range: that part of %s can be at most %d.", span, notation.Kind, part.Range-1)
			return nil
		}
		total += math.Abs(value) * float64(part.Multiplier)
	}
	total = math.Copysign(total, parts[0])*notation.Scale + notation.Offset
	literal := &model.Literal{Typed: model.Typed{Of: notation.Kind, At: span}}
	const roundingError = 1e-6
	switch whole := math.Round(total); {
	case notation.Kind.IsReal():
		literal.Real = total
	case math.Signbit(parts[0]) && !notation.Signed && len(parts) > 1:
		u.checker.Blame(problems.NegationForbidden, span,
			"'%v' is negative, but the notation for %s had no minus sign.", span, notation.Kind)
		return nil
	case math.Abs(whole) > u.largest():
		u.checker.Blame(problems.LiteralOverflow, span, "'%v' is too large to be stored.", span)
		return nil
	case math.Abs(whole-total) > roundingError && !notation.Equivalent:
		u.checker.Blame(problems.LPTooLittleAccuracy, span, "'%v' is finer than %s can be stored.", span, notation.Kind)
		return nil
	default:
		literal.Value = int32(whole)
	}
	return literal
}
