package typecheck

import (
	"nib/english"
	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// tested is the one condition that a span is read as.
type tested struct {
	holds model.Proposition
	fault *Fault
}

// condition: pure condition | description
func (c *Checker) condition(span lexer.Span) (holds model.Proposition, fault *Fault) {
	if c.vets() {
		c.Vet(func() bool {
			if c.body.active && c.body.statement.Contains(span.Start) {
				c.notePlace(span, startOfToken)
			}
			holds, fault = c.condition(span)
			return holds != nil
		})
		return holds, fault
	}
	holds, fault = c.pureCondition(span)
	if holds != nil {
		return holds, nil
	}
	holds, failure := c.verbless(c.text.StripBrackets(span))
	if holds != nil {
		return holds, nil
	}
	return nil, first(fault, failure)
}

// pure condition: "(" pure condition ")" | compound | pure condition repetition
// | option | phrase | action | sentence | "not" pure condition
func (c *Checker) pureCondition(span lexer.Span) (model.Proposition, *Fault) {
	span = c.text.StripBrackets(span)
	if span.Empty() {
		return nil, nil
	}
	if known := c.conditions.get(span); known != nil {
		return known.holds, known.fault
	}
	if fault := c.overworked(span); fault != nil {
		return nil, fault
	}
	var result tested
	for _, read := range [...]func(*Checker, lexer.Span) (model.Proposition, *Fault){
		(*Checker).compound, (*Checker).repeated, (*Checker).option, (*Checker).decidedByPhrase,
		(*Checker).actionCondition, (*Checker).testedSentence, (*Checker).negation,
	} {
		holds, fault := read(c, span)
		if holds != nil {
			result = tested{holds: holds}
			break
		}
		result.fault = first(result.fault, fault)
		if fault != nil && fault.rank() == conclusive {
			// The ending would otherwise be read as part of the action.
			break
		}
	}
	c.conditions.set(span, result)
	return result.holds, result.fault
}

// compound: condition ","? ("and" | "or") condition
//
// "And" binds more loosely than "or", and each more loosely with a comma than without.
func (c *Checker) compound(span lexer.Span) (model.Proposition, *Fault) {
	if c.text.Find(span, "and", "or") == lexer.NotFound {
		return nil, nil
	}
	var fault, partial *Fault
	for _, divider := range [...]struct {
		word  string
		comma bool
	}{{"and", true}, {"and", false}, {"or", true}, {"or", false}} {
		for index := c.text.Find(span, divider.word); index != lexer.NotFound; index = c.text.Find(span.After(index), divider.word) {
			if c.text.Is(index-1, ",") != divider.comma {
				continue
			}
			before, _ := c.text.CutSuffix(span.Before(index), ",")
			left, leftFault := c.pureCondition(before)
			if left == nil {
				fault = first(fault, leftFault)
				if right, _ := c.pureCondition(span.After(index)); right != nil && !before.Empty() {
					partial = first(partial, c.failedPart(before))
				}
				continue
			}
			c.settleCondition(left)
			right, rightFault := c.pureCondition(span.After(index))
			if right == nil && divider.word == "or" && c.Story.Allows(features.AlternativeValues) {
				right = c.sharingSubject(before, span.After(index))
			}
			switch {
			case right == nil:
				fault = first(fault, rightFault)
				partial = first(partial, c.failedPart(span.From(min(index+1, span.Last()))))
			case divider.word == "and":
				return logic.OrTrue(logic.Conjoin(left, right)), nil
			default:
				return logic.Disjoin(left, right), nil
			}
		}
	}
	return nil, first(fault, partial)
}

// sharingSubject reads the "Yard" of "the place is the Hall or Yard" as a condition about the same subject, or gives nil.
func (c *Checker) sharingSubject(left, right lexer.Span) model.Proposition {
	subject, value, found := c.text.Cut(left, "is")
	if !found || right.Empty() || c.text.Is(value.Start, "not") {
		return nil
	}
	holds, _ := c.pureCondition(c.text.Splice(left.Take(subject.Len()+1), right))
	return holds
}

func (c *Checker) failedPart(part lexer.Span) *Fault {
	return faultf(problems.CompoundConditionFailed, part,
		"Each side of 'and' or 'or' must be a whole condition, as in 'X is 1 or X is 2', but I do not understand '%v' as one.%v",
		part, hint{c, part})
}

func (c *Checker) option(span lexer.Span) (model.Proposition, *Fault) {
	if phrase := c.scope.Phrase; phrase != nil {
		if value := c.optionValue(phrase, span); value != 0 {
			return &model.OptionSet{Option: value}, nil
		}
	}
	return nil, nil
}

func (c *Checker) decidedByPhrase(span lexer.Span) (model.Proposition, *Fault) {
	calls, fault := c.calls(model.ConditionPhrase, span)
	if len(calls) == 0 {
		return nil, fault
	}
	if c.text.Is(span.Start, "there") && !inLibrary(calls[0].Choices[0].Phrase) {
		// A phrase that begins "there is" gives way to a sentence.
		if holds, _ := c.sentence(span, false); holds != nil {
			return holds, nil
		}
	}
	return calls[0], nil
}

func (c *Checker) actionCondition(span lexer.Span) (model.Proposition, *Fault) {
	if len(c.Story.Actions) == 0 {
		return nil, nil
	}
	c.blamed = nil
	if holds := c.Hooks.ActionCondition(c.scope, span); holds != nil {
		return holds, nil
	}
	return nil, c.blamed
}

func (c *Checker) negation(span lexer.Span) (model.Proposition, *Fault) {
	positive, negated := c.text.CutPrefix(span, "not")
	if !negated && c.text.Is(span.Start, "there") {
		// "There is not a price entry" is the opposite of a phrase that begins "there is".
		if rest, found := c.text.CutPrefix(span, "there is not"); found {
			positive, negated = c.text.Splice(span.Take(2), rest), true
		}
	}
	if !negated {
		return nil, nil
	}
	holds, fault := c.pureCondition(positive)
	if holds == nil || !c.toleratesNot(span, holds) {
		return nil, fault
	}
	return logic.Negate(holds), nil
}

func (c *Checker) testedSentence(span lexer.Span) (model.Proposition, *Fault) {
	return c.sentence(span, false)
}

// sentence: (noun phrase | "there") verb noun phrase
func (c *Checker) sentence(span lexer.Span, asserting bool) (model.Proposition, *Fault) {
	var fault *Fault
	var room [4]readings.VerbUse
	for index := range c.text.Outside(span) {
		if index == span.Start {
			continue
		}
		for _, use := range c.Lexicon.VerbsAt(room[:0], span.From(index)) {
			parts := clause{use: use, object: span.From(use.Words.End), whole: span, asserting: asserting, main: true}
			if parts.object.Empty() || c.text.UnexpectedlyUpper(index) || !c.toleratesPreposition(use) {
				continue
			}
			holds, failure := c.mainClause(span.Before(index), parts)
			if holds != nil {
				return holds, nil
			}
			fault = first(fault, failure)
		}
	}
	return nil, fault
}

func (c *Checker) mainClause(subject lexer.Span, parts clause) (holds model.Proposition, fault *Fault) {
	if fault = c.specificCalling(subject); fault != nil {
		return nil, fault
	}
	if c.text.Says(subject, "there") && parts.use.Copular {
		holds, fault = c.existence(parts)
	} else if subjects := c.termsOf(subject, parts.asserting); len(subjects.values) > 0 {
		holds, fault = c.predicate(subjects.values, parts)
	} else if subjects.fault != nil && c.valuesOf(parts.object).understood() {
		fault = subjects.fault
	}
	tense := parts.use.Tense
	if holds == nil || tense == english.Present {
		return holds, fault
	}
	return c.historical(&model.Historical{
		Of:      holds,
		Past:    tense == english.Past || tense == english.PastPerfect,
		Perfect: tense == english.Perfect || tense == english.PastPerfect,
		At:      parts.whole,
	}, parts.use.Negated)
}

// specificCalling refuses "the gem (called the prize)", which gives a second name to what has one.
func (c *Checker) specificCalling(subject lexer.Span) *Fault {
	before, _, called := c.cutCalling(subject)
	if !called || c.Story.Allows(features.CalledOnName) {
		return nil
	}
	if values := c.valuesOf(before).values; len(values) > 0 {
		if _, named := model.EntityOf[*model.Instance](values[0]); named {
			return faultf(problems.SpecificCalling, subject,
				"'%v' is one particular thing, so it needs no other name. Leave out '(called ...)'.", before)
		}
	}
	return nil
}

// existence reads what follows "there is". Inform passes over a "not" there, so "there is no" is the only denial.
func (c *Checker) existence(parts clause) (model.Proposition, *Fault) {
	r := c.particularised(c.valuesOf(parts.object), parts.object)
	for _, value := range r.values {
		description, ok := value.(*model.Description)
		if !ok || c.isNounless(description) {
			continue
		}
		holds, fault := c.quantify(description, parts.whole, func(model.Expression) (model.Proposition, *Fault) {
			return &model.And{}, nil
		})
		// What is counted is the values that fit the description.
		if counted, ok := holds.(*model.Quantified); ok {
			counted.Domain, counted.Body = nil, counted.Domain
		}
		return holds, fault
	}
	for _, value := range r.values {
		if _, named := value.(*model.Named); value.Kind().IsObject() && (named || c.Tolerates(leniencies.ExistenceOfValue, parts.object)) {
			return &model.IsKind{Term: value, Of: typed(c.kinds.Object, parts.object)}, nil
		}
	}
	return nil, r.fault
}
