package actionpatterns

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
)

// slot is a place in a pattern for a noun.
type slot struct {
	kind *kinds.Kind
	into **model.Description
}

// tail reads what follows an action's name: perhaps a noun for the slot, and then any clauses.
func (a *attempt) tail(pattern *model.ActionPattern, action *model.Action, last *slot, span lexer.Span) bool {
	if span.Empty() {
		return true
	}
	return a.thenClauses(pattern, action, span, func(words lexer.Span) bool {
		return words.Empty() || a.wayGone(pattern, action, words) || last != nil && a.noun(last, words)
	})
}

// thenClauses cuts a span where a clause could begin, and has read take the words before the cut. The whole span is
// tried last, so "the man in black" is one name only if there is no "man", or no "black".
func (a *attempt) thenClauses(pattern *model.ActionPattern, action *model.Action, span lexer.Span,
	read func(lexer.Span) bool) bool {
	if a.checker.Overworked(span) {
		return false
	}
	mark, saved := a.mark(), *pattern
	restore := func() {
		a.undo(mark)
		*pattern = saved
	}
	if a.narrowing && a.lexicon.Entities(a.text.StripArticle(span)) != nil {
		if read(span) {
			return true
		}
		restore()
	}
	for at := range a.text.Outside(span.DropLast(1)) {
		if !a.startsClause(action, span.From(at)) || at > span.Start && a.text.IsAny(at-1, "is", "not") {
			continue
		}
		if read(span.Before(at)) && a.clause(pattern, action, span.From(at)) {
			return true
		}
		restore()
	}
	if read(span) {
		return true
	}
	restore()
	return false
}

func (a *attempt) startsClause(action *model.Action, span lexer.Span) bool {
	return a.text.Is(span.Start, "in") || a.matchedVariable(action, span) != nil
}

func (a *attempt) matchedVariable(action *model.Action, span lexer.Span) *model.Variable {
	if action == nil || action.Variables == nil {
		return nil
	}
	for _, variable := range action.Variables.Variables {
		if words := variable.MatchedAs; !words.Empty() && span.Len() > words.Len() && a.text.Equal(span.Take(words.Len()), words) {
			return variable
		}
	}
	return nil
}

// clause: ("in the presence of" | "in" | a variable's "matched as" words) description, and then further clauses
func (a *attempt) clause(pattern *model.ActionPattern, action *model.Action, span lexer.Span) bool {
	object := a.story.Kinds.Object
	if rest, found := a.text.CutPrefix(span, "in the presence of"); found {
		return pattern.Presence == nil && a.checker.ToleratesCapitals(span.Before(rest.Start)) && a.thenClauses(pattern, action, rest, func(words lexer.Span) bool {
			return a.noun(&slot{object, &pattern.Presence}, words)
		})
	}
	if !a.checker.ToleratesCapitals(span.Take(1)) {
		return false
	}
	variable := a.matchedVariable(action, span)
	if variable == nil {
		return pattern.Place == nil && a.thenClauses(pattern, action, span.Drop(1), func(words lexer.Span) bool {
			return a.noun(&slot{object, &pattern.Place}, words) && (!a.narrowing || a.couldBePlace(pattern.Place))
		})
	}
	if hasClause(pattern, variable) {
		return false
	}
	return a.thenClauses(pattern, action, span.Drop(variable.MatchedAs.Len()), func(words lexer.Span) bool {
		clause := model.Clause{Variable: variable}
		absent := variable.Kind.IsObject() && words.Len() == 1 && a.text.IsAny(words.Start, "nothing", "nowhere")
		if !absent && !a.clauseValue(&clause, action, words) {
			return false
		}
		pattern.Clauses = append(slices.Clip(pattern.Clauses), clause)
		return true
	})
}

