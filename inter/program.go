package inter

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"sync"
)

// A Machine is a virtual machine.
type Machine uint8

// The machines.
const (
	Glulx Machine = iota
	ZMachine
)

// ActionPrefix begins the name of a constant that stands for an action: where A__Take is defined, ##Take means it.
const ActionPrefix = "A__"

// defaultStackSize is the bytes of stack that a Glulx story has unless it asks for more.
const defaultStackSize = 65536

// A Precedence settles which of two definitions of one name stands: the higher does.
type Precedence uint8

// The precedences, lowest first.
const (
	Fallback    Precedence = iota // Default and Stub
	FromLibrary                   // the run-time
	Generated                     // the code generators
	FromStory                     // an inclusion
	Replacement                   // an inclusion with "replacing"; the last one stands
)

// A Fault classes an Error.
type Fault uint8

// The faults.
const (
	BadSyntax Fault = iota
	UnknownName
	DuplicateName
	OverLimit
	TooLarge // the story does not fit the Z-machine's memory
)

// An Error is a fault in a program. Source is nil if it lies in generated code.
type Error struct {
	Fault   Fault
	Source  *Source
	Offset  int32
	Message string
}

func (e Error) Error() string {
	if e.Source == nil || e.Source.Name == "" {
		return e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.Source.Name, e.Source.Line(e.Offset), e.Message)
}

// A Setting is one of Inform 6's memory settings, such as DICT_WORD_SIZE.
type Setting struct {
	Name  string
	Value int
}

// A Program is a set of definitions and promises of definitions. Only once it is linked without
// faults may several goroutines use it, and then only to read it and to Report.
type Program struct {
	Builder
	Machine  Machine
	Debug    bool // DEBUG is defined
	Release  int
	Serial   string // six digits
	Settings []Setting
	Errors   []Error

	// LowestRoutine is a number below which no routine's address may lie, so that small numbers can mean other things.
	// On the Z-machine, the tables that come before the code see to that.
	LowestRoutine int

	// Resolve, if set, is asked about a name that nothing declares, and may Define or Defer it.
	Resolve func(name string)
	// Await, if set, is called once, before the first of the definitions that were postponed is generated.
	Await func()
	// Onlooker may be nil.
	Onlooker Onlooker

	// Definitions holds what Link reached, ordered by sort. Within a sort, order is that of declaration where it
	// affects the story, and otherwise the library's and then the story's by name, so that output is easy to compare.
	Definitions []*Definition

	symbols   symbolTable
	reporting sync.Mutex
	ranks     int
	roots     []string
	reached   []*symbol
	late      []*symbol
	postponed []*symbol // those that have been reached
	awaited   bool
	unknown   []unknownUse
	offers    int32
	waiting   []*Definition // for the onlooker to take
	// selections are the uses of "." in the story's own routines.
	selections []*Node

	pack        Pack
	packSymbols []*symbol // by the numbers of the pack's names
	givenBack   *Definition
}

// NewProgram makes an empty program.
func NewProgram(machine Machine, debug bool) *Program {
	return &Program{Machine: machine, Debug: debug, Release: 1, symbols: symbolTable{slots: make([]slot, 1<<14)}, reached: make([]*symbol, 0, 1<<12)}
}

// WordSize gives the bytes in a word.
func (p *Program) WordSize() int {
	if p.Machine == ZMachine {
		return 2
	}
	return 4
}

// Set gives a memory setting a value, unless it has a greater one.
func (p *Program) Set(name string, value int) {
	for index := range p.Settings {
		if setting := &p.Settings[index]; setting.Name == name {
			setting.Value = max(setting.Value, value)
			return
		}
	}
	p.Settings = append(p.Settings, Setting{name, value})
}

// Setting gives the value of a memory setting, or the fallback if it is not set.
func (p *Program) Setting(name string, fallback int) int {
	for _, setting := range p.Settings {
		if setting.Name == name {
			return setting.Value
		}
	}
	return fallback
}

// StackSize gives the bytes of stack for Glulx.
func (p *Program) StackSize() int { return max(defaultStackSize, p.Setting("MAX_STACK_SIZE", 0)) }

