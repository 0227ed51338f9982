package emit

import (
	"math"

	"nib/inter"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// compiled is a value that has been compiled already, where an expression is needed.
type compiled struct {
	model.Typed
	node *inter.Node
}

// Value compiles an expression as the wanted kind. A heap value is not copied.
func (r *Routine) Value(expression model.Expression, wanted *kinds.Kind) *inter.Node {
	if wanted.IsFromKit() && wanted.KitCasts(expression.Kind()) {
		return r.castToKit(expression, wanted)
	}
	switch value := expression.(type) {
	case *model.Literal:
		return r.literal(value, wanted)
	case *model.List:
		if wanted.IsDefinite() && wanted.Form == value.Of.Form {
			return r.list(value, wanted)
		}
	case *model.Description:
		if value.Value != nil && wanted != nil && !wanted.Is(kinds.Description) {
			return r.Value(value.Value, wanted)
		}
	}
	return r.cast(r.reference(expression), expression.Kind(), wanted, expression.Span())
}

// copyOf is Value, but a heap value is one that nothing else refers to.
func (r *Routine) copyOf(expression model.Expression, wanted *kinds.Kind) *inter.Node {
	value := r.Value(expression, wanted)
	kind := expression.Kind()
	if wanted.IsDefinite() && wanted.OnHeap() {
		kind = wanted
	}
	if !kind.OnHeap() {
		return value
	}
	return r.Call("BlkValueCopy", r.slot(kind), value)
}

func (r *Routine) cast(value *inter.Node, from, to *kinds.Kind, at lexer.Span) *inter.Node {
	table := r.Story.Kinds
	switch {
	case from == table.Snippet && to == table.Text:
		return r.Call("TextFromValue", r.slot(to), r.Data.KindRoutine(from, SayRoutine), value)
	case to.IsReal() && from.IsArithmetic() && !from.IsReal():
		if r.lacksReals(at) {
			return value
		}
		return r.toReal(value, from)
	}
	return value
}

// reference compiles an expression as its own kind.
func (r *Routine) reference(expression model.Expression) *inter.Node {
	if r.outer != nil && r.canHoist(expression) {
		return r.pass("given", r.outer.reference(expression))
	}
	switch value := expression.(type) {
	case *compiled:
		return value.node
	case *model.LocalValue:
		return r.local(value.Local)
	case *model.Bound:
		return r.boundVariable(value).place
	case *model.VariableValue:
		return r.Variable(value.Variable)
	case *model.PropertyOf:
		return r.propertyOf(value)
	case *model.TableEntry:
		return r.tableEntry(value, readEntry, nil)
	case *model.ListEntry:
		return r.Call("LIST_OF_TY_GetItem", r.reference(value.List), r.reference(value.Index))
	case *model.Call:
		return r.callValue(value)
	case *model.Text:
		return r.text(value)
	case *model.List:
		return r.list(value, value.Of)
	case *model.Description:
		return r.description(value)
	case *model.ExplicitAction:
		return r.tryAction(value, 0, r.slot(r.Story.Kinds.Action))
	case *model.Condition:
		return r.Test(value.Holds)
	case *model.Arithmetic:
		return r.arithmetic(value.Operation, value.Left, value.Right, value.Of)
	case *model.KindName:
		return r.Data.Default(value.Of)
	}
	return r.Constant(expression, nil)
}

// canHoist reports whether a helper can leave a value to its caller, so that
// it is worked out once and not on each turn of a loop.
func (r *Routine) canHoist(expression model.Expression) bool {
	switch expression.(type) {
	case *model.PropertyOf, *model.TableEntry, *model.ListEntry, *model.Call:
		return r.isOuter(expression)
	}
	return false
}

// isOuter reports whether an expression certainly uses nothing that the helper itself sets.
func (r *Routine) isOuter(expression model.Expression) bool {
	switch value := expression.(type) {
	case nil, *model.Literal, *model.Named, *model.VariableValue, *model.KindName, *model.Topic:
		return true
	case *model.Text:
		return len(value.Items) == 0
	case *model.Bound:
		return r.bound[value].place == nil
	case *model.LocalValue:
		return !r.sets(value.Local)
	case *model.PropertyOf:
		return r.isOuter(value.Property) && r.isOuter(value.Owner)
	case *model.ListEntry:
		return r.isOuter(value.List) && r.isOuter(value.Index)
	case *model.TableEntry:
		return !r.sets(r.chosenRow) && r.isOuter(value.Table) && r.isOuter(value.Row) && r.isOuter(value.Value)
	case *model.Description:
		return len(r.exported) == 0
	case *model.Call:
		for _, invocation := range value.Choices {
			for _, argument := range invocation.Arguments {
				if !r.isOuter(argument.Value) {
					return false
				}
			}
		}
		return true
	}
	return false
}

func (r *Routine) sets(local *model.Local) bool {
	for _, exported := range r.exported {
		if exported == local {
			return true
		}
	}
	return false
}

func (r *Routine) boundVariable(variable *model.Bound) binding {
	found, known := r.bound[variable]
	switch {
	case known:
		return found
	case r.outer == nil:
		r.Story.Text.Report(problems.BadQuantifierInDescription, variable.At,
			"'%v' describes a range of values, but one particular value is needed here.", variable.At)
		return binding{place: r.Number(0)}
	}
	found = r.outer.boundVariable(variable)
	found.place = r.pass("outer", found.place)
	r.bind(variable, found)
	return found
}

func (r *Routine) bind(variable *model.Bound, to binding) {
	if r.bound == nil {
		r.bound = map[*model.Bound]binding{}
	}
	r.bound[variable] = to
}

// isSettled reports whether evaluating an expression again is cheap and has no effect.
func (r *Routine) isSettled(expression model.Expression) bool {
	switch expression.(type) {
	case nil, *compiled, *model.Literal, *model.Named, *model.LocalValue, *model.Bound, *model.VariableValue:
		return true
	}
	return false
}

// settle lets an expression be used several times. The step, if it is not nil, must run first.
func (r *Routine) settle(expression model.Expression) (*inter.Node, model.Expression) {
	if r.isSettled(expression) {
		return nil, expression
	}
	step, value := r.once(r.reference(expression))
	return step, &compiled{model.Typed{Of: expression.Kind(), At: expression.Span()}, value}
}

// proven gives a kind that an object is known to have, or nil if it may be nothing.
func (r *Routine) proven(expression model.Expression) *kinds.Kind {
	switch value := expression.(type) {
	case *model.Named:
		if instance, ok := value.Entity.(*model.Instance); ok {
			return instance.Kind
		}
	case *model.Bound:
		return r.boundVariable(value).proven
	case *model.VariableValue:
		if value.Variable == r.Story.Known.Player {
			return r.Story.Known.Person
		}
	}
	return nil
}

func (r *Routine) mayBeWrongKind(expression model.Expression, wanted *kinds.Kind) bool {
	return wanted.IsObject() && r.Story.Kinds.Conforms(expression.Kind(), wanted) == kinds.Sometimes
}

func (r *Routine) list(list *model.List, kind *kinds.Kind) *inter.Node {
	if isConstant(list) {
		return r.Data.List(list, kind)
	}
	slot := r.slot(kind)
	steps := []*inter.Node{r.Call("BlkValueReset", slot)}
	for index, entry := range list.Entries {
		if kind.Form == kinds.List {
			steps = append(steps, r.Call("LIST_OF_TY_InsertItem", slot, r.Value(entry, kind.Terms[0])))
		} else {
			steps = append(steps, r.Call("LIST_OF_TY_PutItem", slot, r.Number(index+1), r.Value(entry, kind.Terms[index])))
		}
	}
	return r.after(slot, steps...)
}

func isConstant(expression model.Expression) bool {
	switch value := expression.(type) {
	case nil, *model.Literal, *model.Named, *model.Text, *model.Topic, *model.KindName:
		return true
	case *model.VariableValue:
		return value.Variable.Constant
	case *model.ExplicitAction:
		return isConstant(value.Actor) && isConstant(value.Noun) && isConstant(value.Second)
	case *model.List:
		for _, entry := range value.Entries {
			if !isConstant(entry) {
				return false
			}
		}
		return true
	}
	return false
}

func (u *Unit) literal(literal *model.Literal, wanted *kinds.Kind) *inter.Node {
	if (literal.Of.IsReal() || wanted.IsReal()) && u.lacksReals(literal.At) {
		return u.Number(0)
	}
	switch {
	case literal.Of.IsReal():
		return u.real(literal.Real)
	case wanted.IsReal():
		return u.real(float64(literal.Value) / float64(literal.Of.Scale))
	}
	return u.Number(int(literal.Value))
}

// lacksReals reports a problem if the machine has no real numbers.
func (u *Unit) lacksReals(at lexer.Span) bool {
	if u.Story.Settings.ZMachine {
		u.Story.Text.Report(problems.RealOnZ, at,
			"'%v' needs a real number, and the Z-machine has none. Compile for Glulx instead.", at)
	}
	return u.Story.Settings.ZMachine
}

func (u *Unit) real(value float64) *inter.Node {
	return u.Number(int(int32(math.Float32bits(float32(value)))))
}

// Constant compiles a value that is fixed before play. A heap value gets a handle of its own.
func (u *Unit) Constant(expression model.Expression, wanted *kinds.Kind) *inter.Node {
	if wanted.IsFromKit() && wanted.OnHeap() && wanted.KitCasts(expression.Kind()) {
		u.reportKitConstant(expression, wanted)
	}
	switch value := expression.(type) {
	case *model.Literal:
		return u.literal(value, wanted)
	case *model.Named:
		if phrase, ok := value.Entity.(*model.Phrase); ok {
			return u.phraseValue(phrase, value.Of)
		}
		return u.Entity(value.Entity)
	case *model.Text:
		return u.constantText(value)
	case *model.List:
		if !wanted.IsDefinite() || wanted.Form != value.Of.Form {
			wanted = value.Of
		}
		return u.Data.List(value, wanted)
	case *model.Topic:
		return u.Grammar.Topic(value)
	case *model.ExplicitAction:
		return u.constantAction(value)
	case *model.KindName:
		return u.Data.Default(value.Of)
	case *model.Description:
		if value.Value != nil && !wanted.Is(kinds.Description) {
			return u.Constant(value.Value, wanted)
		}
		return u.DescriptionRoutine(value)
	case *model.VariableValue:
		if initial := value.Variable.Initial; initial != nil && initial != expression {
			return u.Constant(initial, wanted)
		}
		if value.Variable == u.Story.Known.Player {
			return u.Entity(u.Story.Known.Yourself)
		}
		return u.Data.Default(value.Of)
	}
	u.Story.Text.Report(problems.PropertyNonConstant, expression.Span(),
		"'%v' has to be worked out during play, but a value that is fixed from the start is needed here.", expression.Span())
	return u.Number(0)
}
