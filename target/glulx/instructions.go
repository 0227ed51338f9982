package glulx

import (
	"encoding/binary"
	"math"

	"nib/inter"
)

type opcode int

// The instructions that the code generator uses by itself.
const (
	opAdd           opcode = 0x10
	opSub           opcode = 0x11
	opMul           opcode = 0x12
	opDiv           opcode = 0x13
	opMod           opcode = 0x14
	opNeg           opcode = 0x15
	opBitAnd        opcode = 0x18
	opBitOr         opcode = 0x19
	opBitNot        opcode = 0x1B
	opJump          opcode = 0x20
	opJz            opcode = 0x22
	opJnz           opcode = 0x23
	opJeq           opcode = 0x24
	opJne           opcode = 0x25
	opJlt           opcode = 0x26
	opJge           opcode = 0x27
	opJgt           opcode = 0x28
	opJle           opcode = 0x29
	opCall          opcode = 0x30
	opReturn        opcode = 0x31
	opCopy          opcode = 0x40
	opAload         opcode = 0x48
	opAloadb        opcode = 0x4A
	opAloadbit      opcode = 0x4B
	opAstore        opcode = 0x4C
	opAstoreb       opcode = 0x4E
	opAstorebit     opcode = 0x4F
	opStreamChar    opcode = 0x70
	opStreamNum     opcode = 0x71
	opStreamStr     opcode = 0x72
	opStreamUnichar opcode = 0x73
	opRandom        opcode = 0x110
	opQuit          opcode = 0x120
	opGlk           opcode = 0x130
	opCallF         opcode = 0x160 // add the number of arguments, up to three
)

// The types of function.
const (
	argumentsOnStack  = 0xC0
	argumentsInLocals = 0xC1
)

// A label is a place in a routine. The first two stand for returning false and true.
type label int

const (
	returnFalse label = iota
	returnTrue
	noLabel label = -1
)

type labelState struct {
	at     int32 // negative until it is placed
	wanted bool
}

// A branch is the last operand of an instruction, to be filled in.
type branch struct {
	end    int32
	target label
}

// A function is the state of one routine while it is compiled.
type function struct {
	*builder
	routine *inter.Definition
	out     segment
	wide    bool // branches take four bytes

	labels    []labelState
	named     map[string]label
	branches  []branch
	reachable bool

	breakTo, continueTo  label
	temporaries, longest int // extra locals: those in use, and the most at once
}

func (b *builder) compileRoutines() {
	f := function{builder: b}
	for len(b.uncompiled) > 0 {
		routine := b.uncompiled[0]
		b.uncompiled = b.uncompiled[1:]
		if !f.compile(routine, false) {
			f.compile(routine, true)
		}
		f.finish()
	}
}

// compile generates a routine's instructions, and reports whether its branches fit.
func (f *function) compile(routine *inter.Definition, wide bool) bool {
	*f = function{builder: f.builder, routine: routine, wide: wide, reachable: true, breakTo: noLabel, continueTo: noLabel,
		out:    segment{bytes: f.out.bytes[:0], patches: f.out.patches[:0]},
		labels: append(f.labels[:0], labelState{}, labelState{}), branches: f.branches[:0]}
	if f.countsArguments() {
		f.emit(opCopy, onStack(), operand{mode: local})
	}
	f.statement(f.checked(routine))
	f.emit(opReturn, number(1))
	for name, target := range f.named {
		if f.labels[target].at < 0 {
			f.report(inter.UnknownName, firstName(routine.Body), "%s has no label called %s", routine.Name, name)
		}
	}
	for _, branch := range f.branches {
		distance := f.labels[branch.target].at - branch.end + 2
		switch {
		case wide:
			binary.BigEndian.PutUint32(f.out.bytes[branch.end-4:], uint32(distance))
		case distance < math.MinInt16 || distance > math.MaxInt16:
			return false
		default:
			binary.BigEndian.PutUint16(f.out.bytes[branch.end-2:], uint16(distance))
		}
	}
	return true
}

