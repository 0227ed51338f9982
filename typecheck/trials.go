package typecheck

import (
	"slices"
	"strings"

	"nib/kinds"
	"nib/model"
	"nib/problems"
)

// CheckGeneric checks the body of a generic phrase that nothing calls, with
// sample kinds for its variables. A body need not work for every kind that its
// tokens allow, so there are problems only if it works for none. It returns the
// bindings that worked, or nil.
func (c *Checker) CheckGeneric(phrase *model.Phrase) *kinds.Bindings {
	log := c.text.Log
	defer func() { c.text.Log = log }()
	var firstFailure *problems.Log
	for _, bindings := range c.sampleBindings(phrase) {
		c.text.Log = &problems.Log{}
		checked := c.checkWithCallees(phrase, bindings)
		if !c.text.Log.HasErrors() {
			return bindings
		}
		for _, key := range checked {
			delete(c.bodies, key)
		}
		if firstFailure == nil {
			firstFailure = c.text.Log
		}
	}
	if firstFailure != nil {
		for _, problem := range firstFailure.Problems() {
			log.Add(problem)
		}
	}
	return nil
}

// sampleBindings gives different kinds to different variables first, since that finds more mistakes.
func (e *Environment) sampleBindings(phrase *model.Phrase) []*kinds.Bindings {
	var variables []*kinds.Kind
	var collect func(kind *kinds.Kind)
	collect = func(kind *kinds.Kind) {
		if kind.Declares {
			variables = append(variables, kind)
		}
		for _, term := range kind.Terms {
			collect(term)
		}
	}
	for _, token := range phrase.Tokens {
		collect(e.orValue(token.Kind))
	}
	const rounds = 6
	var all []*kinds.Bindings
	for _, stride := range []int{1, 0} {
		for round := range rounds {
			bindings := &kinds.Bindings{}
			for index, variable := range variables {
				samples := e.samples(variable.Parent)
				bindings[variable.Letter-'A'] = samples[(round+index*stride)%len(samples)]
			}
			if !slices.ContainsFunc(all, func(earlier *kinds.Bindings) bool { return *earlier == *bindings }) {
				all = append(all, bindings)
			}
		}
	}
	return all
}

// samples gives some kinds of a family, and never none.
func (e *Environment) samples(family *kinds.Kind) []*kinds.Kind {
	table := e.kinds
	candidates := []*kinds.Kind{table.Number, table.Text, table.Object, table.Real, table.ListOf(table.Number)}
	for _, kind := range slices.Backward(table.All) {
		if kind.IsEnumerated() && len(e.Story.Facts(kind).Instances) > 0 {
			candidates = append(candidates, kind)
			break
		}
	}
	candidates = slices.DeleteFunc(candidates, func(kind *kinds.Kind) bool {
		return table.Conforms(kind, family) != kinds.Always || kind.IsReal() && e.Story.Settings.ZMachine
	})
	if len(candidates) == 0 {
		return []*kinds.Kind{family}
	}
	return candidates
}

// sample replaces each family within a kind by one of its members.
func (e *Environment) sample(kind *kinds.Kind) *kinds.Kind {
	switch {
	case kind.Is(kinds.Protocol):
		return e.samples(kind)[0]
	case kind == nil || kind.IsDefinite():
		return kind
	}
	terms := make([]*kinds.Kind, len(kind.Terms))
	for index, term := range kind.Terms {
		terms[index] = e.sample(term)
	}
	return e.kinds.Construct(kind.Form, terms...)
}