func (a *attempt) clauseValue(clause *model.Clause, action *model.Action, words lexer.Span) bool {
	if !IsGoing(action) || !clause.Variable.Sentence.SpeaksForLibrary() || a.story.Allows(features.LooseGoing) {
		return a.noun(&slot{clause.Variable.Kind, &clause.Match}, words)
	}
	reasonBefore := a.reason
	if !a.noun(&slot{a.story.Kinds.Object, &clause.Match}, words) {
		if !words.Empty() && a.checker.TryValue(a.scope, words, nil) != nil {
			a.reason = reasonBefore
			a.blame(problems.GoingWithoutObject, words, "'%v' is not an object, so nobody can go to, from, by or through it.")
		}
		return false
	}
	if _, varies := clause.Match.Value.(*model.VariableValue); varies && !a.checker.Tolerates(leniencies.GoingByVariable, words) {
		return false
	}
	suits := a.couldBe(clause.Match, a.story.Known.Thing)
	switch a.text.Folded(clause.Variable.MatchedAs.Start) {
	case "from", "to":
		suits = a.couldBePlace(clause.Match)
	case "through":
		suits = a.couldBe(clause.Match, a.story.Known.Door)
	}
	if _, named := model.EntityOf[*model.Instance](clause.Match.Value); named && !suits {
		a.blame(problems.GoingWrongKind, words, "'%v' is of the wrong kind here. One goes from and to a room or region, "+
			"through a door, by a vehicle and with a thing.")
		return false
	}
	return true
}

func hasClause(pattern *model.ActionPattern, variable *model.Variable) bool {
	return slices.ContainsFunc(pattern.Clauses, func(clause model.Clause) bool { return clause.Variable == variable })
}

func (a *attempt) couldBePlace(description *model.Description) bool {
	return a.couldBe(description, a.story.Known.Room) || a.couldBe(description, a.story.Known.Region)
}

func (a *attempt) couldBe(description *model.Description, kind *kinds.Kind) bool {
	if kind == nil {
		return false
	}
	if instance, named := model.EntityOf[*model.Instance](description.Value); named {
		return instance.Kind.Within(kind) || instance.Kind == a.story.Kinds.Object
	}
	return a.story.Kinds.Conforms(description.Variable.Kind(), kind) != kinds.Never
}

// noun reads a description into a slot. Whatever the action applies to, "something" means any of it.
func (a *attempt) noun(into *slot, words lexer.Span) bool {
	text := a.text
	if words.Empty() {
		return false
	}
	kind := into.kind
	vague := text.IsAny(words.Start, "something", "anything") && (words.Len() == 1 || text.Says(words.Drop(1), "else"))
	vague = vague || kind == a.story.Kinds.Topic && text.Matches(words, "some? text") && a.story.Allows(features.TopicAsText)
	if kind.IsObject() {
		kind = a.story.Kinds.Object
		if vague && a.checker.Vetting() && text.UnexpectedlyUpper(words.Start) {
			// The one word can have a capital here, though nowhere else.
			words = text.LexString(text.Folded(words.Start), words)
		}
		if vague {
			words = words.Take(1)
		}
	} else if vague || kind == a.story.Kinds.Topic && text.Says(words, "it") {
		*into.into = a.anyOf(kind, words)
		if !vague && !a.story.Allows(features.ItInAction) {
			// It stands for the one word "it".
			*into.into = a.checker.TryDescription(a.scope, text.LexString(`"it"`, words), kind)
		}
		return true
	}
	description := a.checker.TryDescription(a.scope, words, kind)
	if description == nil && kind == a.story.Kinds.Topic && text.Says(text.StripThe(words), "topic understood") {
		description = a.anyOf(kind, words)
	}
	if description == nil && kind.IsObject() && a.story.Allows(features.PartOfKindName) {
		description = a.kindCalledInPart(words)
	}
	if description == nil {
		if fault := a.checker.LastFault(); fault != nil && fault.IsInCalling() {
			a.blame(fault.Code, fault.Span, "'%v' cannot be used as a name here, since it already means something else.")
		}
		switch {
		case kind == a.story.Kinds.Topic:
			a.blame(problems.APUnknown, words, "This action applies to a topic, which goes in quotation marks, and '%v' is not one.")
		case text.Find(words.Drop(1), "if") != lexer.NotFound:
			a.blame(problems.APUnknown, words, "I do not understand '%v'. In the first line of a rule, a condition follows 'when', not 'if'.")
		}
		a.blame(problems.APUnknown, words, "I know this action, but '%v' does not describe anything that it can apply to.")
		return false
	}
	if description.Value == nil && !description.Variable.Kind().IsDefinite() {
		a.blame(problems.APClauseIndefinite, words, "'%v' is too vague to be part of an action: it needs one definite kind.")
		return false
	}
	if a.checker.Vetting() && !a.toleratesNoun(description, words) {
		return false
	}
	*into.into = description
	return true
}

