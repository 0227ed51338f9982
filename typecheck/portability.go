package typecheck

import (
	"slices"
	"strings"
	"unicode"

	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/readings"
)

// These look over the readings that were chosen, in a strict compilation, for what Inform reads but cannot compile.

// Inform's limits.
const (
	mostLocalsOnGlulx    = 256
	mostLocalsOnZMachine = 15
	// mostCaptured is for the temporary names, and mostNested the descriptions, in one search.
	mostCaptured = 8
	mostNested   = 10
)

func (c *Checker) noteLimitsOfValue(part model.Expression) {
	switch found := part.(type) {
	case *model.Call:
		c.noteLimitsOfCall(found)
	case *model.PropertyOf:
		owner, isObject := model.EntityOf[*model.Instance](found.Owner)
		property, isNamed := model.EntityOf[*model.Property](found.Property)
		if isObject && isNamed && owner.Kind.IsObject() && !slices.Contains(property.Owners, owner) &&
			!slices.ContainsFunc(property.OwnerKinds, owner.Kind.Within) && len(property.Owners)+len(property.OwnerKinds) > 0 {
			c.text.Lenient(leniencies.ForbiddenProperty, found.At)
		}
	}
}

func (c *Checker) noteLimitsOfCall(call *model.Call) {
	invocation := call.Choices[0]
	if phrase := invocation.Phrase; phrase.Sort == model.SayPhrase && phrase.Wording[0].Token == nil && phrase.Wording[0].Capital &&
		!inLibrary(phrase) && !c.text.Capitalised(call.At.Start) {
		c.text.Lenient(leniencies.CapitalInDefinition, call.At)
	}
	for _, argument := range invocation.Arguments {
		if description, ok := argument.Value.(*model.Description); ok && invocation.Phrase.Template.Empty() {
			if locals := localsIn(description.Holds); len(locals) > 0 {
				c.text.Lenient(leniencies.LocalInDescription, locals[0].At)
			}
		}
	}
	if template := invocation.Phrase.Template; !template.Empty() && strings.Contains(c.text.Raw(template.Start), "{-mark-event-used:") {
		if event := invocation.Arguments[0].Value; !IsConstant(event) {
			c.text.Lenient(leniencies.VariableAsEvent, event.Span())
		}
	}
}

func (c *Checker) noteLimitsOfCondition(part model.Proposition) {
	switch found := part.(type) {
	case *model.Call:
		c.noteLimitsOfCall(found)
	case *model.Relates:
		if found.Relation.Builtin == model.Equality && c.areUnlikeObjects(found.Left, found.Right) {
			c.text.Lenient(leniencies.UnlikeObjects, found.At)
		}
	case *model.Quantified:
		if len(localsIn(found)) > mostCaptured || count[*model.Quantified](found) > mostNested+1 {
			c.text.Lenient(leniencies.LongCondition, found.At)
		}
	case *model.GoingOn:
		if found.Parameter != nil && count[*model.Calling](found) > 0 {
			c.text.Lenient(leniencies.CalledInWhile, found.Parameter.At)
		}
	case *model.Historical:
		if pattern, ok := found.Of.(*model.ActionPattern); ok && found.Perfect && found.Repetition == nil && isComplexDeed(pattern) {
			c.text.Lenient(leniencies.ComplexPastAction, found.At)
		}
	}
}

func (e *Environment) areUnlikeObjects(left, right model.Expression) bool {
	_, leftSought := left.(*model.Bound)
	_, rightSought := right.(*model.Bound)
	one, other := left.Kind(), right.Kind()
	return !leftSought && !rightSought && one.IsObject() && other.IsObject() && !one.Within(other) && !other.Within(one)
}

// toleratesCalling checks what "(called ...)" follows, which in Inform must have a kind in it.
func (c *Checker) toleratesCalling(description *model.Description, span lexer.Span) bool {
	if !c.vetting.active {
		return true
	}
	_, named := description.Value.(*model.Named)
	return !c.isNounless(description) && !named && !isVariable(description.Value) || c.Tolerates(leniencies.CalledWithoutKind, span)
}

