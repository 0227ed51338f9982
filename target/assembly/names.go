package assembly

import (
	"fmt"
	"strings"

	"nib/inter"
)

// A Name is the index of a definition, or of something that is built in.
type Name int32

// Symbol gives the symbol whose value is the name's.
func (n Name) Symbol() Symbol { return Symbol(n + 1) }

// A meaning is what a name stands for. If it has a symbol, that is the name's own.
type meaning struct {
	Operand
	steady bool // it is the same in nearly every story
	state  settling
}

type settling uint8

const (
	settled settling = iota
	unsettled
	beingSettled
)

// An alias is a constant that stands for an address.
type alias struct {
	symbol Symbol
	target Operand
}

const (
	firstFakeAction = 4096
	mostBuiltIns    = 128
)

// A Function is one that is built into Inform 6 and needs no routine. The first few follow a link of an object.
type Function int32

// The functions.
const (
	Parent Function = iota
	Sibling
	Child
	Next // in the order of objectloop
	Random
	Glk
	indirect
)

func (s *Story) define(name string, means meaning) Name {
	index := Name(len(s.meanings))
	s.meanings, s.builtIns = append(s.meanings, means), append(s.builtIns, name)
	s.byName[string(folded(nil, name))] = index
	return index
}

// DefineNumber gives a meaning to a built-in name, or a system constant, whose value depends on the story.
func (s *Story) DefineNumber(name string, value int) Name {
	return s.define(name, meaning{Operand: Number(value)})
}

// DefineAddress is DefineNumber for a table, which the machine is to mark with the name's symbol.
func (s *Story) DefineAddress(name string) Name {
	return s.define(name, meaning{Operand: AddressOf(Name(len(s.meanings)).Symbol())})
}

// DefineFunction is DefineNumber for a function.
func (s *Story) DefineFunction(name string, which Function) {
	s.define(name, meaning{Operand: Operand{Mode: function, Value: int32(which)}, steady: true})
}

func (s *Story) defineSteady(name string, value int) {
	s.define(name, meaning{Operand: Number(value), steady: true})
}

func (s *Story) defineBuiltIns() {
	s.define("sp", meaning{Operand: OnStack(), steady: true})
	s.defineSteady("name", nameProperty)
	s.defineSteady("debug", 0)
	s.defineSteady("indiv_prop_start", s.FirstIndividualProperty)
	for index, message := range messageNames() {
		s.defineSteady(message, s.FirstIndividualProperty+index)
	}
	for _, name := range [...]string{"true", "false", "nothing", "wordsize", "target_glulx", "target_zcode", "grammar__version",
		"float_infinity", "float_ninfinity", "float_nan", "dict_word_size", "dict_char_size", "dict_is_unicode"} {
		if value, known := s.Program.BuiltInNumber(name); known {
			s.define(name, meaning{Operand: Operand{Value: value}, steady: !strings.HasPrefix(name, "dict_")})
		}
	}
	s.DefineFunction("parent", Parent)
	s.DefineFunction("sibling", Sibling)
	s.DefineFunction("younger", Sibling)
	s.DefineFunction("child", Child)
	s.DefineFunction("eldest", Child)
	s.DefineFunction("random", Random)
	s.DefineFunction("indirect", indirect)
}

// declare gives a meaning to each definition but the constants, numbering those that are numbered.
func (s *Story) declare() {
	s.defineMetaclasses()
	// The veneer's variables come first, so that they are the same in every story.
	for index := s.firstVeneer; index < len(s.definitions); index++ {
		s.declareOne(Name(index))
		s.meanings[index].steady = true
	}
	for index := range s.firstVeneer {
		s.declareOne(Name(index))
	}
	s.DefineNumber("#highest_class_number", len(s.Objects.Classes)-1)
	s.DefineNumber("#highest_object_number", len(s.Objects.All)-1)
	s.DefineNumber("#highest_action_number", len(s.Actions)-1)
	s.DefineNumber("#highest_attribute_number", len(s.Objects.Attributes)-1)
	for _, name := range [...]string{"#lowest_class_number", "#lowest_action_number", "#lowest_attribute_number"} {
		s.defineSteady(name, 0)
	}
}

func (s *Story) declareOne(name Name) {
	means := &s.meanings[name]
	switch definition := s.definitions[name]; definition.Sort {
	case inter.SortRoutine, inter.SortArray:
		means.Symbol = name.Symbol()
	case inter.SortConstant:
		means.state = unsettled
	case inter.SortGlobal:
		means.Operand = Operand{Mode: Global, Value: int32(s.GlobalSize * len(s.globals))}
		s.globals = append(s.globals, definition)
	case inter.SortAttribute:
		means.Operand = Number(len(s.Objects.Attributes))
		s.Objects.Attributes = append(s.Objects.Attributes, definition.Name)
	case inter.SortProperty:
		if builtIn, found := s.findBuiltIn(definition.Name); found && s.meanings[builtIn].IsNumber() &&
			s.Program.IsBuiltIn(definition.Name) {
			*means = s.meanings[builtIn]
		} else {
			means.Operand = Number(s.addProperty(definition))
		}
	case inter.SortFakeAction:
		means.Operand = Number(firstFakeAction + s.fakeActions)
		s.fakeActions++
	case inter.SortAction:
		means.Operand = Number(len(s.Actions))
		s.Actions = append(s.Actions, definition)
	case inter.SortClass, inter.SortObject:
		s.addObject(name)
	case inter.SortVerb:
		s.grammar = append(s.grammar, definition.Verb)
	case inter.SortDirective:
		s.Directives = append(s.Directives, definition)
	}
}

