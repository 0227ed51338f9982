package actionpatterns

import (
	"slices"

	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// actions: "doing something" (("other than" | "except") list)? (("to" | "with") noun)? clauses | list
func (a *attempt) actions(span lexer.Span) *model.ActionPattern {
	text := a.text
	if span.Len() < 2 || !text.IsAny(span.Start, "doing", "done") || !text.IsAny(span.Start+1, "something", "anything") {
		return a.list(span)
	}
	rest := span.Drop(2)
	excepted, found := text.CutPrefix(rest, "other than")
	if !found {
		excepted, found = text.CutPrefix(rest, "except")
	}
	if found {
		return a.exceptions(excepted)
	}
	pattern := &model.ActionPattern{}
	var slot *slot
	if rest.Len() > 1 && text.IsAny(rest.Start, "to", "with") {
		rest, slot = rest.Drop(1), a.anyNoun(pattern)
	}
	if a.tail(pattern, nil, slot, rest) {
		return pattern
	}
	return a.list(span)
}

func (a *attempt) anyNoun(pattern *model.ActionPattern) *slot {
	return &slot{kind: a.story.Kinds.Object, into: &pattern.Noun}
}

func (a *attempt) exceptions(span lexer.Span) *model.ActionPattern {
	text := a.text
	mark := a.mark()
	for at := range text.Outside(span.Drop(1).DropLast(1)) {
		if !text.IsAny(at, "to", "with") {
			continue
		}
		pattern := a.list(span.Before(at))
		if pattern != nil && !constrained(pattern) && a.tail(pattern, nil, a.anyNoun(pattern), span.After(at)) {
			pattern.Except, pattern.NounsApply = true, true
			return pattern
		}
		a.undo(mark)
	}
	pattern := a.list(span)
	if pattern != nil {
		pattern.Except = true
	}
	return pattern
}

func constrained(pattern *model.ActionPattern) bool {
	return nounCount(pattern) > 0 || pattern.Place != nil || pattern.Presence != nil || pattern.Clauses != nil
}

func nounCount(pattern *model.ActionPattern) int {
	switch {
	case pattern.Second != nil:
		return 2
	case pattern.Noun != nil:
		return 1
	}
	return 0
}

// list: entry (("," | "or" | ", or") entry)*
//
// A noun may contain "or" as well, so a list divides only where an action's name follows.
func (a *attempt) list(span lexer.Span) *model.ActionPattern {
	text := a.text
	if span.Empty() || a.checker.Overworked(span) {
		return nil
	}
	mark := a.mark()
	for at := range text.Outside(span.Drop(1).DropLast(1)) {
		if !text.IsAny(at, ",", "or") || text.Is(at-1, ",") {
			continue
		}
		rest, _ := text.CutPrefix(span.After(at), "or")
		if !a.startsName(text.StripArticle(rest).Start, a.names) || !a.checker.ToleratesCapitals(lexer.One(rest.Start-1)) {
			continue
		}
		first := a.entry(span.Before(at))
		if first == nil && a.story.Allows(features.RepeatedNouns) {
			first = a.echo(span.Before(at), rest)
		}
		if first == nil {
			continue
		}
		// Any later division would read the same words again, so one failure settles it.
		if others := a.list(rest); others != nil && a.merge(first, others, span) {
			return first
		}
		a.undo(mark)
		break
	}
	return a.entry(span)
}

// echo reads an alternative that only repeats the last one's nouns, even if it could not have them itself.
func (a *attempt) echo(span, last lexer.Span) *model.ActionPattern {
	for _, candidate := range a.fits(span) {
		if !candidate.rest.Empty() && !candidate.hasIt && a.text.Equal(candidate.rest, last.TakeLast(candidate.rest.Len())) {
			return &model.ActionPattern{Actions: []*model.Action{candidate.action}}
		}
	}
	return nil
}

// merge adds the alternatives of others to first. They must all be able to share one set of nouns.
func (a *attempt) merge(first, others *model.ActionPattern, span lexer.Span) bool {
	repeatedNouns := a.story.Allows(features.RepeatedNouns) && a.sameNouns(first, others)
	if nounCount(first) > 0 && nounCount(others) > 0 && !repeatedNouns {
		a.blame(problems.APWithDisjunction, span, "In '%v', more than one action has its own noun. Alternatives must "+
			"share their nouns, as in 'pushing or pulling the lever'; otherwise write a rule for each.")
		return false
	}
	first.Actions = append(first.Actions, others.Actions...)
	first.Named = append(first.Named, others.Named...)
	first.Clauses = append(first.Clauses, others.Clauses...)
	if nounCount(others) > 0 {
		first.Noun, first.Second = others.Noun, others.Second
	}
	if others.Place != nil {
		first.Place = others.Place
	}
	if others.Presence != nil {
		first.Presence = others.Presence
	}
	if !a.checker.Story.Allows(features.MixedActions) && slices.ContainsFunc(first.Actions, func(action *model.Action) bool {
		return len(action.Nouns) < nounCount(first) || action.OutOfWorld != first.Actions[0].OutOfWorld
	}) {
		a.blame(problems.APWithImmiscible, span, "The actions in '%v' cannot be mixed. Alternatives must all apply to "+
			"the nouns given, and either all or none of them must be out of world.")
		return false
	}
	return true
}

// sameNouns reports whether two patterns have the same words for their nouns, as in "taking the lamp or rubbing the lamp".
func (a *attempt) sameNouns(one, other *model.ActionPattern) bool {
	same := func(x, y *model.Description) bool {
		return x == nil && y == nil || x != nil && y != nil && a.text.Equal(a.text.StripThe(x.At), a.text.StripThe(y.At))
	}
	return same(one.Noun, other.Noun) && same(one.Second, other.Second) && same(one.Place, other.Place) &&
		same(one.Presence, other.Presence)
}

// entry: (named action | action name with its nouns) clauses
func (a *attempt) entry(span lexer.Span) *model.ActionPattern {
	mark := a.mark()
	if bare := a.text.StripArticle(a.text.StripBrackets(span)); a.namedStarts[a.text.Word(bare.Start)] {
		var longest *model.ActionPattern
		for end, entities := range a.lexicon.Prefixes(bare) {
			if named, found := readings.First[*model.NamedAction](entities); found {
				pattern := &model.ActionPattern{Named: []*model.NamedAction{named}}
				if a.tail(pattern, nil, nil, bare.From(end)) {
					longest = pattern
				}
			}
		}
		if longest != nil {
			return longest
		}
	}
	for _, candidate := range a.fits(span) {
		if pattern := a.fill(candidate); pattern != nil {
			return pattern
		}
		a.undo(mark)
	}
	return nil
}

// fill reads the nouns and clauses of one fit.
func (a *attempt) fill(candidate fit) *model.ActionPattern {
	action := candidate.action
	pattern := &model.ActionPattern{Actions: []*model.Action{action}}
	slots := make([]*slot, 0, 2)
	for i, into := range []**model.Description{&pattern.Noun, &pattern.Second}[:min(len(action.Nouns), 2)] {
		slots = append(slots, &slot{kind: action.Nouns[i].Kind, into: into})
	}
	if candidate.hasIt && len(slots) > 0 {
		placeholder := a.itAllowed && a.text.Says(candidate.inner, "it")
		if !candidate.inner.Empty() && !placeholder && !a.noun(slots[0], candidate.inner) {
			return nil
		}
		slots = slots[1:]
	}
	var last *slot
	if len(slots) > 0 {
		last = slots[0]
	}
	if !a.tail(pattern, action, last, candidate.rest) {
		return nil
	}
	if !candidate.hasIt && candidate.omitted > 0 && pattern.Noun != nil && !a.checker.Tolerates(leniencies.UnfinishedAction, candidate.rest) {
		return nil
	}
	a.implyDestination(pattern, action)
	return pattern
}
