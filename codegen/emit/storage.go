package emit

import (
	"slices"

	"nib/inter"
	"nib/kinds"
	"nib/model"
	"nib/problems"
)

// entryAccess is what the run-time's table look-ups are asked to do.
type entryAccess int

const (
	readEntry entryAccess = iota
	writeEntry
	_
	_
	blankEntry
	ownEntry
	testEntry
)

func (r *Routine) tableEntry(entry *model.TableEntry, access entryAccess, value *inter.Node) *inter.Node {
	column := r.reference(entry.Column)
	routine := "TableLookUpEntry"
	arguments := make([]*inter.Node, 0, 8)
	switch {
	case entry.Table == nil:
		arguments = append(arguments, r.local(r.chosenTable), column, r.local(r.chosenRow))
	case entry.Row != nil:
		arguments = append(arguments, r.reference(entry.Table), column, r.reference(entry.Row))
	case entry.Key != nil:
		routine = "TableLookUpCorr"
		arguments = append(arguments, r.reference(entry.Table), column, r.reference(entry.Key), r.key(entry.Key, entry.Value))
	default:
		return r.Call("ExistsTableRowCorr", r.reference(entry.Table), column, r.key(entry.Column, entry.Value))
	}
	switch access {
	case testEntry:
		routine = "Exists" + routine
	case writeEntry:
		arguments = append(arguments, r.Number(int(access)), value)
	case blankEntry, ownEntry:
		arguments = append(arguments, r.Number(int(access)))
	}
	return r.Call(routine, arguments...)
}

// key compiles a value that is looked for in a column.
func (r *Routine) key(column, value model.Expression) *inter.Node {
	if kind := column.Kind(); kind.Is(kinds.Column) {
		return r.Value(value, kind.Terms[0])
	}
	return r.reference(value)
}

// chooseRow tests for a row with a value in a column, and chooses it.
func (r *Routine) chooseRow(table, column, value model.Expression) *inter.Node {
	tableValue, key := r.reference(table), r.key(column, value)
	row := r.Call("ExistsTableRowCorr", r.Store(r.target(r.chosenTable), tableValue), r.reference(column), key)
	return r.Store(r.target(r.chosenRow), row)
}

// provides reports whether an object certainly has a property.
func (r *Routine) provides(owner model.Expression, property *model.Property) bool {
	if instance, ok := model.EntityOf[*model.Instance](owner); ok && slices.Contains(instance.Provides, property) {
		return instance.Kind.IsObject()
	}
	for kind := r.proven(owner); kind.IsObject(); kind = kind.Parent {
		if slices.Contains(r.Story.Facts(kind).Provides, property) {
			return true
		}
	}
	return false
}

func (r *Routine) owner(of *model.PropertyOf) model.Expression {
	if of.Owner != nil {
		return of.Owner
	}
	return &compiled{model.Typed{Of: r.Story.Kinds.Object}, r.Name("self")}
}

// directStorage gives the Inform 6 property of an owner that certainly has it, or nil.
func (r *Routine) directStorage(of *model.PropertyOf) *inter.Node {
	property, named := model.EntityOf[*model.Property](of.Property)
	if !named || property.EitherOr || !r.provides(of.Owner, property) {
		return nil
	}
	storage, _ := r.Data.Storage(property)
	return storage
}

func (r *Routine) propertyOf(of *model.PropertyOf) *inter.Node {
	owner := r.owner(of)
	storage := r.directStorage(of)
	if storage == nil {
		return r.Call("GProperty", r.Data.Kind(owner.Kind()), r.reference(owner), r.reference(of.Property))
	}
	return r.Binary(inter.OpPropertyValue, r.reference(owner), storage)
}

// ReadProperty reads a property of a value of the given kind.
func (r *Routine) ReadProperty(kind *kinds.Kind, owner *inter.Node, property *model.Property) *inter.Node {
	if property.EitherOr {
		return r.hasEitherOr(&compiled{model.Typed{Of: kind}, owner}, property)
	}
	return r.Call("GProperty", r.Data.Kind(kind), owner, r.Entity(property))
}