func (f *function) countsArguments() bool { return f.routine.Local("_vararg_count") == 0 }

// finish adds the routine to the code, now that the number of its locals is known.
func (f *function) finish() {
	code := &f.code
	code.mark(f.meanings[f.routine].symbol)
	if f.countsArguments() {
		code.byte(argumentsOnStack)
	} else {
		code.byte(argumentsInLocals)
	}
	for count := len(f.routine.Locals) + f.longest; count > 0; count -= math.MaxUint8 {
		code.bytes = append(code.bytes, 4, byte(min(count, math.MaxUint8)))
	}
	code.short(0)
	for _, moved := range f.out.patches {
		code.patches = append(code.patches, patch{moved.at + code.here(), moved.target})
	}
	code.bytes = append(code.bytes, f.out.bytes...)
}

func onStack() operand { return operand{mode: stack} }

// temporary gives an extra local, which is free again when the enclosing statement ends.
func (f *function) temporary() operand {
	f.temporaries++
	f.longest = max(f.longest, f.temporaries)
	return operand{mode: local, value: int32(4 * (len(f.routine.Locals) + f.temporaries - 1))}
}

func (f *function) newLabel() label {
	f.labels = append(f.labels, labelState{at: -1})
	return label(len(f.labels) - 1)
}

// place puts a label that only earlier code goes to.
func (f *function) place(target label) {
	f.labels[target].at = f.out.here()
	f.reachable = f.reachable || f.labels[target].wanted
}

// placeForLater puts a label that later code may go to.
func (f *function) placeForLater(target label) {
	f.place(target)
	f.reachable = true
}

func (f *function) emit(op opcode, operands ...operand) { f.emitBranch(op, noLabel, operands...) }

func (f *function) jump(target label) {
	if target <= returnTrue {
		f.emit(opReturn, number(int(target)))
	} else {
		f.emitBranch(opJump, target)
	}
}

// emitBranch adds an instruction whose last operand is a label, if one is given.
func (f *function) emitBranch(op opcode, target label, operands ...operand) {
	if !f.reachable {
		return
	}
	f.reachable = op != opJump && op != opReturn && op != opQuit
	out := &f.out
	switch {
	case op < 0x80:
		out.byte(byte(op))
	case op < 0x4000:
		out.short(int(op) | 0x8000)
	default:
		out.word(int32(uint32(op) | 0xC0000000))
	}
	count := len(operands)
	if target != noLabel {
		count++
	}
	modes := len(out.bytes)
	for range (count + 1) / 2 {
		out.byte(0)
	}
	for index := range count {
		var encoding byte
		if index < len(operands) {
			encoding = f.encode(operands[index])
		} else {
			encoding = f.encodeLabel(target)
		}
		out.bytes[modes+index/2] |= encoding << (4 * (index % 2))
	}
}

// encode writes an operand in the fewest bytes, and gives its addressing mode.
func (f *function) encode(o operand) byte {
	base := [...]byte{constant: 0x0, local: 0x8, global: 0xC, stack: 0x8}[o.mode]
	switch value := o.value; {
	case o.symbol != nil:
	case o.mode == stack, o.mode == constant && value == 0:
		return base
	case o.mode == constant && value == int32(int8(value)), o.mode != constant && value <= math.MaxUint8:
		f.out.byte(byte(value))
		return base + 1
	case o.mode == constant && value == int32(int16(value)), o.mode != constant && value <= math.MaxUint16:
		f.out.short(int(value))
		return base + 2
	}
	f.out.constant(o)
	return base + 3
}

func (f *function) encodeLabel(target label) byte {
	if target <= returnTrue {
		return f.encode(number(int(target)))
	}
	f.labels[target].wanted = true
	encoding := byte(2)
	if f.out.short(0); f.wide {
		f.out.short(0)
		encoding = 3
	}
	f.branches = append(f.branches, branch{f.out.here(), target})
	return encoding
}
