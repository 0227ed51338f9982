package glulx

import (
	"strings"
	"unicode/utf8"

	"nib/inter"
)

func (f *function) statement(node *inter.Node) {
	if node == nil {
		return
	}
	temporaries := f.temporaries
	switch operands := node.Operands; node.Op {
	case inter.OpBlock:
		for _, inner := range operands {
			f.statement(inner)
		}
	case inter.OpComment:
	case inter.OpIf:
		f.conditional(operands)
	case inter.OpWhile:
		f.loop(operands[0], nil, operands[1])
	case inter.OpFor:
		f.statement(operands[0])
		f.loop(operands[1], operands[2], operands[3])
	case inter.OpDo:
		top := f.newLabel()
		f.placeForLater(top)
		end := f.loopBody(operands[1])
		f.branch(operands[0], false, top)
		f.place(end)
	case inter.OpObjectLoop:
		variable := f.variable(operands[0])
		f.copy(f.objects.all[0].reference(), variable)
		f.followLinks(variable, chainField, operands[1])
	case inter.OpChildLoop:
		variable := f.variable(operands[0])
		f.emit(opAload, f.operand(operands[1]), f.objects.field(childField), variable)
		f.followLinks(variable, siblingField, operands[2])
	case inter.OpSwitch:
		f.switchStatement(operands[0], operands[1:])
	case inter.OpBreak, inter.OpContinue, inter.OpJump:
		if target := f.destination(node); target != noLabel {
			f.jump(target)
		} else {
			f.report(inter.BadSyntax, firstName(f.routine.Body), "%s has a break or continue outside any loop", f.routine.Name)
		}
	case inter.OpReturn:
		f.returnStatement(operands[0])
	case inter.OpQuit:
		f.emit(opQuit)
	case inter.OpLabel:
		f.placeForLater(f.namedLabel(node.Text))
	case inter.OpMove:
		f.callVeneer("OB__Move", nowhere(), operands...)
	case inter.OpRemove:
		f.callVeneer("OB__Remove", nowhere(), operands...)
	case inter.OpGive, inter.OpTakeAway:
		bit := f.attributeBit(operands[1])
		f.emit(opAstorebit, f.operand(operands[0]), bit, number(int(inter.OpTakeAway-node.Op)))
	case inter.OpAssembly:
		f.assembly(node)
	default:
		if node.IsStatement() {
			f.output(node)
		} else {
			f.value(node, nowhere())
		}
	}
	f.temporaries = temporaries
}

func (f *function) returnStatement(value *inter.Node) {
	if value != nil && value.Op >= inter.OpNot && value.Op <= inter.OpProvides {
		f.branch(value, true, returnTrue)
		f.jump(returnFalse)
	} else {
		f.emit(opReturn, f.operand(value))
	}
}

func (f *function) namedLabel(name string) label {
	switch name = strings.ToLower(name); name {
	case "rtrue":
		return returnTrue
	case "rfalse":
		return returnFalse
	}
	if f.named == nil {
		f.named = map[string]label{}
	}
	if _, known := f.named[name]; !known {
		f.named[name] = f.newLabel()
	}
	return f.named[name]
}

// destination gives the label that a statement does nothing but go to, if there is one.
func (f *function) destination(node *inter.Node) label {
	if node == nil {
		return noLabel
	}
	switch node.Op {
	case inter.OpBlock:
		if len(node.Operands) == 1 {
			return f.destination(node.Operands[0])
		}
	case inter.OpBreak:
		return f.breakTo
	case inter.OpContinue:
		return f.continueTo
	case inter.OpJump:
		return f.namedLabel(node.Text)
	case inter.OpReturn:
		if value := node.Operands[0]; value != nil && value.Op == inter.OpNumber && value.Value&^1 == 0 {
			return label(value.Value)
		}
	}
	return noLabel
}

func (f *function) conditional(operands []*inter.Node) {
	otherwise, end := f.newLabel(), f.newLabel()
	if target := f.destination(operands[1]); target != noLabel {
		f.branch(operands[0], true, target)
	} else {
		f.branch(operands[0], false, otherwise)
		f.statement(operands[1])
		if len(operands) > 2 {
			f.jump(end)
		}
	}
	f.place(otherwise)
	if len(operands) > 2 {
		f.statement(operands[2])
	}
	f.place(end)
}

// loopBody compiles the body of a loop, and gives the label for its end, which the caller places.
func (f *function) loopBody(body *inter.Node) label {
	breakTo, continueTo := f.breakTo, f.continueTo
	end, next := f.newLabel(), f.newLabel()
	f.breakTo, f.continueTo = end, next
	f.statement(body)
	f.place(next)
	f.breakTo, f.continueTo = breakTo, continueTo
	return end
}