// settle works out the value of a constant, after those that it uses.
func (s *Story) settle(name Name) {
	means := &s.meanings[name]
	if means.state == settled {
		return
	}
	a, definition := s.serial, s.definitions[name]
	if means.state == beingSettled {
		a.Report(inter.BadSyntax, FirstName(definition.Value), "the constant %s is defined by itself", definition.Name)
		return
	}
	means.state = beingSettled
	if precedence, _ := s.Program.PrecedenceOf(definition.Name); precedence == inter.FromLibrary {
		means.steady = true
	}
	definition.Value.Walk(func(node *inter.Node) {
		if node.Op == inter.OpName || node.Op == inter.OpAction || node.Op == inter.OpSystemConstant {
			used, found := s.findNode(node)
			if found {
				s.settle(used)
			}
			means.steady = means.steady && found && s.meanings[used].steady
		}
	})
	value, known := a.constant(definition.Value)
	if !known {
		a.notConstant(definition.Value)
	}
	if value.Symbol < 0 {
		value.Symbol = s.intern(a.literals[^value.Symbol])
	}
	if value.Symbol != 0 {
		s.aliases = append(s.aliases, alias{name.Symbol(), value})
		value = AddressOf(name.Symbol())
	}
	means.Operand, means.state = value, settled
}

// folded appends a name in lower case.
func folded(buffer []byte, name string) []byte {
	for _, character := range []byte(name) {
		if character >= 'A' && character <= 'Z' {
			character += 'a' - 'A'
		}
		buffer = append(buffer, character)
	}
	return buffer
}

// Find gives the name that the program defines, or else the one that the veneer does, or else the one built in.
func (s *Story) Find(name string) (Name, bool) {
	if position := s.Program.PositionOf(name); position >= 0 {
		return Name(position), true
	}
	return s.findBuiltIn(name)
}

func (s *Story) findNode(node *inter.Node) (Name, bool) {
	if position := s.Program.Position(node); position >= 0 {
		return Name(position), true
	}
	return s.findBuiltIn(node.Text)
}

func (s *Story) findBuiltIn(name string) (Name, bool) {
	var buffer [32]byte
	index, found := s.byName[string(folded(buffer[:0], name))]
	return index, found
}

func (s *Story) spelling(name Name) string {
	if int(name) < len(s.definitions) {
		return s.definitions[name].Name
	}
	return s.builtIns[int(name)-len(s.definitions)]
}

// IsUsed reports, after Assemble, whether any code or table uses a built-in name.
func (s *Story) IsUsed(name Name) bool { return s.used[int(name)-s.firstVeneer] }

// operandFor gives a name's meaning. Unless that must be exact, a number that differs from story to story is a symbol.
func (s *Story) operandFor(name Name, exact bool) Operand {
	means := &s.meanings[name]
	if exact || means.Symbol != 0 || means.steady {
		return means.Operand
	}
	return Operand{Mode: means.Mode, Short: isHalfShort(means.Value), Symbol: name.Symbol()}
}

// Use gives the operand for a name.
func (a *Assembler) Use(name Name) Operand {
	if int(name) >= a.firstVeneer {
		a.used[int(name)-a.firstVeneer] = true
	}
	if a.recorder != nil {
		a.assume(name)
	}
	return a.operandFor(name, a.exact)
}

// Named is Use for a name that is seldom wanted.
func (a *Assembler) Named(name string) Operand {
	found, known := a.Find(name)
	if !known {
		a.Report(inter.UnknownName, nil, "nothing is called %s", name)
		return Operand{}
	}
	return a.Use(found)
}

// localBit sorts names roughly, so that most globals need not be compared with any local.
func localBit(name string) uint64 { return 1 << ((uint(name[0]&0x1F)*7 + uint(len(name))) % 64) }

// name gives the meaning of a name, an action or a system constant.
func (a *Assembler) name(node *inter.Node) Operand {
	if a.localBits&localBit(node.Text) != 0 {
		if index := a.Routine.Local(node.Text); index >= 0 {
			return Operand{Mode: Local, Value: int32(index)}
		}
	}
	if name, found := a.findNode(node); found {
		return a.Use(name)
	}
	switch variable, isGlobal := strings.CutPrefix(node.Text, "#g$"); {
	case isGlobal:
		exact := a.exact
		a.exact = true
		offset := a.Named(variable).Value
		a.exact = exact
		return Number(int(offset) / a.GlobalSize)
	case node.Op == inter.OpSystemConstant:
		a.Report(inter.UnknownName, node, "this machine has no system constant called %s", node.Text)
	default:
		a.Report(inter.UnknownName, node, "%s cannot be used as a value here", node.Text)
	}
	return Operand{}
}

// Report records a fault, at a node if that says where it was written.
func (a *Assembler) Report(fault inter.Fault, at *inter.Node, format string, arguments ...any) {
	report := inter.Error{Fault: fault, Message: fmt.Sprintf(format, arguments...)}
	if at != nil && at.Source != nil {
		report.Source, report.Offset = at.Source, at.Value
	}
	a.faults = append(a.faults, report)
}

// FirstName gives the first name in a tree, which says where the tree was written, or nil.
func FirstName(tree *inter.Node) (first *inter.Node) {
	tree.Walk(func(node *inter.Node) {
		if first == nil && node.Op == inter.OpName {
			first = node
		}
	})
	return first
}

func describe(tree *inter.Node) string {
	switch name := FirstName(tree); name {
	case nil:
		return "this one"
	case tree:
		return name.Text
	default:
		return "the one that uses " + name.Text
	}
}
