package declarations

import (
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// activity: name (("of" | "for")? "something")? ("(" note ")")* "is an activity" ("on" kind)?
func (r *Reader) claimActivity(c clause) bool {
	basis, hasBasis := r.text.Match(c.object, "an? activity on ...")
	if !hasBasis && !r.text.Matches(c.object, "an? activity") ||
		r.text.IsAny(c.object.Last(), "varies", "vary", "variable") {
		return false
	}
	activity := &model.Activity{Basis: r.kinds.Object}
	name := r.cutActivityNotes(activity, r.text.StripThe(c.subject), c)
	takesValue := name.Len() > 1 && r.text.IsAny(name.Last(), "something", "anything")
	if takesValue {
		if name = name.DropLast(1); name.Len() > 1 && r.text.IsAny(name.Last(), "of", "for") {
			name = name.DropLast(1)
		}
	}
	if earlier, exists := readings.Find[*model.Activity](r.lexicon, name); exists {
		noteEarlier(r.text.Report(problems.BadActivityName, c.Span, "There is already an activity called '%v'.", name),
			earlier.Sentence)
		return true
	}
	activity.Declaration = r.declaration(name, c.Sentence)
	r.lexicon.Declare(model.Add(&r.story.Activities, activity))
	activity.Variables = r.story.NewVariableSet(activity)
	activity.Before = r.activityRulebook("before ", activity)
	activity.For = r.activityRulebook("for ", activity)
	activity.For.Default = model.Success
	activity.After = r.activityRulebook("after ", activity)
	if hasBasis {
		r.withKinds(c.Sentence, func() bool { return r.setActivityBasis(activity, basis[0], takesValue) }, func() {
			r.text.Report(problems.ActivityKindUnknown, c.Span, "An activity is on a kind, but '%v' is not one.", basis[0])
		})
	}
	return true
}

func (r *Reader) cutActivityNotes(activity *model.Activity, name lexer.Span, c clause) lexer.Span {
	for {
		before, note, found := r.text.CutBracketed(name)
		switch {
		case !found || before.Empty():
			return name
		case r.text.Says(note, "future action"):
			activity.FutureAction = true
		case !r.text.HasPrefix(note, "documented at") && !r.text.Says(note, "hidden in rules command"):
			r.text.Report(problems.ActivityNoteUnknown, c.Span, "I do not understand the note '%v' after this activity's name.", note)
		}
		name = before
	}
}

func (r *Reader) activityRulebook(prefix string, activity *model.Activity) *model.Rulebook {
	rulebook := r.ownedRulebook(prefix+r.text.FoldedString(activity.Words), &activity.Declaration)
	rulebook.Activity = activity
	rulebook.Basis = activity.Basis
	return rulebook
}

func (r *Reader) setActivityBasis(activity *model.Activity, words lexer.Span, takesValue bool) bool {
	basis := r.kindNamed(words)
	switch where := activity.Sentence.Span; {
	case r.text.Says(words, "nothing"):
		basis = r.kinds.Nothing
	case basis == nil:
		return false
	case !basis.IsDefinite():
		r.text.Report(problems.ActivityIndefinite, where, "An activity must be on one definite kind, but '%v' covers many.", words)
	case !takesValue:
		r.text.Report(problems.ActivityMisnamed, where,
			"An activity on %v needs 'something' at the end of its name, as in '%s something'.", words, activity.Name)
	}
	activity.Basis = basis
	activity.Before.Basis = basis
	activity.For.Basis = basis
	activity.After.Basis = basis
	return true
}