// Report records an error, once for each place.
func (p *Program) Report(fault Fault, source *Source, offset int32, format string, arguments ...any) {
	report := Error{fault, source, offset, fmt.Sprintf(format, arguments...)}
	p.reporting.Lock()
	defer p.reporting.Unlock()
	for _, earlier := range p.Errors[max(0, len(p.Errors)-100):] {
		if earlier == report {
			return
		}
	}
	p.Errors = append(p.Errors, report)
}

func (p *Program) find(name string) *symbol {
	if found := p.symbols.find(name); found != nil || !strings.HasPrefix(name, "##") {
		return found
	}
	return p.symbols.find(ActionPrefix + name[len("##"):])
}

// Claim sets a name aside for the caller to define, and gives it. If the name is taken, it adds a number that counts
// only the claims to that name.
func (p *Program) Claim(name string) string {
	wanted := p.symbols.intern(name)
	if wanted.claims++; wanted.claims == 1 && !wanted.declared {
		return name
	}
	for ; ; wanted.claims++ {
		numbered := p.Strings.Join(name, "_", strconv.Itoa(int(wanted.claims)))
		if candidate := p.symbols.intern(numbered); candidate.claims == 0 && !candidate.declared {
			candidate.claims++
			return numbered
		}
	}
}

// A Reservation is a name that has been looked up already.
type Reservation struct{ symbol *symbol }

// Reserve keeps Claim from giving a name.
func (p *Program) Reserve(name string) Reservation {
	reserved := p.symbols.intern(name)
	reserved.claims = max(reserved.claims, 1)
	return Reservation{reserved}
}

// Expect says which name is about to be declared, and so saves looking it up. A wrong guess costs only time.
func (p *Program) Expect(name Reservation) { p.symbols.latest = name.symbol }

// A Generator makes a definition that was promised, given the name and the rank with which it was declared.
type Generator interface {
	Generate(name string, rank int) *Definition
}

// Func is a Generator that needs neither.
type Func func() *Definition

// Generate calls the function.
func (f Func) Generate(string, int) *Definition { return f() }

// NamedFunc is a Generator that needs the name.
type NamedFunc func(name string) *Definition

// Generate calls the function.
func (f NamedFunc) Generate(name string, _ int) *Definition { return f(name) }

// Declare promises a definition. It reports false if the name is declared already with the same precedence or a
// higher one, and then changes nothing. Objects, classes, attributes, properties, actions and verbs come out in order
// of rank, which NextRanks supplies.
func (p *Program) Declare(name string, precedence Precedence, rank int, generate Generator) bool {
	return p.symbols.intern(name).declare(name, precedence, rank, generate)
}

func (s *symbol) declare(name string, precedence Precedence, rank int, generate Generator) bool {
	switch {
	case !s.declared:
		s.name, s.declared = name, true
	case s.reached, s.precedence > precedence, s.precedence == precedence && precedence != Replacement:
		return false
	}
	s.definition = nil
	s.generate = generate
	s.precedence = precedence
	s.rank = int32(rank)
	s.late = false
	return true
}

// NextRanks reserves some places in the order of declaration, and gives the first.
func (p *Program) NextRanks(count int) int {
	p.ranks += count
	return p.ranks - count
}

// PrecedenceOf gives the precedence of a name's declaration, if it has one.
func (p *Program) PrecedenceOf(name string) (Precedence, bool) {
	if found := p.find(name); found != nil {
		return found.precedence, true
	}
	return Fallback, false
}

// Defer promises a definition, to be generated only if the name is reached. The generator may define and defer other
// names, and may leave its result's Name empty; it may also Define the name itself and return nil. Defer does nothing,
// and reports false, if the name has been deferred or defined already. It overrides the run-time's definition.
func (p *Program) Defer(name string, generate func() *Definition) bool {
	return p.Declare(name, Generated, p.NextRanks(1), Func(generate))
}

// DeferLate is Defer for a table of whatever was reached. The generator runs when nothing else is new, and again each
// time that more has been reached since, so it must be safe to repeat.
func (p *Program) DeferLate(name string, generate func() *Definition) {
	if p.Defer(name, generate) {
		p.find(name).late = true
	}
}

