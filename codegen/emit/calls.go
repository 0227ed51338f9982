package emit

import (
	"slices"

	"nib/features"
	"nib/inter"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

// site is what a template can know of the place where it is used.
type site struct {
	// body is the block of a loop.
	body []model.Statement
	// segments and marker describe a segmented say construction.
	segments int
	marker   string
	// at is where a say phrase is written.
	at lexer.Span
}

// guarded is one choice of a call, with the test that selects it, or nil.
type guarded struct {
	test       *inter.Node
	invocation *model.Invocation
}

// guards prepares the choices of a call. An argument that is tested at run
// time is evaluated once, by the steps, which must run first.
func (r *Routine) guards(call *model.Call) (steps []*inter.Node, choices []guarded) {
	var evaluated map[lexer.Span]model.Expression
	for _, invocation := range call.Choices {
		if invocation.Phrase.Assignment || isCertain(invocation) && evaluated == nil {
			return steps, append(choices, guarded{nil, invocation})
		}
		if evaluated == nil {
			evaluated = map[lexer.Span]model.Expression{}
		}
		copied := *invocation
		copied.Arguments = slices.Clone(invocation.Arguments)
		var tests []*inter.Node
		for index := range copied.Arguments {
			argument := &copied.Arguments[index]
			if earlier := evaluated[argument.Value.Span()]; earlier != nil && earlier.Kind() == argument.Value.Kind() {
				argument.Value = earlier
			}
			if !argument.Check {
				continue
			}
			if !r.isSettled(argument.Value) && !argument.Value.Kind().OnHeap() {
				step, value := r.settle(argument.Value)
				steps = append(steps, step)
				evaluated[argument.Value.Span()] = value
				argument.Value = value
			}
			tests = append(tests, r.argumentFits(*argument, invocation.Phrase.Tokens[index]))
		}
		test := r.And(tests...)
		if test.Op == inter.OpNumber && test.Value != 0 {
			return steps, append(choices, guarded{nil, &copied})
		}
		choices = append(choices, guarded{test, &copied})
	}
	return steps, choices
}

func (r *Routine) argumentFits(argument model.Argument, token *model.Token) *inter.Node {
	if token.Description != nil {
		r.dependOn(token.Description.At)
		return r.fitsExpression(token.Description, argument.Value)
	}
	if !argument.Wanted.IsObject() {
		return r.Bool(true)
	}
	return r.isKind(r.reference(argument.Value), nil, argument.Wanted)
}

func (r *Routine) noChoiceFits(call *model.Call) *inter.Node {
	return r.Call("RunTimeProblem", r.Name("RTP_TYPECHECK"), r.Text(r.Story.Text.Excerpt(call.At)))
}

// perform compiles a call as a statement.
func (r *Routine) perform(call *model.Call, where *site) {
	if isCertain(call.Choices[0]) {
		r.invokeStatement(call.Choices[0], where)
		return
	}
	steps, choices := r.guards(call)
	for _, step := range steps {
		r.Add(step)
	}
	for _, choice := range choices {
		if choice.test == nil && len(choices) == 1 {
			r.invokeStatement(choice.invocation, where)
			return
		}
		if choice.test != nil {
			r.Code("if ($1)", choice.test)
		}
		r.Code("{")
		r.invokeStatement(choice.invocation, where)
		r.Code("}")
		if choice.test == nil {
			return
		}
		r.Code("else")
	}
	r.Add(r.noChoiceFits(call))
}

// callValue compiles a call that decides a value or a condition.
func (r *Routine) callValue(call *model.Call) *inter.Node {
	if isCertain(call.Choices[0]) {
		return r.decided(call.Choices[0], call)
	}
	steps, choices := r.guards(call)
	if len(choices) == 1 && choices[0].test == nil {
		return r.after(r.decided(choices[0].invocation, call), steps...)
	}
	result := r.temporary()
	var alternatives []*inter.Node
	for _, choice := range choices {
		chosen := r.Sequence(r.Store(result, r.decided(choice.invocation, call)), r.Bool(true))
		alternatives = append(alternatives, r.And(choice.test, chosen))
	}
	if choices[len(choices)-1].test != nil {
		fallback := r.Number(0)
		if call.Of.OnHeap() {
			fallback = r.slot(call.Of)
		}
		alternatives = append(alternatives, r.Sequence(r.noChoiceFits(call), r.Store(result, fallback)))
	}
	return r.after(result, append(steps, r.Or(alternatives...))...)
}

// decided gives the value of one choice, as the kind that the whole call has.
func (r *Routine) decided(invocation *model.Invocation, call *model.Call) *inter.Node {
	return r.cast(r.invokeValue(invocation), invocation.Result, call.Of, call.At)
}

func (r *Routine) invokeValue(invocation *model.Invocation) *inter.Node {
	if invocation.Phrase.Template.Empty() {
		return r.callRoutine(invocation)
	}
	stream := r.NewStream()
	r.expand(invocation, &stream, &site{})
	return stream.Expression()
}

func (r *Routine) invokeStatement(invocation *model.Invocation, where *site) {
	if invocation.Phrase.Template.Empty() {
		r.Add(r.callRoutine(invocation))
		return
	}
	r.expand(invocation, &r.stream, where)
}

func (r *Routine) callRoutine(invocation *model.Invocation) *inter.Node {
	phrase := invocation.Phrase
	alreadyLent := len(r.lent)
	arguments := make([]*inter.Node, 0, 8)
	if phrase.Sort == model.ValuePhrase && invocation.Result.OnHeap() {
		arguments = append(arguments, r.slot(invocation.Result))
	}
	for index, argument := range invocation.Arguments {
		if phrase.Tokens[index].Sort != model.KindToken {
			arguments = append(arguments, r.Value(argument.Value, argument.Wanted))
		}
	}
	if invocation.Options != 0 {
		arguments = append(arguments, r.Number(invocation.Options))
	}
	call := r.lending(r.CallValue(r.Phrase(phrase, invocation.Bindings), arguments...), r.lent[alreadyLent:])
	r.lent = r.lent[:alreadyLent]
	return call
}

// returned gives what "decide on" returns.
func (r *Routine) returned(expression model.Expression) *inter.Node {
	value := r.Value(expression, r.result)
	switch {
	case r.result.OnHeap():
		return r.Call("BlkValueCopy", r.resultPlace, value)
	// The early compilers checked no results.
	case r.own && r.Story.Allows(features.UncheckedResult):
	// Unlike a variable, a result of a kind of object cannot be nothing.
	case r.result.IsObject() && r.Story.Kinds.Conforms(expression.Kind(), r.result) == kinds.Sometimes:
		return r.Call("CheckKindReturned", value, r.Data.Class(r.result))
	}
	return value
}

// isCertain reports whether a choice needs no test at run time.
func isCertain(invocation *model.Invocation) bool {
	return !slices.ContainsFunc(invocation.Arguments, func(a model.Argument) bool { return a.Check })
}
