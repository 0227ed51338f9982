package emit

import (
	"strings"

	"nib/inter"
	"nib/inter/i6"
	"nib/kinds"
	"nib/model"
	"nib/problems"
)

// primitive fills "{-primitive-definition:...}", which works on the tokens by position.
func (e *expansion) primitive(hole *i6.Hole) {
	arguments := e.invocation.Arguments
	if property, found := strings.CutPrefix(hole.Operand+hole.Second, "extremal"); found {
		if property == "" || len(arguments) == 0 {
			e.report(problems.InlineExtremal, hole, "The primitive '%s' needs a property, and a description as its first token.", hole.Operand)
		} else {
			e.extremalOf(hole, property, arguments[0].Value)
		}
		return
	}
	needed := map[string]int{
		"repeat-through": 2, "repeat-through-list": 2, "number-of": 1, "random-of": 1, "total-of": 2,
		"function-application": 1, "description-application": 2,
	}[hole.Operand]
	if len(arguments) < needed {
		e.report(problems.InlinePrimitive, hole, "This phrase has too few tokens for the primitive '%s'.", hole.Operand)
		return
	}
	switch hole.Operand {
	case "repeat-through":
		e.repeatThrough(arguments[0].Value, arguments[1].Value)
	case "repeat-through-list":
		e.repeatThroughList(arguments[0].Value, arguments[1].Value)
	case "number-of":
		e.out.Tree(e.numberOf(arguments[0].Value))
	case "random-of":
		e.out.Tree(e.randomOf(arguments[0].Value))
	case "total-of":
		e.out.Tree(e.totalOf(arguments[0].Value, arguments[1].Value, e.invocation.Result))
	case "function-application":
		if !arguments[0].Value.Kind().Is(kinds.Phrase) {
			e.report(problems.InlineFunctionApplication, hole, "The primitive '%s' needs a phrase as its first token.", hole.Operand)
			return
		}
		e.out.Tree(e.apply(arguments))
	case "description-application":
		e.out.Tree(e.matches(arguments[0].Value, arguments[1].Value))
	case "break":
		e.out.Code("break;")
	case "switch", "verbose-checking", "solve-equation":
	default:
		e.report(problems.InlinePrimitive, hole, "There is no primitive definition '%s'.", hole.Operand)
	}
}

// extremalOf reads an operand such as ">weight".
func (e *expansion) extremalOf(hole *i6.Hole, operand string, description model.Expression) {
	name := strings.TrimLeft(operand, "<>")
	for _, property := range e.Story.Properties {
		if !property.EitherOr && strings.EqualFold(property.Name, name) {
			e.out.Tree(e.extremal(description, property, operand[0] == '>'))
			return
		}
	}
	e.report(problems.InlineExtremal, hole, "'%s' is not a property.", name)
}

func (r *Routine) apply(arguments []model.Argument) *inter.Node {
	kind := arguments[0].Value.Kind()
	var values []*inter.Node
	if kind.Is(kinds.Phrase) && kind.Result().OnHeap() {
		values = append(values, r.slot(kind.Result()))
	}
	for _, argument := range arguments[1:] {
		values = append(values, r.Value(argument.Value, argument.Wanted))
	}
	return r.CallValue(r.Lookup(r.reference(arguments[0].Value), r.Number(1)), values...)
}

// repeatThroughList heads a loop over a list. It sees the changes that its body makes, as under Inform, unless the list
// is kept in something from which the body could remove it altogether.
func (r *Routine) repeatThroughList(variable, list model.Expression) {
	held, index := r.temporary(), r.temporary()
	var source *inter.Node
	switch list.(type) {
	case *model.TableEntry, *model.ListEntry:
		source = r.copyOf(list, list.Kind())
	default:
		source = r.reference(list)
	}
	r.Code("for ($1 = $2, $3 = 1: $3 <= LIST_OF_TY_GetLength($1) && ($4, true): $3++)",
		held, source, index, r.store(variable, r.Call("LIST_OF_TY_GetItem", held, index)))
}

// repeatThrough heads a loop over a description. Over objects, it finds each
// match before running the body for the one before, which may then move it.
func (r *Routine) repeatThrough(variable, over model.Expression) {
	place := r.reference(variable)
	cursor := r.temporary()
	description, written := over.(*model.Description)
	if !written {
		routine := r.temporary()
		r.Code("for ($1 = $2, $3 = $1(NULL, true): $3 ~= NULL && ($4 = $3, $3 = $1($3, true), true): )",
			routine, r.reference(over), cursor, place)
		return
	}
	search := r.searchFor(description)
	if search.parent == nil && (len(search.conditions) == 0 || !search.kind.IsObject()) {
		r.Code("for ($1 = 1: $1 <= $2-->0 && ($3 = $2-->$1, true): $1++)", cursor, r.domain(search), place)
		if len(search.conditions) > 0 {
			r.bind(search.variable, binding{place: place})
			r.Code("if ($1)", r.all(search.conditions))
		}
		return
	}
	helper := r.helper("next")
	current := helper.nextMatch(search, helper.Parameter("cursor"))
	first, next := helper.call(r.Number(0)), helper.callAgain(cursor)
	goesOn := cursor
	if _, isPhrase := search.parent.(*model.Call); isPhrase && r.own {
		// Inform looks ahead once more at the end, and the phrase may draw a random number each time.
		goesOn = r.Expr("$1 || ($2, false)", cursor, helper.callAgain(cursor))
	}
	r.Code("for ($1 = $2: $6 && ($3 = $4, $1 = $5, true): )", cursor, first, place, current(cursor), next, goesOn)
}

