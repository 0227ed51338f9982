package actionpatterns

import (
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// Explicit reads one particular action, such as "Bob taking the lamp", or gives nil.
//
// explicit: ("asking" actor "to try" | actor "trying"? | "trying")? action name with all of its nouns
func (r *Reader) Explicit(scope *model.Scope, span lexer.Span) *model.ExplicitAction {
	if r.firstName(span, r.present) == lexer.NotFound {
		return nil
	}
	a := r.begin(scope)
	if explicit := a.explicit(span); explicit != nil {
		explicit.Typed = model.Typed{Of: r.story.Kinds.Action, At: span}
		return explicit
	}
	mark := a.mark()
	if pattern := a.pattern(span); pattern != nil {
		a.undo(mark)
		a.reason = reason{problems.ActionNotSpecific, span, "'%v' describes a range of actions, but one particular " +
			"action is needed here, with every noun named."}
		if pattern.Place != nil || pattern.Presence != nil || pattern.Clauses != nil || pattern.When != nil {
			a.reason = reason{problems.ActionTooSpecific, span, "'%v' says where or when the action happens. " +
				"An action to be tried has only an actor and nouns."}
		}
	}
	a.explain()
	return nil
}

func (a *attempt) explicit(span lexer.Span) *model.ExplicitAction {
	text := a.text
	if match, ok := text.Match(span, "asking ... to try ..."); ok {
		if explicit := a.explicitBy(match[0], match[1]); explicit != nil {
			explicit.Request = true
			return explicit
		}
	}
	if who, what, found := text.Cut(span, "trying"); found {
		if explicit := a.explicitBy(who, what); explicit != nil {
			return explicit
		}
	}
	for at := range text.Outside(span) {
		if a.names[text.Word(at)] == nil {
			continue
		}
		who := span.Before(at)
		if explicit := a.explicitBy(who, span.From(at)); explicit != nil &&
			(!text.Is(text.StripThe(who).Start, "(") || a.checker.Tolerates(leniencies.KindAsActor, who)) {
			return explicit
		}
	}
	return nil
}

func (a *attempt) explicitBy(who, what lexer.Span) *model.ExplicitAction {
	var actor model.Expression
	if !who.Empty() {
		if actor = a.checker.TryValue(a.scope, who, a.story.Kinds.Object); actor == nil {
			return nil
		}
	}
	for _, candidate := range a.fits(what) {
		if explicit := a.explicitNouns(candidate); explicit != nil {
			explicit.Actor = actor
			return explicit
		}
	}
	return nil
}

func (a *attempt) explicitNouns(candidate fit) *model.ExplicitAction {
	action := candidate.action
	var given []lexer.Span
	if candidate.hasIt {
		given = append(given, candidate.inner)
	}
	if !candidate.rest.Empty() {
		given = append(given, candidate.rest)
	}
	if len(given) == 1 && len(action.Nouns) == 2 && action.Nouns[1].Kind == a.story.Kinds.Topic && candidate.hasIt &&
		a.story.Allows(features.TriedWithoutNoun) && a.followsTry(candidate) {
		given = append(given, a.text.LexString("it", candidate.inner))
	}
	optional := action.OptionalNoun || len(action.Nouns) == 1 && a.story.Allows(features.TriedWithoutNoun) && a.followsTry(candidate)
	if len(given) != len(action.Nouns) && (!optional || len(given) != 0) {
		return nil
	}
	var values [2]model.Expression
	for i, words := range given {
		if action.Nouns[i].Kind == a.story.Kinds.Topic && a.text.Says(words, "something") && a.followsTry(candidate) {
			// Inform asks about that very word.
			words = a.text.LexString(`"something"`, words)
		}
		if values[i] = a.explicitNoun(words, action.Nouns[i].Kind); values[i] == nil {
			return nil
		}
	}
	return &model.ExplicitAction{Action: action, Noun: values[0], Second: values[1]}
}

// followsTry reports whether an action is being tried, and is not a value or a condition with the same words.
func (a *attempt) followsTry(candidate fit) bool {
	return a.text.IsAny(candidate.start-1, "try", "silently")
}

func (a *attempt) explicitNoun(words lexer.Span, kind *kinds.Kind) model.Expression {
	table := a.story.Kinds
	switch {
	case words.Empty():
		return nil
	case kind.IsObject():
		kind = table.Object
	case kind == table.Topic && (a.text.Says(words, "it") || a.text.Matches(a.text.StripArticle(words), "topic listed in ...")):
		words, kind = a.text.LexString("the topic understood", words), table.Text
	case kind == table.Topic:
		kind = table.Text
	}
	return a.checker.TryValue(a.scope, words, kind)
}
