package glulx

import (
	"strconv"
	"strings"

	"nib/inter"
	"nib/inter/glulxop"
)

// customOpcode reads an opcode given as "FLAGScount:code", where S marks a store and B a branch.
func customOpcode(quoted string) (glulxop.Instruction, bool) {
	shape, code, _ := strings.Cut(strings.Trim(quoted, `"`), ":")
	digits := strings.TrimLeft(shape, "SBR")
	flags := strings.ReplaceAll(shape[:len(shape)-len(digits)], "R", "")
	count, countErr := strconv.Atoi(digits)
	value, codeErr := strconv.ParseInt(strings.Replace(code, "$", "0x", 1), 0, 29)
	const mostOperands = 16
	if countErr != nil || codeErr != nil || value < 0 || count < len(flags) || count > mostOperands {
		return glulxop.Instruction{}, false
	}
	letters := strings.Repeat("L", count-len(flags)) + strings.Repeat("S", strings.Count(flags, "S")) +
		strings.Repeat("B", strings.Count(flags, "B"))
	return glulxop.Instruction{Code: glulxop.Code(value), Operands: letters}, true
}

func (f *function) assembly(node *inter.Node) {
	instruction, known := glulxop.Named(node.Text)
	if !known {
		instruction, known = customOpcode(node.Text)
	}
	if !known || len(instruction.Operands) != len(node.Operands) {
		f.report(inter.BadSyntax, firstName(node), "@%s in %s is not an instruction of Glulx with these operands",
			node.Text, f.routine.Name)
		return
	}
	operands, target := make([]operand, len(node.Operands)), noLabel
	for index := len(operands) - 1; index >= 0; index-- {
		switch given := node.Operands[index]; {
		case given.Op == inter.OpAssemblyBranch && index == len(operands)-1 && given.Value == 0:
			operands, target = operands[:index], f.namedLabel(given.Text)
		case instruction.Operands[index] != 'S':
			operands[index] = f.operand(given)
		case isCell(given):
			operands[index] = f.temporary()
		case given.Op != inter.OpNumber || given.Value != 0:
			operands[index] = f.variable(given)
		}
	}
	switch node.Text {
	case "push":
		f.emit(opCopy, operands[0], onStack())
	case "pull":
		f.emit(opCopy, onStack(), operands[0])
	case "dload":
		f.emit(opAload, operands[0], number(1), operands[1])
		f.emit(opAload, operands[0], number(0), operands[2])
	case "dstore":
		f.emit(opAstore, operands[0], number(0), operands[1])
		f.emit(opAstore, operands[0], number(1), operands[2])
	default:
		f.emitBranch(opcode(instruction.Code), target, operands...)
	}
	for index, given := range node.Operands {
		if instruction.Operands[index] == 'S' && isCell(given) {
			f.write(given, append(f.operands(nil, given.Operands...), operands[index])...)
		}
	}
}
