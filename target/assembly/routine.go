package assembly

import "nib/inter"

// A Machine chooses the instructions for an assembler. It emits nothing while the assembler is not Reachable. Where an
// instruction has several operands on the stack, the first is on top.
type Machine interface {
	// Begin starts a routine. It is told if this is a further try, because End asked for one.
	Begin(again bool)
	// End fills in the branches, and reports false if the routine must be assembled again.
	End() bool
	// Align pads the code to where a routine can begin.
	Align()

	Copy(from, to Operand)
	// Compute does arithmetic, or reads an entry or a property. An operation with one operand has it on the right.
	Compute(op inter.Op, left, right, to Operand)
	// Store sets an entry of an array: op is OpLookup or OpLookupByte.
	Store(op inter.Op, array, index, value Operand)
	// Follow reads a link of an object.
	Follow(link Function, object, to Operand)
	// Call takes as many arguments as Target.Arguments.
	Call(callee Operand, arguments []Operand, to Operand)
	// LongCall evaluates a call that has more.
	LongCall(callee *inter.Node, arguments []*inter.Node, to Operand)
	// Function evaluates a call to Random or Glk.
	Function(which Function, arguments []*inter.Node, to Operand)

	Return(value Operand)
	Jump(target Label)
	// Test branches on whether a value is other than zero.
	Test(value Operand, wanted bool, target Label)
	// Compare branches on OpEqual, OpLess, OpGreater, OpHas or OpIn.
	Compare(op inter.Op, left, right Operand, wanted bool, target Label)
	// Advance moves a variable along a link, and branches unless it has come to the end.
	Advance(link Function, variable Operand, target Label)

	// Statement assembles one that prints, changes an object, quits or is assembly language, and reports whether it is such.
	Statement(node *inter.Node) bool
}

// A Chooser is a Machine that can test for any of several values at once.
type Chooser interface {
	Among(subject Operand, others []Operand, wanted bool, target Label)
}

// mostAmong is how many values a Chooser takes.
const mostAmong = 3

// A Label is a place in a routine.
type Label int32

// The labels that are not places.
const (
	ReturnFalse Label = iota
	ReturnTrue
	NoLabel Label = -1
)

type labelState struct {
	at     int32 // negative until it is placed
	wanted bool
}

type namedLabel struct {
	name  string
	label Label
}

// A Branch is the end of an instruction, which the machine fills in when it knows where the label is.
type Branch struct {
	End    int32
	Target Label
}

// An Assembler writes segments on one goroutine.
type Assembler struct {
	*Story
	Segment

	// Routine is being assembled, and has these branches so far.
	Routine  *inter.Definition
	Branches []Branch
	// Reachable says whether the next instruction could ever run.
	Reachable bool
	// Locals is how many the routine needs, with its temporaries.
	Locals int

	machine Machine
	chooser Chooser
	nodes   inter.Builder
	passing [8]Operand // for the machine, since a slice that is made to pass through an interface would be allocated

	used     []bool
	exact    bool      // see operandFor
	recorder *recorder // set while pieces are made

	start               extent
	localBits           uint64
	labels              []labelState
	named               []namedLabel
	breakTo, continueTo Label
	inUse               int // locals and temporaries
	checking            bool
	place               inter.Place
}

func (a *Assembler) routine(name Name, routine *inter.Definition) {
	a.machine.Align()
	a.Mark(name.Symbol())
	a.Routine, a.start, a.Locals = routine, a.extent(), len(routine.Locals)
	a.exact = routine.Story || !a.Relocatable || int(name) >= a.firstVeneer
	a.checking = routine.Story && a.Program.Debug
	for _, local := range routine.Locals {
		a.localBits |= localBit(local)
	}
	for again := false; !a.try(again); again = true {
		a.rewind(a.start)
	}
	a.Routine, a.localBits, a.exact, a.checking = nil, 0, true, false
}

func (a *Assembler) try(again bool) bool {
	a.labels = append(a.labels[:0], labelState{}, labelState{})
	a.named, a.Branches = a.named[:0], a.Branches[:0]
	a.Reachable, a.breakTo, a.continueTo, a.inUse = true, NoLabel, NoLabel, len(a.Routine.Locals)
	a.machine.Begin(again)
	a.statement(a.Routine.Body)
	a.machine.Return(Number(1))
	for _, named := range a.named {
		if a.labels[named.label].at < 0 {
			a.Report(inter.UnknownName, FirstName(a.Routine.Body), "%s has no label called %s", a.Routine.Name, named.name)
			a.Place(named.label)
		}
	}
	return a.machine.End()
}

// Start gives the offset at which the routine begins.
func (a *Assembler) Start() int { return a.start.bytes }

// Move is for a machine that has changed the lengths of the routine's instructions. The function gives the offset at
// which a byte has ended up.
func (a *Assembler) Move(moved func(offset int32) int32) {
	for index := a.start.patches; index < len(a.patches); index++ {
		a.patches[index].at = moved(a.patches[index].at)
	}
	for index := a.start.stretches; index < len(a.stretches); index++ {
		a.stretches[index].Address = uint32(moved(int32(a.stretches[index].Address)))
	}
}

// spareGlobals stand in for the temporaries of a routine that has no room for more locals.
func spareGlobals() []string {
	return []string{"temp__global2", "temp__global3", "temp__global4", "temp__global5", "temp__global6"}
}

// Temporary gives an extra variable, which is free again when the enclosing statement ends.
func (a *Assembler) Temporary() Operand {
	index := a.inUse
	if a.inUse++; index < a.Target.Locals {
		a.Locals = max(a.Locals, a.inUse)
		return Operand{Mode: Local, Value: int32(index)}
	}
	return a.spareGlobal(index - a.Target.Locals)
}

func (a *Assembler) spareGlobal(index int) Operand {
	if index >= len(spareGlobals()) {
		a.Report(inter.OverLimit, FirstName(a.Routine.Body), "%s has an expression that is too deep for this machine", a.Routine.Name)
		index = 0
	}
	return a.Named(spareGlobals()[index])
}

// NewLabel makes a label that is not placed yet.
func (a *Assembler) NewLabel() Label {
	a.labels = append(a.labels, labelState{at: -1})
	return Label(len(a.labels) - 1)
}

// NamedLabel gives the label that the routine knows by a name.
func (a *Assembler) NamedLabel(name string) Label {
	switch {
	case inter.SameName(name, "rtrue"):
		return ReturnTrue
	case inter.SameName(name, "rfalse"):
		return ReturnFalse
	}
	for _, named := range a.named {
		if inter.SameName(named.name, name) {
			return named.label
		}
	}
	label := a.NewLabel()
	a.named = append(a.named, namedLabel{name, label})
	return label
}

// Place puts a label that only earlier code goes to.
func (a *Assembler) Place(target Label) {
	a.labels[target].at = int32(a.Here())
	a.Reachable = a.Reachable || a.labels[target].wanted
}

// placeForLater puts a label that later code may go to.
func (a *Assembler) placeForLater(target Label) {
	a.Place(target)
	a.Reachable = true
}

// Offset gives where a label was placed.
func (a *Assembler) Offset(target Label) int32 { return a.labels[target].at }

// NoteBranch says that the instruction just added goes to a label.
func (a *Assembler) NoteBranch(target Label) {
	a.labels[target].wanted = true
	a.Branches = append(a.Branches, Branch{int32(a.Here()), target})
}

// GoTo goes to a label, or returns.
func (a *Assembler) GoTo(target Label) {
	if target <= ReturnTrue {
		a.machine.Return(Number(int(target)))
	} else {
		a.machine.Jump(target)
	}
}
