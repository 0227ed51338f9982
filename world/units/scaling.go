package units

import (
	"math"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// scale works out how many stored units there are to one of a notation's.
func (u *Units) scale(notation *model.Notation, spec specification) bool {
	kind, where := spec.kind, spec.sentence.Span
	earlier := u.story.Facts(kind).Notations
	factor, valid := u.readFactor(spec)
	switch {
	case !valid:
		return false
	case len(earlier) == 0 && !spec.up.Union(spec.down).Union(spec.equivalent).Empty():
		u.text.Report(problems.LPCantScaleYet, where,
			"This is the first notation for %s, so there is nothing yet to scale it from.", kind)
		return false
	case !spec.at.Empty() && (len(earlier) > 0 || kind.IsReal()):
		u.text.Report(problems.LPCantScaleTwice, where,
			"'Scaled at' is only for the first notation of a kind, and not one that uses real numbers.")
		return false
	case len(earlier) == 0:
		notation.Scale = factor
	case !spec.equivalent.Empty():
		notation.Equivalent = true
		if notation.Scale, valid = u.readAmount(spec.equivalent, kind); !valid || notation.Scale <= 0 {
			u.text.Report(problems.BadLPEquivalent, where, "'%v' is not a positive amount of %s.", spec.equivalent, kind)
			return false
		}
	case spec.down.Empty():
		notation.Scale = earlier[0].Scale * factor
	default:
		if !kind.IsReal() {
			refine(earlier, factor/float64(greatestCommonDivisor(int(earlier[0].Scale), int(factor))))
		}
		notation.Scale = earlier[0].Scale / factor
	}
	if len(earlier) == 0 {
		kind.Scale = int(notation.Scale)
	} else {
		kind.Scale = int(earlier[0].Scale)
	}
	if spec.offset.Empty() {
		return true
	}
	if notation.Offset, valid = u.readAmount(spec.offset, kind); !valid {
		u.text.Report(problems.BadLPOffset, where, "'%v' is not an amount of %s.", spec.offset, kind)
	}
	return valid
}

func refine(notations []*model.Notation, factor float64) {
	for _, notation := range notations {
		notation.Scale *= factor
		notation.Offset *= factor
	}
}

func greatestCommonDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (u *Units) readFactor(spec specification) (float64, bool) {
	words := spec.up.Union(spec.down).Union(spec.at)
	if words.Empty() {
		return 1, true
	}
	factor, rest, found := cutReal(u.text.FoldedString(words))
	switch {
	case found && factor <= 0:
		u.text.Report(problems.LPNonpositiveScaling, spec.sentence.Span, "A notation is scaled by a positive number, and not by '%v'.", words)
	case !found || rest != "":
		u.text.Report(problems.LPBadScaling, spec.sentence.Span,
			"A notation is scaled once, by a positive number, and not by '%v'.", words)
	case factor != math.Trunc(factor) && !spec.kind.IsReal():
		u.text.Report(problems.LPNeedsReal, spec.sentence.Span,
			"'%v' is not whole, but %s is stored as a whole number.", words, spec.kind)
	case factor > u.largest() && !spec.kind.IsReal():
		u.text.Report(problems.LPBadScaling, spec.sentence.Span, "'%v' is too large a scale for whole numbers.", words)
	default:
		return factor, true
	}
	return 0, false
}

func (u *Units) readAmount(span lexer.Span, kind *kinds.Kind) (float64, bool) {
	literal := u.Literal(span)
	switch {
	case literal == nil || literal.Of != kind:
		return 0, false
	case kind.IsReal():
		return literal.Real, true
	}
	return float64(literal.Value), true
}

func (u *Units) largest() float64 {
	if u.story.Settings.ZMachine {
		return math.MaxInt16
	}
	return math.MaxInt32
}