// property gives the expression "the property of owner".
func (r *Routine) property(owner model.Expression, property *model.Property) *model.PropertyOf {
	named := model.NamedValue(property, r.Story.Kinds.Construct(kinds.Property, property.Kind), owner.Span())
	return &model.PropertyOf{Typed: model.Typed{Of: property.Kind, At: owner.Span()}, Property: named, Owner: owner}
}

// assign stores a value in a place.
func (r *Routine) assign(target, value model.Expression) *inter.Node {
	kind := target.Kind()
	stored := r.Value(value, kind)
	if value.Kind().IsReal() {
		stored = r.fromReal(stored, kind)
	}
	return r.store(target, stored)
}

func (r *Routine) store(target model.Expression, value *inter.Node) *inter.Node {
	var place *inter.Node
	switch storage := target.(type) {
	case *model.LocalValue:
		place = r.target(storage.Local)
	case *model.VariableValue:
		if storage.Variable == r.Story.Known.Player {
			return r.Call("ChangePlayer", value)
		}
		place = r.Variable(storage.Variable)
	case *model.PropertyOf:
		owner := r.owner(storage)
		direct := r.directStorage(storage)
		if direct == nil {
			return r.Call("WriteGProperty", r.Data.Kind(owner.Kind()), r.reference(owner), r.reference(storage.Property), value)
		}
		place = r.Binary(inter.OpPropertyValue, r.reference(owner), direct)
	case *model.TableEntry:
		return r.tableEntry(storage, writeEntry, value)
	case *model.ListEntry:
		return r.Call("LIST_OF_TY_PutItem", r.changeable(storage.List), r.reference(storage.Index), value)
	case *compiled:
		place = storage.node
	default:
		if target.Kind() == r.Story.Kinds.Response {
			return r.Call("BlkValueCopy", r.reference(target), value)
		}
		r.Story.Text.Report(problems.CantEquateValues, target.Span(),
			"'%v' is a value and not a place that holds one, so it cannot be changed.", target.Span())
		return value
	}
	if target.Kind().OnHeap() {
		return r.Call("BlkValueCopy", place, value)
	}
	return r.Store(place, value)
}

// changeable gives a heap value that is about to be changed in place.
func (r *Routine) changeable(expression model.Expression) *inter.Node {
	switch value := expression.(type) {
	case *model.ListEntry:
		return r.Call("LIST_OF_TY_OwnItem", r.changeable(value.List), r.reference(value.Index))
	case *model.TableEntry:
		return r.tableEntry(value, ownEntry, nil)
	case *model.VariableValue:
		if !value.Variable.Constant {
			break
		}
		r.reportUnchangeable(expression)
	case *model.Text, *model.List, *model.Literal:
		r.reportUnchangeable(expression)
	}
	return r.reference(expression)
}

func (r *Routine) reportUnchangeable(expression model.Expression) {
	r.Story.Text.Report(problems.NonStorageInInlineByReference, expression.Span(),
		"This would change '%v', which is a constant. Put it in a variable first, and change that.", expression.Span())
}

// adjust adds to or subtracts from a place, whose parts are evaluated only once.
func (r *Routine) adjust(target model.Expression, operation kinds.Operation, amount model.Expression) *inter.Node {
	var steps []*inter.Node
	settle := func(part *model.Expression) {
		step, settled := r.settle(*part)
		steps = append(steps, step)
		*part = settled
	}
	switch storage := target.(type) {
	case *model.PropertyOf:
		copied := *storage
		settle(&copied.Owner)
		target = &copied
	case *model.TableEntry:
		copied := *storage
		settle(&copied.Table)
		settle(&copied.Row)
		settle(&copied.Value)
		target = &copied
	case *model.ListEntry:
		copied := *storage
		settle(&copied.Index)
		target = &copied
	}
	kind := target.Kind()
	if amount == nil {
		amount = &model.Literal{Typed: model.Typed{Of: r.Story.Kinds.Number}, Value: 1}
	}
	sum := &compiled{model.Typed{Of: kind}, r.arithmetic(operation, target, amount, kind)}
	return r.after(r.assign(target, sum), steps...)
}
