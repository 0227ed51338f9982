package kinds

import (
	"testing"

	"nib/lexer"
)

func declare(t *Table, name string, parent *Kind) *Kind {
	return t.Declare(name, name+"s", lexer.Span{}, parent)
}

func unit(t *Table, name string) *Kind {
	kind := declare(t, name, t.Value)
	t.MakeUnit(kind, false)
	return kind
}

func TestCompatible(t *testing.T) {
	table := NewTable(false)
	thing := declare(table, "thing", table.Object)
	door := declare(table, "door", thing)
	room := declare(table, "room", table.Object)
	phrase := func(parameter *Kind) *Kind { return table.Construct(Phrase, parameter, table.Number) }
	for _, c := range []struct {
		from, to *Kind
		want     Match
	}{
		{door, thing, Always},
		{thing, door, Sometimes},
		{room, thing, Never},
		{table.Number, table.Real, Always},
		{table.Real, table.Number, Never},
		{table.Text, table.ArithmeticValue, Never},
		{table.Time, table.SayableValue, Always},
		{table.ListOf(door), table.ListOf(thing), Always},
		{table.ListOf(table.Number), table.ListOf(table.Real), Never},
		{table.ListOf(table.Value), table.ListOf(table.Text), Always},
		{phrase(thing), phrase(door), Always},
		{table.Construct(Rulebook, thing, table.Number), table.PlainRule(), Always},
		{table.PlainRule(), table.Construct(Rulebook, table.ActionName, nil), Never},
	} {
		if got := table.Compatible(c.from, c.to); got != c.want {
			t.Errorf("%v as %v: got %d, want %d", c.from, c.to, got, c.want)
		}
	}
}

func TestKindVariables(t *testing.T) {
	table := NewTable(true)
	var bindings Bindings
	table.Infer(table.ListOf(table.Real), table.ListOf(table.Variable('K', table.Value)), &bindings)
	table.Infer(table.Text, table.Variable('L', table.ArithmeticValue), &bindings)
	got := table.Substitute(table.Construct(Relation, table.Variable('K', nil), table.Variable('L', nil)), &bindings)
	if want := "relation of real numbers to Ls"; got.String() != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJoin(t *testing.T) {
	table := NewTable(false)
	thing := declare(table, "thing", table.Object)
	door, device := declare(table, "door", thing), declare(table, "device", thing)
	if got := table.Join(table.ListOf(door), table.ListOf(device)); got != table.ListOf(thing) {
		t.Errorf("lists of doors and of devices join to %v", got)
	}
	if got := table.Join(table.Number, table.Text); got.IsDefinite() {
		t.Errorf("a number and a text join to %v", got)
	}
}

func TestDimensions(t *testing.T) {
	table := NewTable(true)
	length, weight, area := unit(table, "length"), unit(table, "weight"), unit(table, "area")
	if table.Derive(length, length, area) != Derived || table.Derive(length, length, area) != Redundant {
		t.Fatal("a product should be accepted once, and then be redundant")
	}
	for _, c := range []struct {
		operation         Operation
		left, right, want *Kind
	}{
		{Times, length, length, area},
		{Divide, area, length, length},
		{Divide, weight, weight, table.Number},
		{SquareRoot, area, nil, length},
		{SquareRoot, length, nil, nil},
		{Plus, length, weight, nil},
		{Plus, table.Number, table.Real, table.Real},
	} {
		if got := table.Arithmetic(c.operation, c.left, c.right); got != c.want {
			t.Errorf("operation %d on %v and %v: got %v, want %v", c.operation, c.left, c.right, got, c.want)
		}
	}
	between := table.Arithmetic(Times, length, weight)
	if !between.Is(Intermediate) || table.Arithmetic(Divide, between, weight) != length {
		t.Errorf("a length times a weight is %v, which does not divide back to a length", between)
	}
}