// nextMatch makes the helper return the cursor of the first match after the
// given one, or 0. It gives the way from a cursor to its value.
func (r *Routine) nextMatch(search search, cursor *inter.Node) func(cursor *inter.Node) *inter.Node {
	value := func(cursor *inter.Node) *inter.Node { return cursor }
	if search.parent != nil {
		_, isPhrase := search.parent.(*model.Call)
		search, steps := r.fixTerms(search)
		step, parent := r.once(r.reference(search.parent))
		for _, each := range append(steps, step) {
			r.Add(each)
		}
		if isPhrase {
			// It may give another holder each time, but only its first counts.
			r.Code("if ($1) $2 = parent($1);", cursor, parent)
		}
		r.Code("if ($1) $1 = sibling($1); else if ($2) $1 = child($2);", cursor, parent)
		r.Code("for (: $1: $1 = sibling($1)) { if ($2) {", cursor, r.accepts(search, cursor, r.Story.Kinds.Object))
	} else {
		domain, candidate := r.domain(search), r.NewLocal("candidate")
		value = func(cursor *inter.Node) *inter.Node { return r.Lookup(domain, cursor) }
		r.Code("while (++$1 <= $2-->0) { $3 = $2-->$1; if ($4) {", cursor, domain, candidate,
			r.accepts(search, candidate, search.kind))
	}
	r.leave(cursor)
	r.Code("} }")
	r.leave(r.Number(0))
	return value
}

// over runs visit's code in a new helper for each value that fits a description, written out or held as a value.
func (r *Routine) over(description model.Expression, visit func(value model.Expression)) {
	if written, ok := description.(*model.Description); ok {
		r.each(r.searchFor(written), func() { visit(written.Variable) })
		return
	}
	routine, candidate := r.NewLocal("routine"), r.NewLocal("candidate")
	r.Code("$1 = $2; for ($3 = $1(NULL, true): $3 ~= NULL: $3 = $1($3, true)) {", routine, r.reference(description), candidate)
	visit(&compiled{model.Typed{Of: describedKind(description)}, candidate})
	r.Code("}")
}

func describedKind(description model.Expression) *kinds.Kind {
	if written, ok := description.(*model.Description); ok {
		return written.Variable.Of
	}
	if kind := description.Kind(); kind.Is(kinds.Description) {
		return kind.Terms[0]
	}
	return description.Kind()
}

func (r *Routine) numberOf(description model.Expression) *inter.Node {
	if written, ok := description.(*model.Description); ok {
		if written.Holds == nil && written.Value == nil {
			// A whole kind is counted without a search, and so nothing is passed over.
			return r.count(search{kind: written.Variable.Of, at: written.At})
		}
		return r.count(r.searchFor(written))
	}
	return r.Call("DescriptionCount", r.reference(description))
}

func (r *Routine) randomOf(description model.Expression) *inter.Node {
	written, ok := description.(*model.Description)
	if !ok {
		return r.Call("DescriptionRandom", r.reference(description))
	}
	kind := written.Variable.Of
	if written.Holds == nil && written.Value == nil && kind.IsArithmetic() {
		if kind == r.Story.Kinds.Time {
			return r.Call("GenerateRandomNumber", r.Number(0), r.Number(24*60-1))
		}
		return r.CallValue(r.Data.KindRoutine(kind, RangerRoutine))
	}
	// The matches are counted first, so that only one random number is drawn.
	search, steps := r.fixTerms(r.searchFor(written))
	helper := r.helper("random")
	remaining := helper.Parameter("remaining")
	helper.Code("if ($1 == 0) rfalse; $1 = random($1);", remaining)
	helper.each(search, func() {
		helper.Code("if (--$1 == 0) {", remaining)
		helper.leave(helper.reference(written.Variable))
		helper.Code("}")
	})
	helper.leave(r.Number(0))
	return r.after(helper.call(r.count(search)), steps...)
}

func (r *Routine) totalOf(property, description model.Expression, kind *kinds.Kind) *inter.Node {
	helper := r.helper("total")
	total := &compiled{model.Typed{Of: kind}, helper.NewLocal("total")}
	helper.over(description, func(value model.Expression) {
		amount := &model.PropertyOf{Typed: total.Typed, Property: property, Owner: value}
		helper.Add(r.Store(total.node, helper.arithmetic(kinds.Plus, total, amount, kind)))
	})
	helper.leave(total.node)
	return helper.call()
}

// extremal gives the match with the greatest or least value of a property. The last wins a tie.
func (r *Routine) extremal(description model.Expression, property *model.Property, greatest bool) *inter.Node {
	helper := r.helper("best")
	best := helper.NewLocal("best")
	record := &compiled{model.Typed{Of: property.Kind}, helper.NewLocal("record")}
	amount := &compiled{record.Typed, helper.NewLocal("amount")}
	op := inter.OpLessOrEqual
	if greatest {
		op = inter.OpGreaterOrEqual
	}
	helper.over(description, func(value model.Expression) {
		helper.Add(r.Store(amount.node, helper.reference(helper.property(value, property))))
		helper.Code("if ($1 == 0 || $2) { $1 = $3; $4 = $5; }",
			best, helper.compare(op, amount, record), helper.reference(value), record.node, amount.node)
	})
	helper.leave(best)
	return helper.call()
}

func (e *expansion) listOf(description model.Expression, kind *kinds.Kind) *inter.Node {
	r := e.Routine
	if !kind.Is(kinds.List) {
		kind = r.Story.Kinds.ListOf(kind)
	}
	helper := r.helper("list")
	helper.keepsYourself = e.invocation.Phrase.Sort == model.SayPhrase
	list := helper.Parameter("list")
	helper.over(description, func(value model.Expression) {
		helper.Add(r.Call("LIST_OF_TY_InsertItem", list, helper.reference(value)))
	})
	helper.leave(list)
	return helper.call(r.Call("BlkValueReset", r.slot(kind)))
}