// Define adds a definition, which is kept if it is reached. Objects, verbs, actions and directives are always kept.
// It returns the name, as a node.
func (p *Program) Define(definition *Definition) *Node {
	if definition.Name == "" {
		definition.Name = p.AnonymousName()
	}
	name := definition.Name
	found := p.symbols.intern(name)
	switch {
	case found.declared && found.precedence == Generated && found.generate == nil && found.definition == nil:
		found.definition = definition // Its own generator is running.
	case found.declare(name, Generated, p.NextRanks(1), nil):
		found.definition = definition
	case found.precedence <= Generated:
		p.Report(DuplicateName, nil, 0, "the name %s is defined twice", name)
	}
	switch definition.Sort {
	case SortObject, SortVerb, SortAction, SortDirective:
		p.Keep(name)
	}
	return p.nameOf(found, name)
}

// Promise is Defer that gives the name as a node.
func (p *Program) Promise(name string, generate Generator) *Node {
	found := p.symbols.intern(name)
	found.declare(name, Generated, p.NextRanks(1), generate)
	return p.nameOf(found, name)
}

// Postpone keeps linking from a name that Promise gave, until nothing else is left to do. It returns the name.
func (p *Program) Postpone(name *Node) *Node {
	name.symbol.postponed = true
	return name
}

func (p *Program) await() {
	if p.awaited {
		return
	}
	if p.awaited = true; p.Await != nil {
		p.Await()
	}
}

// nameOf saves the linker from looking a name up again.
func (p *Program) nameOf(meaning *symbol, name string) *Node {
	node := p.Name(name)
	node.symbol = meaning
	return node
}

// AnonymousName makes a name for a definition that nothing can refer to.
func (p *Program) AnonymousName() string { return "#" + strconv.Itoa(p.NextRanks(1)) }

// Alias makes the present definition of a name available under a second name, which survives its replacement.
func (p *Program) Alias(name, alias string) {
	found := p.find(name)
	if found == nil {
		return
	}
	original := *found
	p.Declare(alias, FromStory, int(original.rank), Func(func() *Definition {
		definition := p.Unpack(p.definitionOf(&original))
		if definition == nil {
			return nil
		}
		renamed := *definition
		renamed.Name = alias
		return &renamed
	}))
}

// Undefine forgets a name.
func (p *Program) Undefine(name string) {
	if found := p.find(name); found != nil {
		*found = symbol{name: found.name}
	}
}

// Keep makes names roots of the program, as Main is.
func (p *Program) Keep(names ...string) { p.roots = append(p.roots, names...) }

// Defined reports whether a name is defined, deferred or built in. It is the test that #ifdef makes.
func (p *Program) Defined(name string) bool { return p.find(name) != nil || p.IsBuiltIn(name) }

// Reached reports whether linking has come to a name so far.
func (p *Program) Reached(name string) bool {
	found := p.find(name)
	return found != nil && found.reached
}

// Lookup gives the definition of a name, generating it if need be, without making it reached. It gives nil for a name
// that is unknown or built in.
func (p *Program) Lookup(name string) *Definition { return p.Unpack(p.lookup(name)) }

func (p *Program) lookup(name string) *Definition {
	if found := p.find(name); found != nil {
		return p.definitionOf(found)
	}
	return nil
}

// Referent is Lookup for the name in a node. It is quicker once linking has come to the node, and it leaves a packed
// definition as it is.
func (p *Program) Referent(node *Node) *Definition {
	if node.symbol != nil {
		return p.definitionOf(node.symbol)
	}
	return p.lookup(node.Text)
}

func (p *Program) definitionOf(s *symbol) *Definition {
	if s.generate != nil && !s.late {
		if s.postponed {
			p.await()
		}
		generate := s.generate
		s.generate = nil
		s.adopt(generate.Generate(s.name, int(s.rank)))
	}
	return s.definition
}

func (s *symbol) adopt(definition *Definition) {
	if definition == nil {
		return
	}
	if definition.Name == "" {
		definition.Name = s.name
	}
	s.definition = definition
}

// DeclaredNames gives every name that is declared so far.
func (p *Program) DeclaredNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for index := range p.symbols.count {
			if each := p.symbols.at(index); each.declared && !yield(each.name) {
				return
			}
		}
	}
}
