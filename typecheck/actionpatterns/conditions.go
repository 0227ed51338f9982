package actionpatterns

import (
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// Condition reads a condition about actions, or gives nil.
//
// condition: "we are"? "not"? pattern | actor "not" "trying" pattern | ("we have" | actor "has") "not"? past pattern
func (r *Reader) Condition(scope *model.Scope, span lexer.Span) model.Proposition {
	if r.firstName(span, r.present) == lexer.NotFound && r.firstName(span, r.past) == lexer.NotFound {
		return nil
	}
	defer r.checker.Begin(scope)()
	a := r.begin(scope)
	if holds := a.pastCondition(span); holds != nil {
		return holds
	}
	holds := a.presentCondition(span)
	// The words may well be another sort of condition, whose own fault would be the more helpful.
	if holds == nil && (r.text.Is(span.Start, "we") || r.startsName(span.Start, r.present)) {
		a.explain()
	}
	return holds
}

func (a *attempt) presentCondition(span lexer.Span) model.Proposition {
	text := a.text
	words, _ := text.CutPrefix(span, "we are")
	words, negated := text.CutPrefix(words, "not")
	if not := text.Find(words, "not"); !negated && not != lexer.NotFound &&
		(text.Is(not+1, "trying") || text.Says(words.Before(not), "an actor")) {
		words, negated = text.Splice(words.Before(not), words.After(not)), true
	}
	if words.Empty() {
		return nil
	}
	mark := a.mark()
	pattern := a.conditioned(words)
	if pattern == nil {
		return nil
	}
	if !a.admitsActor(pattern, span) {
		a.undo(mark)
		return nil
	}
	pattern.At = words
	return negate(pattern, negated)
}

// admitsActor checks the actor in a condition, where Inform needs "trying" after it and no "we are" before it.
// Without "trying", words such as "the player wearing the hat" are a description if they can be.
func (a *attempt) admitsActor(pattern *model.ActionPattern, span lexer.Span) bool {
	switch {
	case pattern.ActorSort == model.AskedActor || pattern.Actor == nil && pattern.ActorSort != model.AnyActor:
		return true
	case a.text.HasPrefix(span, "we are"):
		return a.checker.Tolerates(leniencies.ActorInCondition, span.Take(2))
	case pattern.Actor == nil || a.text.Find(span, "trying") != lexer.NotFound:
		return true
	}
	return a.checker.TryDescription(a.scope, span, a.story.Kinds.Object) == nil && a.checker.Tolerates(leniencies.ActorInCondition, span)
}

func (a *attempt) pastCondition(span lexer.Span) model.Proposition {
	text := a.text
	who, what, found := text.Cut(span, "have", "has")
	if !found || who.Empty() {
		return nil
	}
	what, negated := text.CutPrefix(what, "not")
	mark := a.mark()
	pattern := a.pastPattern(who, what)
	a.names = a.present
	if pattern == nil {
		return nil
	}
	if a.mark() > mark {
		a.undo(mark)
		a.reason = reason{problems.PastActionCalled, span, "'%v' is about the past, so it cannot use 'called': " +
			"only the fact of an action is remembered, and not what was involved."}
		return nil
	}
	pattern.At = span
	return negate(&model.Historical{Of: pattern, Perfect: true, At: span}, negated)
}

func (a *attempt) pastPattern(who, what lexer.Span) *model.ActionPattern {
	text := a.text
	if match, ok := text.Match(what, "asked ... to try ..."); ok && text.Says(who, "we") {
		return a.withActor(model.AskedActor, match[0], match[1])
	}
	what, tried := text.CutPrefix(what, "tried")
	if !tried {
		a.names = a.past
	}
	switch {
	case what.Empty():
		return nil
	case text.Says(who, "we"):
		return a.conditioned(what)
	case text.Says(who, "an actor"):
		return a.withSort(model.AnyActor, a.conditioned(what))
	case tried:
		return a.withActor(model.OtherActor, who, what)
	}
	return nil
}

func negate(holds model.Proposition, negated bool) model.Proposition {
	if negated {
		return &model.Not{Of: holds}
	}
	return holds
}

// Context reads the "when" or "while" clause of a rule, whose alternatives may be activities as well as conditions.
// It gives nil if it cannot. A leading "not" covers all of them: "not taking or dropping" is neither.
//
// context: "not"? alternative (("," | "or" | ", or") context)?
func (r *Reader) Context(scope *model.Scope, span lexer.Span) (holds model.Proposition) {
	if r.checker.Vets() {
		r.checker.Vet(func() bool { holds = r.context(scope, span); return holds != nil })
		return holds
	}
	holds = r.context(scope, span)
	// After an action, Inform takes a leading "not" only before activities.
	if denial, denied := holds.(*model.Not); denied && r.checker.Vetting() && r.text.Is(span.Start, "not") {
		switch denial.Of.(type) {
		case *model.GoingOn, *model.Or:
		default:
			if !r.checker.Tolerates(leniencies.NotBeforeSentence, span.Take(1)) {
				return nil
			}
		}
	}
	return holds
}

func (r *Reader) context(scope *model.Scope, span lexer.Span) model.Proposition {
	defer r.checker.Begin(scope)()
	a := r.begin(scope)
	words, negated := r.text.CutPrefix(span, "not")
	if activity, found := readings.Find[*model.Activity](r.lexicon, words); found {
		// Its name may hold "or".
		return negate(&model.GoingOn{Activity: activity}, negated)
	}
	switch parts := a.alternatives(words); len(parts) {
	case 0:
		return r.checker.TryCondition(a.scope, span)
	case 1:
		return negate(parts[0], negated)
	default:
		return negate(&model.Or{Parts: parts}, negated)
	}
}

func (a *attempt) alternatives(span lexer.Span) []model.Proposition {
	text, mark := a.text, a.mark()
	for at := range text.Outside(span.Drop(1).DropLast(1)) {
		if !text.IsAny(at, ",", "or") || text.Is(at+1, "and") {
			continue
		}
		first := a.alternative(span.Before(at))
		if first == nil {
			continue
		}
		rest, _ := text.CutPrefix(span.After(at), "or")
		if others := a.alternatives(rest); others != nil {
			return append([]model.Proposition{first}, others...)
		}
		a.undo(mark)
		break
	}
	if only := a.alternative(span); only != nil {
		return []model.Proposition{only}
	}
	return nil
}

func (a *attempt) alternative(span lexer.Span) model.Proposition {
	words, negated := a.text.CutPrefix(span, "not")
	if activity := a.activity(words); activity != nil {
		return negate(activity, negated)
	}
	return a.checker.TryCondition(a.scope, span)
}

// activity: name (("of" | "for")? description)?
func (a *attempt) activity(span lexer.Span) *model.GoingOn {
	var going *model.GoingOn
	var rest lexer.Span
	for end, entities := range a.lexicon.Prefixes(span) {
		if activity, found := readings.First[*model.Activity](entities); found {
			going, rest = &model.GoingOn{Activity: activity}, span.From(end)
		}
	}
	if going == nil || rest.Empty() {
		return going
	}
	if rest.Len() > 1 && a.text.IsAny(rest.Start, "of", "for") {
		rest = rest.Drop(1)
	}
	if a.text.Matches(rest, "something/anything else?") {
		return going
	}
	if going.Parameter = a.checker.TryDescription(a.scope, rest, going.Activity.Basis); going.Parameter == nil {
		return nil
	}
	return going
}
