package typecheck

import (
	"math"
	"strconv"
	"strings"

	"nib/english"
	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

const (
	minutesInHour  = 60
	hoursInHalfDay = 12
)

// addLiteral adds a value that is written out, and reports whether the span can be nothing else.
func (c *Checker) addLiteral(r *reading, span lexer.Span) bool {
	flags := c.text.Flags(span.Start)
	switch {
	case flags&lexer.QuotedText != 0:
		return c.addText(r, span)
	case c.text.Is(span.Start, "{") && c.text.Closing(span) == span.Last():
		r.offer(c.listLiteral(span))
		return true
	case span.Len() == 1 && c.addWord(r, span):
		return true
	case c.text.Is(span.Start, "unicode") && c.addCharacter(r, span):
		return true
	}
	if c.Story.Allows(features.NotationOverReal) && span.Len() == 1 && strings.Contains(c.text.Raw(span.Start), ".") &&
		!c.writtenInLibrary(span) {
		if unit := c.Hooks.UnitLiteral(span); unit != nil {
			r.add(unit)
			return true
		}
	}
	if c.addTime(r, span) || c.addReal(r, span) {
		return true
	}
	c.blamed = nil
	if unit := c.Hooks.UnitLiteral(span); unit != nil {
		r.add(unit)
		return true
	}
	r.fail(c.blamed)
	if span.Len() == 2 && c.text.Is(span.Start, "minus") {
		if number, ok := english.ParseCardinal(c.text.Folded(span.Last())); ok {
			r.offer(c.numberLiteral(-int64(number), span))
			return true
		}
	}
	return false
}

func (c *Checker) addWord(r *reading, span lexer.Span) bool {
	if number, ok := c.text.Integer(span.Start); ok {
		r.offer(c.numberLiteral(number, span))
		return true
	}
	switch word := c.text.Folded(span.Start); word {
	case "true":
		r.add(c.literal(c.kinds.TruthState, 1, span))
	case "false":
		r.add(c.literal(c.kinds.TruthState, 0, span))
	case "nothing":
		r.add(c.literal(c.kinds.Object, 0, span))
		return false
	default:
		number, ok := english.ParseCardinal(word)
		if !ok || c.LocalNamed(c.scope, span) != nil {
			return false
		}
		r.add(c.literal(c.kinds.Number, number, span))
	}
	return true
}

func isNothing(value model.Expression) bool {
	constant, ok := value.(*model.Literal)
	return ok && constant.Of.IsObject()
}

func (e *Environment) numberLiteral(number int64, span lexer.Span) (model.Expression, *Fault) {
	switch {
	case number < math.MinInt32 || number > math.MaxInt32:
		return nil, faultf(problems.LiteralOverflow, span, "'%v' is too large: numbers run from -2147483648 to 2147483647.", span)
	case e.Story.Settings.ZMachine && (number < math.MinInt16 || number > math.MaxInt16):
		return nil, faultf(problems.ZMachineOverflow, span,
			"'%v' is too large for the Z-machine, where numbers run from -32768 to 32767. Glulx allows far more.", span)
	}
	return e.literal(e.kinds.Number, int(number), span), nil
}

// character: "unicode" (number | name)
func (e *Environment) addCharacter(r *reading, span lexer.Span) bool {
	name := span.Drop(1)
	if code, ok := e.text.Integer(name.Start); ok && name.Len() == 1 {
		if code < 0 || code > math.MaxUint16 {
			r.fail(faultf(problems.UnicodeOutOfRange, span,
				"'%v' is not a character that a story can use: they run from 0 to 65535.", span))
		} else {
			r.add(e.literal(e.kinds.UnicodeCharacter, int(code), span))
		}
		return true
	}
	character, found := e.Lexicon.Character(name)
	if found {
		r.add(e.literal(e.kinds.UnicodeCharacter, int(character), span))
	}
	return found
}

// time: hour (":" minute)? ("am" | "pm") | "minus"? (number "hours")? (number "minutes")?
func (e *Environment) addTime(r *reading, span lexer.Span) bool {
	if e.Story.Settings.Basic || span.Len() < 2 || span.Len() > 5 {
		return false
	}
	var minutes int
	var ok bool
	switch e.text.Folded(span.Last()) {
	case "am", "pm":
		minutes, ok = e.clockTime(span)
	case "hour", "hours", "minute", "minutes":
		rest, negative := e.text.CutPrefix(span, "minus")
		if minutes, ok = e.elapsedTime(rest); negative {
			minutes = -minutes
		}
	}
	if ok {
		r.add(e.literal(e.kinds.Time, minutes, span))
	}
	return ok
}

func (e *Environment) clockTime(span lexer.Span) (int, bool) {
	hourDigits, minuteDigits, divided := strings.Cut(e.text.Folded(span.Start), ":")
	hour, ok := english.ParseCardinal(hourDigits)
	if span.Len() != 2 || !ok || hour < 0 || hour > hoursInHalfDay {
		return 0, false
	}
	minute := 0
	if divided {
		if minute, ok = english.ParseCardinal(minuteDigits); !ok || len(minuteDigits) != 2 || minute < 0 ||
			minute >= minutesInHour {
			return 0, false
		}
	}
	hour %= hoursInHalfDay
	if e.text.Is(span.Last(), "pm") {
		hour += hoursInHalfDay
	}
	return hour*minutesInHour + minute, true
}

func (e *Environment) elapsedTime(span lexer.Span) (int, bool) {
	count, ok := english.ParseCardinal(e.text.Folded(span.Start))
	switch {
	case !ok || span.Len()%2 != 0:
		return 0, false
	case span.Len() == 2 && e.text.IsAny(span.Last(), "minute", "minutes"):
		return count, true
	case !e.text.IsAny(span.Start+1, "hour", "hours"):
		return 0, false
	case span.Len() == 2:
		return count * minutesInHour, true
	}
	minutes, ok := e.elapsedTime(span.Drop(2))
	return count*minutesInHour + minutes, ok && minutes < minutesInHour
}

// real: decimal (("x" | "×") "10^" exponent)? | "pi" | "e" | ("plus" | "minus") "infinity"
func (c *Checker) addReal(r *reading, span lexer.Span) bool {
	add := func(value float64) { r.add(&model.Literal{Typed: typed(c.kinds.Real, span), Real: value}) }
	if c.text.Has(span.Start, lexer.HasDigit) {
		return c.addDecimal(r, span, add)
	}
	switch word := c.text.Folded(span.Start); {
	case span.Len() == 2 && word == "plus" && c.text.Is(span.Last(), "infinity"):
		add(math.Inf(1))
	case span.Len() == 2 && word == "minus" && c.text.Is(span.Last(), "infinity"):
		add(math.Inf(-1))
	case span.Len() != 1 || word != "pi" && word != "e" || c.LocalNamed(c.scope, span) != nil:
	case word == "pi":
		add(math.Pi)
	case !c.text.Capitalised(span.Start):
		add(math.E)
	}
	// These are names as well, which an author may have given to something else.
	return false
}

func (c *Checker) addDecimal(r *reading, span lexer.Span, add func(float64)) bool {
	if span.Len() > 4 {
		return false
	}

	spelling := c.text.FoldedString(span)
	if span.Len() > 1 || strings.Contains(spelling, "^") {
		if !strings.Contains(spelling, "^") {
			return false
		}
		spelling = strings.NewReplacer("×", "x", " ", "").Replace(spelling)
	}
	mantissa, exponent, scaled := strings.Cut(spelling, "x10^")
	engineering := false
	if !scaled {
		mantissa, exponent, engineering = strings.Cut(spelling, "e")
	}
	if strings.Trim(mantissa, "+-.0123456789") != "" || !scaled && !engineering && !strings.Contains(mantissa, ".") {
		return false
	}
	if scaled || engineering {
		mantissa += "e" + exponent
	}
	value, err := strconv.ParseFloat(mantissa, 64)
	switch {
	case err != nil && !math.IsInf(value, 0):
		return false
	case engineering && !c.Story.Uses("engineering notation"):
		r.fail(faultf(problems.WantonEngineering, span,
			"'%v' is in engineering notation. Write it in the style of 1.5 x 10^6, or add 'Use engineering notation.'", span))
		return false
	}
	add(value)
	return !c.hasUnitLike(span)
}

// hasUnitLike reports whether a declared notation, such as "1.99", also reads the span.
func (c *Checker) hasUnitLike(span lexer.Span) bool {
	return c.Hooks.UnitLiteral != nil && c.Hooks.UnitLiteral(span) != nil
}

// list: "{" (constant ("," constant)*)? "}"
func (c *Checker) listLiteral(span lexer.Span) (model.Expression, *Fault) {
	list := &model.List{}
	var entryKind *kinds.Kind
	inside := span.Drop(1).DropLast(1)
	for more := !inside.Empty(); more; {
		var item lexer.Span
		item, inside, more = c.text.Cut(inside, ",")
		// A long list is not an ambiguous one.
		c.work -= effort(item)
		entry, fault := c.listLiteralEntry(item, span, entryKind)
		if entry == nil {
			return nil, fault
		}
		joined := c.kinds.Join(entryKind, entry.Kind())
		if joined.Is(kinds.Protocol) {
			return nil, faultf(problems.IncompatibleConstantListEntry, item,
				"'%v' is %v, but the earlier entries of this list are %s.", item, aKind{entry.Kind()}, entryKind.PluralString())
		}
		entryKind = joined
		list.Entries = append(list.Entries, entry)
	}
	list.Typed = typed(c.kinds.ListOf(c.orValue(entryKind)), span)
	return c.retyped(list, list.Of), nil
}

func (c *Checker) listLiteralEntry(item, list lexer.Span, kindSoFar *kinds.Kind) (model.Expression, *Fault) {
	// The entries so far settle which of several meanings a name has.
	if kindSoFar != nil && !kindSoFar.Is(kinds.List) {
		if entry, _ := c.constant(item, c.kinds.Weaken(kindSoFar)); entry != nil {
			return entry, nil
		}
	}
	entry, _ := c.constant(item, nil)
	if entry != nil {
		return resolved(entry), nil
	}
	switch values := c.valuesOf(item).values; {
	case len(values) > 0 && c.Story.Allows(features.VariableInList):
		return values[0], nil
	case len(values) > 0:
		return nil, faultf(problems.NonconstantConstantListEntry, item,
			"'%v' is not a constant, and only constants can be written in braces. Use 'add' to put it in the list.", item)
	}
	return nil, faultf(problems.BadConstantListEntry, list,
		"This list has the entry '%v', which is not a value that I know. Each comma needs a space after it.", item)
}

// resolved replaces a named constant by its value.
func resolved(value model.Expression) model.Expression {
	if named, ok := value.(*model.VariableValue); ok && named.Variable.Constant && named.Variable.Initial != nil {
		return named.Variable.Initial
	}
	return value
}

// retyped copies a written list at another kind, turning whole numbers into real ones if need be.
func (e *Environment) retyped(list *model.List, kind *kinds.Kind) *model.List {
	changed := &model.List{Typed: typed(kind, list.At), Entries: make([]model.Expression, len(list.Entries))}
	for index, entry := range list.Entries {
		switch written := entry.(type) {
		case *model.List:
			if kind.Terms[0].Is(kinds.List) {
				entry = e.retyped(written, kind.Terms[0])
			}
		case *model.Literal:
			entry = e.castLiteral(written, kind.Terms[0])
		}
		changed.Entries[index] = entry
	}
	return changed
}

func (e *Environment) castLiteral(written *model.Literal, wanted *kinds.Kind) *model.Literal {
	if written.Of == e.kinds.Number && wanted == e.kinds.Real {
		return &model.Literal{Typed: typed(wanted, written.At), Real: float64(written.Value)}
	}
	return written
}
