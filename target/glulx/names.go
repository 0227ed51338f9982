package glulx

import (
	"strings"

	"nib/inter"
)

// A mode says where an operand is.
type mode uint8

const (
	constant mode = iota // value, plus the address of symbol if there is one; as a destination, nowhere
	local                // value is its offset in the frame
	global               // value is its offset in writable memory
	stack
)

type operand struct {
	mode   mode
	value  int32
	symbol *symbol
}

func number(value int) operand         { return operand{value: int32(value)} }
func addressOf(target *symbol) operand { return operand{symbol: target} }

func (o operand) isNumber() bool { return o.mode == constant && o.symbol == nil }

const (
	firstFakeAction = 4096
	deepestAlias    = 100
)

// declare numbers the things that are numbered in order of declaration.
func (b *builder) declare() {
	b.objects.prepare(b)
	attributes, fakeActions := 0, 0
	for _, definition := range b.program.Definitions {
		switch definition.Sort {
		case inter.SortAttribute:
			b.meanings[definition] = number(attributes)
			b.objects.attributeNames = append(b.objects.attributeNames, definition.Name)
			attributes++
		case inter.SortProperty:
			if !b.program.IsBuiltIn(definition.Name) {
				b.meanings[definition] = number(b.objects.addProperty(definition))
			}
		case inter.SortFakeAction:
			b.meanings[definition] = number(firstFakeAction + fakeActions)
			fakeActions++
		case inter.SortAction:
			b.meanings[definition] = number(len(b.actions))
			b.actions = append(b.actions, definition)
		case inter.SortClass, inter.SortObject:
			b.objects.add(b, definition)
		case inter.SortDirective:
			b.obey(definition)
		}
	}
}

// obey carries out a Dictionary directive. The others that reach a back end concern only the Z-machine.
func (b *builder) obey(directive *inter.Definition) {
	if directive.Value != nil && directive.Value.Op == inter.OpWord {
		flags := int32(0)
		if len(directive.Entries) > 0 {
			flags = b.static(directive.Entries[0]).value
		}
		b.dictionary.add(directive.Value.Text, uint16(flags))
	}
}

// resolve gives the meaning of a name that is not a local variable.
func (b *builder) resolve(name string, use *inter.Node) operand {
	meaning, known := b.byName[name]
	if known {
		return meaning
	}
	if b.program.Reached(name) && b.program.Lookup(name) != nil {
		meaning = b.meaningOf(b.program.Lookup(name), use)
	} else if meaning, known = b.builtIn(name); !known {
		if definition := b.veneer.Lookup(name); definition != nil {
			if meaning = b.meaningOf(definition, use); definition.Sort == inter.SortArray {
				b.writeArray(definition)
			}
		} else {
			b.report(inter.UnknownName, use, "%s cannot be used as a value here", name)
		}
	}
	b.byName[name] = meaning
	return meaning
}

func (b *builder) meaningOf(definition *inter.Definition, use *inter.Node) operand {
	meaning, known := b.meanings[definition]
	if known {
		return meaning
	}
	switch definition.Sort {
	case inter.SortConstant:
		if b.resolving++; b.resolving > deepestAlias {
			b.report(inter.BadSyntax, use, "the constant %s is defined by itself", definition.Name)
		} else {
			meaning = b.fixed(definition.Value)
		}
		b.resolving--
	case inter.SortGlobal:
		meaning = operand{mode: global, value: int32(4 * len(b.globals))}
		b.globals = append(b.globals, definition)
	case inter.SortProperty:
		meaning, _ = b.builtIn(definition.Name)
	case inter.SortRoutine:
		b.uncompiled = append(b.uncompiled, definition)
		fallthrough
	default:
		meaning = addressOf(&symbol{})
	}
	b.meanings[definition] = meaning
	return meaning
}

func (b *builder) builtIn(name string) (operand, bool) {
	folded := strings.ToLower(name)
	for index, metaclass := range metaclassNames() {
		if inter.SameName(name, metaclass) {
			return addressOf(&b.objects.all[index].symbol), true
		}
	}
	for index, message := range messageNames() {
		if folded == message {
			return number(firstIndividualProperty + index), true
		}
	}
	switch size := b.objects.size(); folded {
	case "sp":
		return operand{mode: stack}, true
	case "name":
		return number(nameProperty), true
	case "debug":
		return number(0), true
	case "indiv_prop_start":
		return number(firstIndividualProperty), true
	case "num_attr_bytes":
		return number(b.objects.attributeBytes), true
	case "dict_entry_bytes":
		return number(b.dictionary.entrySize()), true
	case "gobj_total_length":
		return number(size), true
	case "gobj_ext_start":
		return number(size - b.objects.extraBytes), true
	}
	for field, suffix := range [...]string{"chain", "name", "proptab", "parent", "sibling", "child"} {
		if rest, found := strings.CutPrefix(folded, "gobjfield_"); found && rest == suffix {
			return b.objects.field(objectField(field)), true
		}
	}
	if !b.program.IsBuiltIn(name) {
		return operand{}, false
	}
	value, known := b.program.Evaluate(b.program.Name(name))
	return number(int(value)), known
}

