package declarations

import (
	"slices"

	"nib/english"
	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// clauseOpeners are the words that begin the clauses of an action's declaration.
var clauseOpeners = [...]string{"out", "abbreviable", "requiring", "with", "applying"}

// action: name "is an action" action-clause*
func (r *Reader) claimAction(c clause) bool {
	clauses := r.text.StripArticle(c.object).Drop(1)
	if r.story.Settings.Basic ||
		!clauses.Empty() && r.text.IsAny(clauses.Start, "name", "of", "based", "that", "which", "variable") {
		return false
	}
	if r.beginsKindName(r.text.StripArticle(c.object)) {
		return false
	}
	if r.text.Is(c.object.Start, "the") {
		r.text.LenientFor(leniencies.DefiniteDeclaration, c.object.Take(1), "an")
	}
	name := r.text.StripThe(c.subject)
	if earlier, exists := readings.First[*model.Action](r.lexicon.Entities(name)); exists {
		if r.story.Allows(features.RepeatedAction) && !earlier.Sentence.InLibrary() {
			// The later declaration governs.
			earlier.OutOfWorld, earlier.RequiresLight = false, false
			r.readActionClauses(earlier, clauses)
			return true
		}
		noteEarlier(r.text.Report(problems.ActionAlreadyExists, c.Span, "There is already an action called '%v'.", name),
			earlier.Sentence)
		return true
	}
	action := &model.Action{Declaration: r.declaration(name, c.Sentence)}
	action.Name = r.text.FoldedString(name)
	// "Talking to" used to answer to "talking".
	action.Abbreviable = r.story.Allows(features.ActionWithoutTo) && name.Len() > 1 && r.text.Is(name.Last(), "to") && !c.InLibrary()
	action.Past = english.PastOfPresentParticiple(action.Name)
	r.lexicon.Declare(model.Add(&r.story.Actions, action))
	action.Variables = r.story.NewVariableSet(action)
	action.Check = r.actionRulebook("check ", action)
	action.CarryOut = r.actionRulebook("carry out ", action)
	action.Report = r.actionRulebook("report ", action)
	if clauses.Empty() && !r.story.Allows(features.ActionWithoutNouns) {
		r.text.Report(problems.BadActionDeclaration, c.Span, "An action must say what it applies to, as in '%v is an action "+
			"applying to nothing' or '... applying to one thing'.", c.subject)
	}
	r.readActionClauses(action, clauses)
	return true
}

func (r *Reader) readActionClauses(action *model.Action, clauses lexer.Span) {
	for !clauses.Empty() {
		clauses = r.readActionClause(action, clauses)
	}
}

// beginsKindName tells "action figure in the Den" from "action applying to nothing". Kinds have not been made yet, so
// it looks for the sentence that will make one.
func (r *Reader) beginsKindName(words lexer.Span) bool {
	if words.Len() < 2 || r.text.Is(words.Start+1, ",") || r.text.IsAny(words.Start+1, clauseOpeners[:]...) {
		return false
	}
	return slices.ContainsFunc(r.story.Outline.Sentences, func(sentence *sentences.Sentence) bool {
		subject := r.text.StripArticle(sentence.Span)
		return r.text.Equal(subject.Take(2), words.Take(2)) && r.text.Matches(subject, "... is/are a? kind/kinds of ...")
	})
}

func (r *Reader) actionRulebook(prefix string, action *model.Action) *model.Rulebook {
	rulebook := r.ownedRulebook(prefix+action.Name, &action.Declaration)
	rulebook.Action = action
	return rulebook
}

// readActionClause reads the first clause, and returns the others.
//
// action-clause: "out of world" | "abbreviable" | "requiring light" | "with past participle" words | "applying to" nouns
func (r *Reader) readActionClause(action *model.Action, span lexer.Span) lexer.Span {
	if r.text.IsAny(span.Start, ",", "and") {
		return span.Drop(1)
	}
	first := span
	if next := r.text.Find(span.Drop(1), clauseOpeners[:]...); next != lexer.NotFound {
		first = span.Before(next)
	}
	if participle, found := r.text.CutPrefix(span, "with past participle"); found && !participle.Empty() {
		// The participle may itself hold "with" or "out".
		words, rest, _ := r.text.Cut(participle, ",", "and", "applying", "requiring")
		action.Past = r.text.FoldedString(words)
		if words.Len() == 1 && action.Words.Len() > 1 {
			action.Past += " " + r.text.FoldedString(action.Words.Drop(1))
		}
		if rest.Empty() {
			return rest
		}
		return span.From(words.End)
	}
	rest := span.From(first.End)
	for first.Len() > 1 && r.text.IsAny(first.Last(), ",", "and") {
		first = first.DropLast(1)
	}
	switch nouns, applies := r.text.CutPrefix(first, "applying to"); {
	case r.text.Find(rest, r.text.Folded(first.Start)) != lexer.NotFound && r.text.IsAny(first.Start, "applying", "requiring", "abbreviable") &&
		!r.story.Allows(features.ActionWithoutNouns):
		r.text.Report(problems.ActionClauseRepeated, action.Sentence.Span, "This says '%v' twice.", first.Take(1))
		return lexer.Span{}
	case applies:
		r.withKinds(action.Sentence, func() bool { return r.readNouns(action, nouns) }, func() {
			r.text.Report(problems.ActionMisapplied, action.Sentence.Span,
				"An action applies to nothing, to things or to a kind of value, as in 'one thing and one number'; "+
					"not to '%v'.%v", nouns, r.lexicon.GuessOr("For any object write 'one thing', and narrow it with a token "+
					"such as [someone] in the grammar.", nouns))
		})
	case r.text.Says(first, "out of world"):
		action.OutOfWorld = true
	case r.text.Says(first, "abbreviable"):
		action.Abbreviable = true
	case r.text.Says(first, "requiring light"):
		action.RequiresLight = true
	default:
		r.text.Report(problems.ActionClauseUnknown, action.Sentence.Span,
			"An action can be 'applying to ...', 'out of world' or 'requiring light', but I do not understand '%v'.%v",
			first, r.lexicon.Guess(first))
		return lexer.Span{}
	}
	return rest
}

// nouns: "nothing" | "nothing or"? noun | "two" noun | noun "and" noun
func (r *Reader) readNouns(action *model.Action, span lexer.Span) bool {
	if r.text.Says(span, "nothing") {
		action.Nouns = nil
		return true
	}
	span, action.OptionalNoun = r.text.CutPrefix(span, "nothing or")
	items := r.text.Split(span, lexer.And)
	if both, found := r.text.CutPrefix(span, "two"); found {
		items = []lexer.Span{both, both}
	}
	var nouns []model.ActionNoun
	for _, item := range items {
		noun, valid := r.readNoun(item)
		if !valid {
			return false
		}
		if the := r.text.Find(item, "the"); the != lexer.NotFound {
			r.text.LenientFor(leniencies.StrayArticle, lexer.One(the), "")
		}
		nouns = append(nouns, noun)
	}
	if len(nouns) == 2 && !nouns[0].Kind.IsObject() && !nouns[1].Kind.IsObject() {
		r.text.Report(problems.ActionBothValues, action.Sentence.Span, "An action can apply to two things, but to only one value.")
	}
	if len(nouns) == 0 || len(nouns) > 2 {
		return false
	}
	action.Nouns = nouns
	return true
}

// noun: "one"? ("visible" | "touchable" | "carried")? kind
func (r *Reader) readNoun(span lexer.Span) (model.ActionNoun, bool) {
	parts, found := r.text.Match(span, "one/a/an? {visible/touchable/carried}? ...")
	if !found {
		return model.ActionNoun{}, false
	}
	noun := model.ActionNoun{Kind: r.kindNamed(parts[1]), Access: model.Visible}
	if noun.Kind != nil && (noun.Kind == r.story.Known.Thing || r.story.Allows(features.ActionOnKind) && noun.Kind.IsObject() && noun.Kind != r.kinds.Object) {
		noun = model.ActionNoun{Kind: r.kinds.Object, Access: model.Touchable}
	}
	switch r.text.FoldedString(parts[0]) {
	case "visible":
		noun.Access = model.Visible
	case "touchable":
		noun.Access = model.Touchable
	case "carried":
		noun.Access = model.Carried
	}
	return noun, noun.Kind != nil && (noun.Kind == r.kinds.Object || !noun.Kind.IsObject())
}

// actionNamed finds an action by its name, which may leave out "it" and what follows.
func (r *Reader) actionNamed(span lexer.Span) (*model.Action, bool) {
	if action, found := readings.Find[*model.Action](r.lexicon, span); found {
		return action, true
	}
	span = r.text.StripThe(span)
	for _, action := range r.story.Actions {
		if before, _, found := r.text.Cut(action.Words, "it"); found && r.text.Equal(before, span) {
			return action, true
		}
	}
	return nil, false
}