// toleratesNoun checks "every coin" and "the coin on the table", which Inform takes in a condition but not in an action.
func (a *attempt) toleratesNoun(noun *model.Description, words lexer.Span) bool {
	if noun.Quantifier == model.All || a.text.HasPrefix(words, "some of") {
		return a.checker.Tolerates(leniencies.QuantifiedNoun, words.Take(1))
	}
	related := false
	walker := logic.Walker{OnProposition: func(part model.Proposition) {
		_, relates := part.(*model.Relates)
		related = related || relates
	}}
	walker.Proposition(noun.Holds)
	return noun.Value == nil || !related || a.checker.Tolerates(leniencies.ClauseAfterName, words)
}

func (a *attempt) anyOf(kind *kinds.Kind, words lexer.Span) *model.Description {
	return &model.Description{
		Typed:    model.Typed{Of: a.story.Kinds.DescriptionOf(kind), At: words},
		Variable: &model.Bound{Typed: model.Typed{Of: kind, At: words}},
	}
}

// IsGoing reports whether an action is the library's "going", whose clauses have laws of their own.
func IsGoing(action *model.Action) bool {
	return action != nil && action.Role == model.Going
}

// destination gives the variable that holds the room gone to, if the action is going.
func (a *attempt) destination(action *model.Action) *model.Variable {
	if !IsGoing(action) || action.Variables == nil {
		return nil
	}
	for _, variable := range action.Variables.Variables {
		if a.text.Says(variable.MatchedAs, "to") {
			return variable
		}
	}
	return nil
}

// wayGone reads the last word of "going nowhere" and "going somewhere".
func (a *attempt) wayGone(pattern *model.ActionPattern, action *model.Action, words lexer.Span) bool {
	if words.Len() != 1 || !a.text.IsAny(words.Start, "nowhere", "somewhere") || a.destination(action) == nil {
		return false
	}
	clause := model.Clause{Variable: a.destination(action), Implied: true}
	if a.text.Is(words.Start, "somewhere") {
		clause.Match = a.anyOf(a.story.Known.Room, words)
	}
	pattern.Clauses = append(slices.Clip(pattern.Clauses), clause)
	return true
}

// implyDestination sees to it that "going from", "by", "through" and "with" fit only a journey that leads somewhere.
func (a *attempt) implyDestination(pattern *model.ActionPattern, action *model.Action) {
	if len(pattern.Clauses) == 0 {
		return
	}
	if variable := a.destination(action); variable != nil && !hasClause(pattern, variable) {
		somewhere := a.anyOf(a.story.Known.Room, lexer.Span{})
		pattern.Clauses = append(pattern.Clauses, model.Clause{Variable: variable, Match: somewhere, Implied: true})
	}
}

// kindCalledInPart reads "a chess" or "a piece" as "a chess piece", if no other kind of object has that word. Otherwise
// it gives nil.
func (a *attempt) kindCalledInPart(words lexer.Span) *model.Description {
	if words.Len() != 2 || !a.text.IsAny(words.Start, "a", "an") {
		return nil
	}
	var names []lexer.Span
	for _, kind := range a.story.Kinds.All {
		if kind.IsObject() && kind.Words.Len() > 1 && a.text.Find(kind.Words, a.text.Folded(words.Last())) != lexer.NotFound {
			names = append(names, kind.Words)
		}
	}
	if len(names) != 1 {
		return nil
	}
	return a.checker.TryDescription(a.scope, a.text.Splice(words.Take(1), names[0]), a.story.Kinds.Object)
}
