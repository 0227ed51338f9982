package textual

import "nib/inter"

// A primitive is one whose operands are just those of an operation.
type primitive struct {
	op       inter.Op
	name     string
	operands int
}

func plainPrimitives() []primitive {
	return []primitive{
		{inter.OpPlus, "!plus", 2}, {inter.OpMinus, "!minus", 2}, {inter.OpTimes, "!times", 2},
		{inter.OpDivide, "!divide", 2}, {inter.OpModulo, "!modulo", 2}, {inter.OpUnaryMinus, "!unaryminus", 1},
		{inter.OpBitwiseAnd, "!bitwiseand", 2}, {inter.OpBitwiseOr, "!bitwiseor", 2}, {inter.OpBitwiseNot, "!bitwisenot", 1},
		{inter.OpNot, "!not", 1}, {inter.OpAnd, "!and", 2}, {inter.OpOr, "!or", 2},
		{inter.OpEqual, "!eq", 2}, {inter.OpNotEqual, "!ne", 2}, {inter.OpGreater, "!gt", 2},
		{inter.OpGreaterOrEqual, "!ge", 2}, {inter.OpLess, "!lt", 2}, {inter.OpLessOrEqual, "!le", 2},
		{inter.OpIn, "!in", 2}, {inter.OpNotIn, "!notin", 2}, {inter.OpOfClass, "!ofclass", 2},
		{inter.OpStore, "!store", 2}, {inter.OpLookup, "!lookup", 2}, {inter.OpLookupByte, "!lookupbyte", 2},
		{inter.OpPreIncrement, "!preincrement", 1}, {inter.OpPreDecrement, "!predecrement", 1},
		{inter.OpPostIncrement, "!postincrement", 1}, {inter.OpPostDecrement, "!postdecrement", 1},
		{inter.OpWhile, "!while", 2}, {inter.OpDo, "!do", 2},
		{inter.OpBreak, "!break", 0}, {inter.OpContinue, "!continue", 0}, {inter.OpReturn, "!return", 1},
		{inter.OpQuit, "!quit", 0}, {inter.OpPrintNumber, "!printnumber", 1}, {inter.OpPrintChar, "!printchar", 1},
		{inter.OpPrintString, "!printstring", 1}, {inter.OpPrintWord, "!printdword", 1}, {inter.OpSpaces, "!spaces", 1},
		{inter.OpPrintObject, "!printobj", 1}, {inter.OpMove, "!move", 2}, {inter.OpRemove, "!remove", 1},
	}
}

// propertyPrimitives take the owner's kind before the operands of their operations.
func propertyPrimitives() []primitive {
	return []primitive{{inter.OpPropertyValue, "!propertyvalue", 3}, {inter.OpPropertyArray, "!propertyarray", 3},
		{inter.OpPropertyLength, "!propertylength", 3}, {inter.OpProvides, "!propertyexists", 3}}
}

// veneerCalls are operations with no primitive, which may be written as calls to the routines that do them.
func veneerCalls() []primitive {
	return []primitive{{inter.OpPrintProperty, "Print__PName", 1}, {inter.OpSetString, "Dynam__String", 2},
		{inter.OpSuperclass, "RA__Sc", 2}}
}

func calculations() []primitive {
	return []primitive{{inter.OpPlus, "sum{", 2}, {inter.OpMinus, "difference{", 2}, {inter.OpTimes, "product{", 2},
		{inter.OpDivide, "quotient{", 2}}
}

// isFunctionPrimitive reports whether one of Inform 6's functions of one argument has a primitive of the same name.
func isFunctionPrimitive(name string) bool {
	switch name {
	case "child", "children", "parent", "sibling", "metaclass", "random":
		return true
	}
	return false
}

// styles lists the styles by the numbers that !style takes.
func styles() []string { return []string{"roman", "bold", "underline", "reverse", "fixed"} }

func byOp(list []primitive) map[inter.Op]primitive {
	index := map[inter.Op]primitive{}
	for _, entry := range list {
		index[entry.op] = entry
	}
	return index
}

func byName(list []primitive) map[string]primitive {
	index := map[string]primitive{}
	for _, entry := range list {
		index[entry.name] = entry
	}
	return index
}

// The conventions that the printer and the reader share.
const (
	// flagType marks an either/or property.
	flagType = "int2"

	// rootType is the type of an object that has no class. Inform's tool makes objects only of the subtypes of its own.
	rootType      = "Object__Type"
	toolsRootType = "K_object"
	objectKind    = "OBJECT_TY"

	// assimilated has Inform's tool declare a variable or a property as the machine's own.
	assimilated = " __assimilated"
	inlineList  = "inline{"

	// furtherClasses is a property whose value goes on to name an object's classes after the first.
	furtherClasses = "Further__Classes"
	// borrowedPrefix begins the name of a function that is one operation of Inform 6.
	borrowedPrefix = "Inform6__"
	// directivesMark begins a glob that ends its own constant, and goes on with directives.
	directivesMark = "0;\n"
	rangeMark      = " to "
)