// TrialUse makes up a statement that uses an inline phrase, so that its template
// can be expanded. It is nil for a phrase that cannot stand by itself.
func (e *Environment) TrialUse(phrase *model.Phrase) model.Statement {
	template := e.text.Raw(phrase.Template.Start)
	switch {
	case phrase.Segment != model.Whole:
		return e.trialConstruction(phrase)
	case strings.Contains(template, "-brace}"), strings.Contains(template, ":solve-equation}"), strings.Contains(template,
		"{-mark-event-used"),
		inLibrary(phrase) && (phrase.Block || e.isControlWord(phrase)):
		return nil
	}
	call := e.trialCall(phrase)
	switch phrase.Sort {
	case model.SayPhrase:
		return &model.Say{Items: []model.SayItem{{Call: call}}, At: call.At}
	case model.ConditionPhrase:
		return &model.If{Holds: call}
	case model.ValuePhrase:
		return &model.Assign{Target: e.localValue(&model.Local{Kind: call.Of}, call.At), Value: call}
	}
	return e.spare.dos.With(model.Do{Call: call})
}

// isControlWord reports whether a phrase is one that the compiler handles without its template.
func (e *Environment) isControlWord(phrase *model.Phrase) bool {
	words := phrase.Wording[0].Words
	return len(words) > 0 && slices.Contains([]string{"if", "unless", "otherwise", "else", "end", "now"},
		e.text.Spelling(words[0])) &&
		(phrase.Sort == model.SayPhrase || len(phrase.Tokens) == 1 && phrase.Tokens[0].Sort == model.ConditionToken)
}

// trialConstruction uses a segment of a say construction along with a beginning and an ending.
func (e *Environment) trialConstruction(phrase *model.Phrase) model.Statement {
	var parts [model.Ending + 1]*model.Phrase
	parts[phrase.Segment] = phrase
	for _, other := range e.Story.Phrases {
		if other.Construction == phrase.Construction && other.Segment != model.Continuing && parts[other.Segment] == nil {
			parts[other.Segment] = other
		}
	}
	if parts[model.Beginning] == nil || parts[model.Ending] == nil {
		return nil
	}
	statement := &model.Say{At: phrase.Template}
	for _, part := range parts[model.Beginning:] {
		if part != nil {
			statement.Items = append(statement.Items, model.SayItem{Call: e.trialCall(part)}, model.SayItem{Literal: "text"})
		}
	}
	return statement
}

func (e *Environment) trialCall(phrase *model.Phrase) *model.Call {
	invocation := &model.Invocation{Phrase: phrase}
	if phrase.Generic {
		invocation.Bindings = e.sampleBindings(phrase)[0]
	}
	invocation.Result = e.sample(e.kinds.Substitute(phrase.Result, invocation.Bindings))
	if phrase.Sort == model.ConditionPhrase {
		invocation.Result = e.kinds.TruthState
	}
	for _, token := range phrase.Tokens {
		kind := e.sample(e.kinds.Substitute(e.orValue(token.Kind), invocation.Bindings))
		invocation.Arguments = append(invocation.Arguments, model.Argument{Value: e.trialValue(phrase, token, kind), Wanted: kind})
	}
	return &model.Call{Typed: typed(invocation.Result, phrase.Template), Choices: []*model.Invocation{invocation}}
}

func (e *Environment) trialValue(phrase *model.Phrase, token *model.Token, kind *kinds.Kind) model.Expression {
	given := typed(kind, token.Name)
	switch token.Sort {
	case model.KindToken:
		return &model.KindName{Typed: given}
	case model.ConditionToken:
		return &model.Condition{Typed: given, Holds: &model.And{}}
	case model.PhraseToken:
		return &model.Command{Typed: given, Statement: &model.Instead{}}
	case model.TableReferenceToken:
		return &model.TableEntry{Typed: given,
			Column: e.localValue(&model.Local{Kind: e.kinds.Construct(kinds.Column, kind)}, token.Name)}
	}
	switch template := e.text.Raw(phrase.Template.Start); {
	case kind == e.kinds.Text && strings.Contains(template, "{-box-quotation-text:"):
		return &model.Text{Typed: given, Plain: "text"}
	case kind.Is(kinds.Description) && phrase.Assignment:
		return e.describingKind(kind.Terms[0], token.Name)
	}
	return &model.LocalValue{Typed: given, Local: &model.Local{Name: token.Name, Kind: kind}}
}
