package declarations

import (
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/slab"
	"nib/world"
)

// variableCodes are the problem codes for the variables of one sort of owner.
type variableCodes struct {
	uncalled, listed, unknownKind, vagueKind, described string
}

// possession: (rulebook | activity | action) "has" (variable | rulebook-property)
func (r *Reader) claimPossession(c clause) bool {
	if r.readPossession(c) {
		return true
	}
	if c.subject.Len() < 2 || !r.text.IsAny(c.subject.Last(), "action", "activity", "rules", "rulebook") ||
		r.text.Find(c.object, "called") == lexer.NotFound || r.text.Find(c.subject, "is", "are") != lexer.NotFound {
		return false
	}
	// The owner of a variable may be declared later.
	r.world.Later(world.Creating, c.Sentence, func() {
		if !r.readPossession(c) {
			r.world.ReadOrdinarily(c.Sentence)
		} else if r.text.Is(c.subject.Last(), "activity") {
			r.text.Lenient(leniencies.UsedBeforeDeclared, c.subject)
		}
	})
	return true
}

func (r *Reader) readPossession(c clause) bool {
	name := c.subject.DropLast(1)
	switch r.text.Folded(c.subject.Last()) {
	case "action":
		if action, found := r.actionNamed(name); found {
			codes := variableCodes{problems.ActionVarUncalled, problems.ActionVarAnd, problems.ActionVarUnknownKOV, problems.ActionVarValue,
				problems.ActionVarOverspecific}
			r.readVariable(action.Variables, c, codes)
			return true
		}
	case "activity":
		if activity, found := readings.Find[*model.Activity](r.lexicon, name); found {
			codes := variableCodes{problems.ActivityVariableNameless, problems.ActivityVarAnd, problems.ActivityVarUnknownKOV,
				problems.ActivityVarValue,
				problems.ActivityVarOverspecific}
			r.readVariable(activity.Variables, c, codes)
			return true
		}
	case "rules", "rulebook":
		if rulebook, found := readings.Find[*model.Rulebook](r.lexicon, name); found {
			r.giveToRulebook(rulebook, c)
			return true
		}
	}
	rulebook, isRulebook := readings.Find[*model.Rulebook](r.lexicon, c.subject)
	if isRulebook && r.text.IsAny(c.object.Start, "default", "outcome", "outcomes") {
		r.readRulebookProperty(rulebook, c)
		return true
	}
	return false
}

func (r *Reader) giveToRulebook(rulebook *model.Rulebook, c clause) {
	if r.text.IsAny(c.object.Start, "default", "outcome", "outcomes") ||
		!r.text.Has(c.object.Start, lexer.Article) && r.text.Find(c.object, "called") == lexer.NotFound {
		r.readRulebookProperty(rulebook, c)
		return
	}
	if rulebook.Variables == nil {
		rulebook.Variables = r.story.NewVariableSet(rulebook)
	}
	codes := variableCodes{problems.RulebookVarUncalled, problems.RulebookVariableAnd, problems.RulebookVariableBadKind,
		problems.RulebookVariableVague,
		problems.RulebookVariableTooSpecific}
	r.readVariable(rulebook.Variables, c, codes)
}

// variable: kind "called" name ("(matched as" text ")")?
func (r *Reader) readVariable(set *model.VariableSet, c clause, codes variableCodes) {
	kindWords, name, called := r.text.Cut(c.object, "called")
	if !called || name.Empty() {
		r.text.Report(codes.uncalled, c.Span, "A variable needs a name, as in '%v has %v called the total'.", c.subject, kindWords)
		return
	}
	variable := &model.Variable{Kind: r.kinds.Object, Set: set}
	if _, ofAction := set.Owner.(*model.Action); ofAction {
		name, variable.MatchedAs = r.cutMatchedAs(name, c)
	}
	if len(r.text.Split(name, lexer.And)) > 1 {
		r.text.Report(codes.listed, c.Span, "A variable's name cannot hold 'and'. Give each variable a sentence of its own.")
		return
	}
	variable.Declaration = r.declaration(r.text.StripArticle(name), c.Sentence)
	r.lexicon.Declare(model.Add(&set.Variables, variable))
	r.withKinds(c.Sentence, func() bool {
		kind := r.kindNamed(kindWords)
		if kind != nil && !kind.IsDefinite() {
			r.text.Report(codes.vagueKind, c.Span, "A variable needs one definite kind, but '%v' covers many.", kindWords)
		} else if kind != nil {
			variable.Kind = kind
		}
		return kind != nil
	}, func() {
		if described := r.checker.TryDescription(&model.Scope{Sentence: c.Sentence}, kindWords, nil); described != nil && described.Holds != nil {
			r.text.Report(codes.described, c.Span, "A variable can be held to a kind, but not to a description such as '%v', "+
				"which could stop being true.", kindWords)
			return
		}
		code := codes.unknownKind
		if _, ofRulebook := set.Owner.(*model.Rulebook); ofRulebook && r.checker.TryValue(&model.Scope{Sentence: c.Sentence}, kindWords, nil) == nil {
			code = problems.RulebookVariableKindless
		}
		r.text.Report(code, c.Span, "A variable needs a kind, such as 'a number', but '%v' is not one.%v",
			kindWords, r.lexicon.Guess(kindWords))
	})
}

func (r *Reader) cutMatchedAs(span lexer.Span, c clause) (name, matchedAs lexer.Span) {
	name, remark, found := r.text.CutBracketed(span)
	if !found {
		return span, lexer.Span{}
	}
	quoted, valid := r.text.Match(remark, "matched as <text>")
	if !valid {
		r.text.Report(problems.BadMatchingSyntax, c.Span, `Brackets after an action's variable should say (matched as "word").`)
		return name, lexer.Span{}
	}
	matchedAs = r.text.LexString(r.text.Quoted(quoted[0].Start), quoted[0])
	if matchedAs.Len() != 1 {
		r.text.Report(problems.MatchedAsTooLong, c.Span, "A variable can be matched as one word only, not as %v.", quoted[0])
	}
	return name, matchedAs
}

// shareVariables works out which variables the rules of each rulebook can name.
func (r *Reader) shareVariables() {
	var everyAction *model.VariableSet
	if processing, found := readings.Find[*model.Rulebook](r.lexicon, r.text.LexString("action-processing", lexer.Span{})); found {
		everyAction = processing.Variables
	}
	var lists slab.Of[*model.VariableSet]
	for _, rulebook := range r.story.Rulebooks {
		const most = 3
		rulebook.Visible = lists.Make(most)[:0]
		if rulebook.Variables != nil {
			rulebook.Visible = append(rulebook.Visible, rulebook.Variables)
		}
		if rulebook.Action != nil {
			rulebook.Visible = append(rulebook.Visible, rulebook.Action.Variables)
		}
		if rulebook.Activity != nil {
			rulebook.Visible = append(rulebook.Visible, rulebook.Activity.Variables)
		}
		if everyAction != nil && everyAction != rulebook.Variables {
			rulebook.Visible = append(rulebook.Visible, everyAction)
		}
	}
}
