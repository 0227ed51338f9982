package zcode

import (
	"encoding/binary"
	"math"
	"sort"

	"nib/inter/zop"
	"nib/target/assembly"
)

// The bits in the first byte of a branch.
const (
	onSuccess = 0x80
	shortForm = 0x40
)

// A branchForm is how a branch is written.
type branchForm uint8

const (
	shortBranch branchForm = iota // one byte, for a little way forward
	longBranch                    // two bytes
	farBranch                     // the opposite branch, over a jump
	plainJump                     // the whole instruction
	noJump                        // it would go to the next instruction
)

// reserved gives the bytes that were left for a branch, and length those that it takes.
func (f branchForm) reserved() int32 { return [...]int32{2, 2, 2, 3, 3}[f] }
func (f branchForm) length() int32   { return [...]int32{1, 2, 4, 3, 0}[f] }

// A relaxer gives each branch of a routine the shortest form that reaches.
type relaxer struct {
	forms   []branchForm // for each of the assembler's branches
	before  []int        // for each, how many come before its label
	growth  []int32      // for each count of branches, how much longer than was reserved they are in all
	scratch []byte
}

// fillIn rewrites the routine with its branches, and reports whether they all reach.
func (r *relaxer) fillIn(a *assembly.Assembler) (reach bool) {
	branches := a.Branches
	if len(branches) == 0 {
		return true
	}
	countBefore := func(offset int32) int {
		return sort.Search(len(branches), func(index int) bool { return branches[index].End > offset })
	}
	r.before = r.before[:0]
	for index, branch := range branches {
		r.before = append(r.before, countBefore(a.Offset(branch.Target)))
		if r.forms[index] == plainJump && a.Offset(branch.Target) == branch.End {
			r.forms[index] = noJump
		}
	}
	for r.lengthen(a) {
	}
	r.scratch, reach = r.scratch[:0], true
	from := int32(a.Start())
	for index, branch := range branches {
		at, distance := branch.End-r.forms[index].reserved(), r.distance(a, index)
		r.scratch = appendBranch(append(r.scratch, a.Bytes[from:at]...), r.forms[index], a.Bytes[at], distance)
		from, reach = branch.End, reach && distance >= math.MinInt16 && distance <= math.MaxInt16
	}
	r.scratch = append(r.scratch, a.Bytes[from:]...)
	a.Bytes = append(a.Bytes[:a.Start()], r.scratch...)
	a.Move(func(offset int32) int32 { return offset + r.growth[countBefore(offset)] })
	return reach
}

// distance gives the number that a branch holds. Those below 2 mean returning, or going back.
func (r *relaxer) distance(a *assembly.Assembler, index int) int32 {
	branch := a.Branches[index]
	return a.Offset(branch.Target) + r.growth[r.before[index]] - (branch.End + r.growth[index+1]) + 2
}

// lengthen gives a longer form to each branch that does not reach, and reports whether there was any.
func (r *relaxer) lengthen(a *assembly.Assembler) (changed bool) {
	r.growth = append(r.growth[:0], 0)
	for index, form := range r.forms {
		r.growth = append(r.growth, r.growth[index]+form.length()-form.reserved())
	}
	for index, form := range r.forms {
		distance := r.distance(a, index)
		if form == shortBranch && (distance < 2 || distance >= 1<<6) || form == longBranch && (distance < -1<<13 || distance >= 1<<13) {
			r.forms[index]++
			changed = true
		}
	}
	return changed
}

func appendBranch(out []byte, form branchForm, sense byte, distance int32) []byte {
	switch form {
	case shortBranch:
		return append(out, sense|shortForm|byte(distance))
	case longBranch:
		return append(out, sense|byte(distance>>8)&0x3F, byte(distance))
	case farBranch:
		out = append(out, sense^onSuccess|shortForm|byte(2+plainJump.length()))
	case noJump:
		return out
	}
	return binary.BigEndian.AppendUint16(append(out, byte(zop.Jump)), uint16(distance))
}