// isComplexDeed reports whether a past action needs more than Inform remembers: which actions were done to which objects.
func isComplexDeed(pattern *model.ActionPattern) bool {
	if noun := pattern.Noun; noun != nil && (noun.Value == nil || !noun.Value.Kind().IsObject()) {
		return true
	}
	return pattern.Second != nil || pattern.Place != nil || pattern.Presence != nil || len(pattern.Clauses) > 0
}

// localsIn gives the first mention of each local in a proposition.
func localsIn(holds model.Proposition) (locals []*model.LocalValue) {
	walker := logic.Walker{OnExpression: func(part model.Expression) {
		value, isLocal := part.(*model.LocalValue)
		if isLocal && !slices.ContainsFunc(locals, func(other *model.LocalValue) bool { return other.Local == value.Local }) {
			locals = append(locals, value)
		}
	}}
	walker.Proposition(holds)
	return locals
}

// count gives the number of parts of one type in a proposition.
func count[Part model.Proposition](holds model.Proposition) (found int) {
	walker := logic.Walker{OnProposition: func(part model.Proposition) {
		if _, ok := part.(Part); ok {
			found++
		}
	}}
	walker.Proposition(holds)
	return found
}

// noteNewLocal looks at a local that "let" or a loop is about to add to the scope.
func (c *Checker) noteNewLocal(local *model.Local) {
	if !c.text.Strict() {
		return
	}
	most := mostLocalsOnGlulx
	if c.Story.Settings.ZMachine {
		most = mostLocalsOnZMachine
	}
	// A loop over objects keeps the next one in a local too.
	if len(c.scope.Locals)+c.body.loops == most {
		c.text.Lenient(leniencies.ManyLocals, local.Name)
	}
	_, isRulebook := readings.First[*model.Rulebook](c.Lexicon.Entities(local.Name))
	if isRulebook && !c.text.Is(local.Name.Start-1, "let") && local.Kind.Form != kinds.Rulebook && !c.text.IsAny(local.Name.Start-1, "the", "with") ||
		c.text.Matches(local.Name, "pi/e") && !c.text.Capitalised(local.Name.Start) {
		c.text.Lenient(leniencies.LocalHidesName, local.Name)
	}
}

// noteCharacters looks at the words of a substitution. Inform turns unusual characters into substitutions of their own.
func (c *Checker) noteCharacters(span lexer.Span) {
	if !c.body.statement.Contains(span.Start) && strings.ContainsFunc(c.text.String(span), isExotic) {
		c.text.Lenient(leniencies.ExoticSubstitution, span)
	}
}

// isExotic reports whether a character is outside the Z-machine's usual set, which has the accented letters.
func isExotic(character rune) bool {
	return character > unicode.MaxASCII && (character > unicode.MaxLatin1 || !unicode.IsLetter(character)) && !strings.ContainsRune("«»£¡¿œŒ‘’“”–—", character)
}

func isVariable(value model.Expression) bool {
	switch value.(type) {
	case *model.VariableValue, *model.LocalValue:
		return true
	}
	return false
}

// toleratesNot checks what a leading "not" denies, which in Inform must be a phrase, an option or an action.
func (c *Checker) toleratesNot(span lexer.Span, denied model.Proposition) bool {
	switch denied.(type) {
	case *model.Call, *model.OptionSet, *model.ActionPattern:
		return true
	}
	return c.Tolerates(leniencies.NotBeforeSentence, span.Take(1))
}

// toleratesSubject checks the objects that a rule is about. Inform takes "a red" for the colour itself, and the "some"
// of "a some red box" for a count.
func (c *Checker) toleratesSubject(description *model.Description, span lexer.Span) bool {
	if description.Holds != nil && c.text.Has(span.Start, lexer.Article) && c.text.Is(span.Start+1, "some") {
		return c.Tolerates(leniencies.StrayArticle, span.Take(1))
	}
	_, isValue := readings.Find[*model.Instance](c.Lexicon, span)
	return !isValue || !c.isNounless(description) || c.Tolerates(leniencies.ValueAsNoun, span)
}
