package zcode

import (
	"strconv"
	"strings"

	"nib/inter"
	"nib/inter/zop"
	"nib/target/assembly"
)

// customOpcode reads an opcode given as "GROUP:number" and flags: S for a store, B for a branch, T for a text and I for
// the number of a variable. It may end with F and the number of a flag in the header, which is ignored.
func customOpcode(quoted string) (zop.Instruction, bool) {
	group, rest, _ := strings.Cut(strings.Trim(quoted, `"`), ":")
	flags := strings.TrimLeft(rest, "0123456789")
	number, err := strconv.Atoi(rest[:len(rest)-len(flags)])
	shape, known := map[string]struct {
		first              zop.Code
		size, fewest, most int
	}{
		"0OP": {zop.NoOperands, 16, 0, 0}, "1OP": {zop.OneOperand, 16, 1, 1}, "2OP": {zop.TwoOperands, 32, 2, 2},
		"VAR": {zop.AnyOperands, 32, 0, 4}, "VAR_LONG": {zop.AnyOperands, 32, 0, 8},
		"EXT": {zop.Extended, 256, 0, 4}, "EXT_LONG": {zop.Extended, 256, 0, 8},
	}[group]
	if !known || err != nil {
		return zop.Instruction{}, false
	}
	instruction := zop.Instruction{Code: shape.first + zop.Code(number%shape.size), Fewest: shape.fewest, Most: shape.most}
	for letter, form := range map[string]zop.Form{"S": zop.Stores, "B": zop.Branches, "I": zop.NamesVariable, "T": zop.HoldsText} {
		if strings.Contains(flags, letter) {
			instruction.Form |= form
		}
	}
	if instruction.Form&zop.HoldsText != 0 {
		instruction.Fewest, instruction.Most = 1, 1
	}
	return instruction, true
}

// written is an instruction's operands, sorted by their jobs.
type written struct {
	values         []*inter.Node
	result, branch *inter.Node
}

// sortOperands reports false if the operands do not suit the instruction.
func sortOperands(instruction zop.Instruction, operands []*inter.Node) (w written, suits bool) {
	if last := len(operands) - 1; last >= 0 && operands[last].Op == inter.OpAssemblyBranch {
		w.branch, operands = operands[last], operands[:last]
	}
	// The arrow before a result may be left out.
	if last := len(operands) - 1; last >= 0 && instruction.Form&zop.Stores != 0 {
		if w.result, operands = operands[last], operands[:last]; w.result.Op == inter.OpAssemblyResult {
			w.result = w.result.Operands[0]
		}
	}
	w.values = operands
	return w, (w.branch != nil) == (instruction.Form&zop.Branches != 0) && (w.result != nil) == (instruction.Form&zop.Stores != 0) &&
		len(operands) >= instruction.Fewest && len(operands) <= instruction.Most &&
		(instruction.Form&zop.HoldsText == 0 || operands[0].Op == inter.OpText)
}

func (m *machine) assembly(node *inter.Node) {
	instruction, known := zop.Named(node.Text)
	if !known {
		instruction, known = customOpcode(node.Text)
	}
	w, suits := sortOperands(instruction, node.Operands)
	if !known || !suits {
		m.Report(inter.BadSyntax, assembly.FirstName(node), "@%s in %s is not an instruction of this Z-machine with these operands",
			node.Text, m.Routine.Name)
		return
	}
	m.builder.wishes.Or(wishFor(instruction.Code))
	switch {
	case instruction.Code == zop.Jump:
		m.GoTo(m.NamedLabel(w.branch.Text))
	case instruction.Form&zop.HoldsText != 0:
		if m.Reachable {
			m.emit(instruction.Code)
			m.Bytes = m.speller.encode(m.Bytes, w.values[0].Text)
		}
	default:
		m.general(instruction, w)
	}
}

func (m *machine) general(instruction zop.Instruction, w written) {
	// A cell cannot be stored to, so the instruction uses a temporary and the cell is set afterwards.
	var cell *inter.Node
	var temporary operand
	place := func(node *inter.Node) operand {
		if !assembly.IsCell(node) {
			return m.Variable(node)
		}
		cell, temporary = node, m.Temporary()
		return temporary
	}
	operands := make([]operand, len(w.values))
	for index := len(operands) - 1; index >= 0; index-- {
		switch given := w.values[index]; {
		case given.Op == inter.OpAssemblyVia:
			operands[index] = m.Operand(given.Operands[0])
		case index > 0 || instruction.Form&zop.NamesVariable == 0 || given.Op == inter.OpNumber:
			operands[index] = m.Operand(given)
		default:
			if operands[index] = m.reference(place(given)); cell != nil && instruction.Code != zop.Pull {
				m.Value(cell, temporary)
			}
		}
	}
	if len(operands) == 0 && instruction.Code == zop.ReadChar { // Its first operand is always 1.
		operands = append(operands, assembly.Number(1))
	}
	m.emitWith(instruction.Code, instruction.Most > 4, operands)
	if w.result != nil {
		m.result(place(w.result))
	}
	switch {
	case w.branch != nil && cell != nil: // The cell is set whichever way it goes.
		stays := m.NewLabel()
		m.branch(w.branch.Value != 0, stays)
		m.StoreIn(cell, temporary)
		m.GoTo(m.NamedLabel(w.branch.Text))
		m.Place(stays)
	case w.branch != nil:
		m.branch(w.branch.Value == 0, m.NamedLabel(w.branch.Text))
	}
	if cell != nil {
		m.StoreIn(cell, temporary)
	}
}

// wishFor gives the flag in the header that asks the interpreter for what an instruction needs.
func wishFor(code zop.Code) int32 {
	const undo, colours, sound = 1 << 4, 1 << 6, 1 << 7
	switch code {
	case zop.SaveUndo, zop.RestoreUndo:
		return undo
	case zop.SetColour, zop.SetTrueColour:
		return colours
	case zop.SoundEffect:
		return sound
	}
	return 0
}