// loop puts the test after the body, where it costs one branch a turn and not two.
func (f *function) loop(condition, step, body *inter.Node) {
	top, test := f.newLabel(), f.newLabel()
	if condition != nil {
		f.jump(test)
	}
	f.placeForLater(top)
	end := f.loopBody(body)
	f.statement(step)
	if f.place(test); condition != nil {
		f.branch(condition, true, top)
	} else {
		f.jump(top)
	}
	f.place(end)
}

// followLinks runs a body for the object in a variable and each that follows it.
func (f *function) followLinks(variable operand, link objectField, body *inter.Node) {
	top, none := f.newLabel(), f.newLabel()
	f.test(variable, false, none)
	f.placeForLater(top)
	end := f.loopBody(body)
	f.emit(opAload, variable, f.objects.field(link), variable)
	f.test(variable, true, top)
	f.place(end)
	f.place(none)
}

func (f *function) switchStatement(value *inter.Node, cases []*inter.Node) {
	subject, end := f.held(value), f.newLabel()
	otherwise := end
	labels := make([]label, len(cases))
	for index, current := range cases {
		if labels[index] = f.newLabel(); len(current.Operands) == 1 {
			otherwise = labels[index]
		}
		for _, match := range current.Operands[1:] {
			if match.Op != inter.OpRange {
				f.compare(inter.OpEqual, subject, f.operand(match), true, labels[index])
				continue
			}
			below := f.newLabel()
			f.compare(inter.OpLess, subject, f.operand(match.Operands[0]), true, below)
			f.compare(inter.OpGreater, subject, f.operand(match.Operands[1]), false, labels[index])
			f.place(below)
		}
	}
	f.jump(otherwise)
	breakTo := f.breakTo
	f.breakTo = end
	for index, current := range cases {
		f.place(labels[index])
		if f.statement(current.Operands[0]); index < len(cases)-1 {
			f.jump(end)
		}
	}
	f.breakTo = breakTo
	f.place(end)
}

// output compiles the statements that print or affect printing.
func (f *function) output(node *inter.Node) {
	switch operands := node.Operands; node.Op {
	case inter.OpPrint:
		if len(node.Text) == 1 {
			f.emit(opStreamChar, number(int(node.Text[0])))
		} else if node.Text != "" && f.reachable {
			f.emit(opStreamStr, f.texts.address(node.Text))
		}
	case inter.OpVersion:
		f.emit(opStreamStr, f.texts.address("6.41"))
	case inter.OpPrintNumber:
		f.emit(opStreamNum, f.operand(operands[0]))
	case inter.OpPrintChar:
		f.emit(opStreamUnichar, f.operand(operands[0]))
	case inter.OpPrintString:
		f.emit(opStreamStr, f.operand(operands[0]))
	case inter.OpPrintObject:
		f.emit(opAload, f.operand(operands[0]), f.objects.field(nameField), onStack())
		f.emit(opStreamStr, onStack())
	case inter.OpPrintWord:
		f.callVeneer("Print__Addr", nowhere(), operands...)
	case inter.OpPrintProperty:
		f.callVeneer("Print__PName", nowhere(), operands...)
	case inter.OpSpaces:
		f.callVeneer("Print__Spaces", nowhere(), operands...)
	case inter.OpSetString:
		f.callVeneer("Dynam__String", nowhere(), operands...)
	case inter.OpStyle, inter.OpFont:
		const glkSetStyle = 0x86
		f.copy(number(glkStyle(node.Text)), onStack())
		f.emit(opGlk, number(glkSetStyle), number(1), nowhere())
	case inter.OpBox:
		width := 0
		for _, line := range operands {
			width = max(width, utf8.RuneCountInString(line.Text))
		}
		lines := f.list(append([]*inter.Node{f.program.Number(len(operands))}, operands...))
		f.emit(opCallF+2, f.resolve("Box__Routine", nil), number(width), lines, nowhere())
	default:
		f.report(inter.BadSyntax, firstName(node), "%s has part of a statement standing alone", f.routine.Name)
	}
}

func glkStyle(word string) int {
	const normal, emphasized, preformatted, subheader, alert = 0, 1, 2, 4, 5
	switch word {
	case "underline":
		return emphasized
	case "fixed", "off":
		return preformatted
	case "bold":
		return subheader
	case "reverse":
		return alert
	}
	return normal
}
