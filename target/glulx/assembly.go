package glulx

import (
	"strconv"
	"strings"

	"nib/inter"
	"nib/inter/glulxop"
	"nib/target/assembly"
)

const mostOperands = 16

// customOpcode reads an opcode given as "FLAGScount:code", where S marks a store and B a branch.
func customOpcode(quoted string) (glulxop.Instruction, bool) {
	shape, code, _ := strings.Cut(strings.Trim(quoted, `"`), ":")
	digits := strings.TrimLeft(shape, "SBR")
	flags := strings.ReplaceAll(shape[:len(shape)-len(digits)], "R", "")
	count, countErr := strconv.Atoi(digits)
	value, codeErr := strconv.ParseInt(strings.Replace(code, "$", "0x", 1), 0, 17)
	if countErr != nil || codeErr != nil || value < 0 || count < len(flags) || count > mostOperands {
		return glulxop.Instruction{}, false
	}
	letters := strings.Repeat("L", count-len(flags)) + strings.Repeat("S", strings.Count(flags, "S")) +
		strings.Repeat("B", strings.Count(flags, "B"))
	return glulxop.Instruction{Code: glulxop.Code(value), Operands: letters}, true
}

func (m *machine) assembly(node *inter.Node) {
	instruction, known := glulxop.Named(node.Text)
	if !known {
		instruction, known = customOpcode(node.Text)
	}
	if !known || len(instruction.Operands) != len(node.Operands) {
		m.Report(inter.BadSyntax, assembly.FirstName(node), "@%s in %s is not an instruction of Glulx with these operands",
			node.Text, m.Routine.Name)
		return
	}
	operands, target := make([]operand, len(node.Operands), mostOperands), assembly.NoLabel
	for index := len(operands) - 1; index >= 0; index-- {
		switch given := node.Operands[index]; {
		case given.Op == inter.OpAssemblyBranch && index == len(operands)-1 && given.Value == 0:
			operands, target = operands[:index], m.NamedLabel(given.Text)
		case instruction.Operands[index] != 'S':
			operands[index] = m.Operand(given)
		case assembly.IsCell(given):
			operands[index] = m.Temporary()
		case given.Op != inter.OpNumber || given.Value != 0:
			operands[index] = m.Variable(given)
		}
	}
	switch node.Text {
	case "push":
		m.emit(glulxop.Copy, operands[0], assembly.OnStack())
	case "pull":
		m.emit(glulxop.Copy, assembly.OnStack(), operands[0])
	case "dload":
		m.emit(glulxop.Aload, operands[0], assembly.Number(1), operands[1])
		m.emit(glulxop.Aload, operands[0], assembly.Number(0), operands[2])
	case "dstore":
		m.emit(glulxop.Astore, operands[0], assembly.Number(0), operands[1])
		m.emit(glulxop.Astore, operands[0], assembly.Number(1), operands[2])
	default:
		if target == assembly.NoLabel {
			m.emit(instruction.Code, operands...)
		} else {
			m.emitBranch(instruction.Code, target, operands...)
		}
	}
	for index, given := range node.Operands {
		if instruction.Operands[index] == 'S' && assembly.IsCell(given) {
			m.StoreIn(given, operands[index])
		}
	}
}