// table gives the address of one of the tables that system constants name.
func (b *builder) table(name string) *symbol {
	if b.system[name] == nil {
		b.system[name] = &symbol{}
	}
	return b.system[name]
}

func (b *builder) systemConstant(node *inter.Node) operand {
	if variable, found := strings.CutPrefix(node.Text, "#g$"); found {
		return number(int(b.resolve(variable, node).value / 4))
	}
	switch name := strings.ToLower(node.Text); name {
	case "#dictionary_table", "#grammar_table", "#actions_table", "#identifiers_table", "#classes_table", "#cpv__start",
		"#globals_array", "#dynam_string_table":
		return addressOf(b.table(name))
	case "#dict_par1":
		return number(b.dictionary.flagsAt() + 1)
	case "#dict_par2":
		return number(b.dictionary.flagsAt() + 3)
	case "#dict_par3":
		return number(b.dictionary.flagsAt() + 5)
	case "#highest_class_number":
		return number(len(b.objects.classes) - 1)
	case "#highest_object_number":
		return number(len(b.objects.all) - 1)
	case "#highest_action_number":
		return number(len(b.actions) - 1)
	case "#highest_attribute_number":
		return number(len(b.objects.attributeNames) - 1)
	case "#lowest_class_number", "#lowest_object_number", "#lowest_action_number", "#lowest_attribute_number":
		return number(0)
	}
	b.report(inter.UnknownName, node, "Glulx has no system constant called %s", node.Text)
	return operand{}
}

// simple gives the operand for a tree that needs no code. The routine, if any, supplies the local variables.
func (b *builder) simple(node *inter.Node, routine *inter.Definition) (operand, bool) {
	if node == nil {
		return operand{}, true
	}
	switch node.Op {
	case inter.OpNumber, inter.OpCharacter:
		return operand{value: node.Value}, true
	case inter.OpName:
		if routine != nil {
			if index := routine.Local(node.Text); index >= 0 {
				return operand{mode: local, value: int32(4 * index)}, true
			}
		}
		return b.resolve(node.Text, node), true
	case inter.OpAction:
		return b.resolve(node.Text, node), true
	case inter.OpText:
		return b.texts.address(node.Text), true
	case inter.OpWord:
		flags := nounFlag
		if node.Value == 1 {
			flags |= pluralFlag
		}
		return addressOf(&b.dictionary.add(node.Text, flags).symbol), true
	case inter.OpSystemConstant:
		return b.systemConstant(node), true
	}
	if node.Op > inter.OpLessOrEqual {
		return operand{}, false
	}
	return b.fold(node, routine)
}

// fold works out arithmetic on constants.
func (b *builder) fold(node *inter.Node, routine *inter.Definition) (operand, bool) {
	// The right operand is the shallower, as a rule, so trying it first keeps a long chain from being walked again and again.
	right, known := b.simple(node.Operands[len(node.Operands)-1], routine)
	if !known || right.mode != constant {
		return operand{}, false
	}
	switch node.Op {
	case inter.OpUnaryMinus:
		return operand{value: -right.value}, right.isNumber()
	case inter.OpBitwiseNot:
		return operand{value: ^right.value}, right.isNumber()
	case inter.OpNot:
		value, _ := inter.Apply(inter.OpEqual, right.value, 0)
		return operand{value: value}, right.isNumber()
	}
	left, known := b.simple(node.Operands[0], routine)
	if !known || left.mode != constant {
		return operand{}, false
	}
	value, known := inter.Apply(node.Op, left.value, right.value)
	switch {
	case left.symbol == nil && right.symbol == nil:
		return operand{value: value}, known
	case right.symbol == nil && (node.Op == inter.OpPlus || node.Op == inter.OpMinus):
		return operand{value: value, symbol: left.symbol}, true
	case left.symbol == nil && node.Op == inter.OpPlus:
		return operand{value: value, symbol: right.symbol}, true
	}
	return operand{}, false
}

// fixed gives the operand for a tree outside any routine.
func (b *builder) fixed(node *inter.Node) operand {
	value, known := b.simple(node, nil)
	if !known {
		b.notConstant(node)
	}
	return value
}

// static gives a value that must be known before the story runs.
func (b *builder) static(node *inter.Node) operand {
	value := b.fixed(node)
	if value.mode != constant {
		b.notConstant(node)
		return operand{}
	}
	return value
}

func (b *builder) notConstant(node *inter.Node) {
	b.report(inter.BadSyntax, firstName(node), "a value here must be a constant, and %s is not", describe(node))
}

// firstName gives the first name in a tree, which says where the tree was written, or nil.
func firstName(tree *inter.Node) (first *inter.Node) {
	tree.Walk(func(node *inter.Node) {
		if first == nil && node.Op == inter.OpName {
			first = node
		}
	})
	return first
}

func describe(tree *inter.Node) string {
	switch name := firstName(tree); name {
	case nil:
		return "this one"
	case tree:
		return name.Text
	default:
		return "the one that uses " + name.Text
	}
}
