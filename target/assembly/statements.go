package assembly

import "nib/inter"

func (a *Assembler) statement(node *inter.Node) {
	if node == nil {
		return
	}
	if a.Map != nil && node.Place() != 0 && node.Place() != a.place {
		outer := a.place
		a.notePlace(node.Place())
		a.statement(node)
		a.notePlace(outer)
		return
	}
	if a.checking && node.IsStatement() {
		node = a.checked(node)
	}
	inUse := a.inUse
	switch operands := node.Operands; node.Op {
	case inter.OpBlock:
		for _, inner := range operands {
			a.statement(inner)
		}
	case inter.OpComment:
	case inter.OpIf:
		a.conditional(operands)
	case inter.OpWhile:
		a.loop(operands[0], nil, operands[1])
	case inter.OpFor:
		a.statement(operands[0])
		a.loop(operands[1], operands[2], operands[3])
	case inter.OpDo:
		top := a.NewLabel()
		a.placeForLater(top)
		end := a.loopBody(operands[1])
		a.branch(operands[0], false, top)
		a.Place(end)
	case inter.OpObjectLoop:
		variable := a.Variable(operands[0])
		a.Copy(a.Use(a.Objects.All[0].name), variable)
		a.followLinks(variable, Next, operands[1])
	case inter.OpChildLoop:
		a.childLoop(operands[0], operands[1], operands[2])
	case inter.OpSwitch:
		a.switchStatement(operands[0], operands[1:])
	case inter.OpBreak, inter.OpContinue, inter.OpJump:
		if target := a.destination(node); target != NoLabel {
			a.GoTo(target)
		} else {
			a.Report(inter.BadSyntax, FirstName(a.Routine.Body), "%s has a break or continue outside any loop", a.Routine.Name)
		}
	case inter.OpReturn:
		a.returnStatement(operands[0])
	case inter.OpLabel:
		a.placeForLater(a.NamedLabel(node.Text))
	case inter.OpPrintProperty:
		a.CallNamed("Print__PName", Nowhere(), operands...)
	case inter.OpSpaces:
		a.CallNamed("Print__Spaces", Nowhere(), operands...)
	case inter.OpBox:
		a.box(operands)
	default:
		if !node.IsStatement() {
			a.Value(node, Nowhere())
		} else if !a.machine.Statement(node) {
			a.Report(inter.BadSyntax, FirstName(node), "%s has part of a statement standing alone", a.Routine.Name)
		}
	}
	a.inUse = inUse
}

func (a *Assembler) notePlace(place inter.Place) {
	a.place = place
	a.stretches = append(a.stretches, inter.Stretch{Address: uint32(a.Here()), Place: place})
}

func (a *Assembler) returnStatement(value *inter.Node) {
	if value != nil && isCondition(value.Op) {
		a.branch(value, true, ReturnTrue)
		a.GoTo(ReturnFalse)
	} else {
		a.machine.Return(a.Operand(value))
	}
}

// destination gives the label that a statement does nothing but go to, if there is one.
func (a *Assembler) destination(node *inter.Node) Label {
	if node == nil {
		return NoLabel
	}
	switch node.Op {
	case inter.OpBlock:
		if len(node.Operands) == 1 {
			return a.destination(node.Operands[0])
		}
	case inter.OpBreak:
		return a.breakTo
	case inter.OpContinue:
		return a.continueTo
	case inter.OpJump:
		return a.NamedLabel(node.Text)
	case inter.OpReturn:
		if value := node.Operands[0]; value != nil && value.Op == inter.OpNumber && value.Value&^1 == 0 {
			return Label(value.Value)
		}
	}
	return NoLabel
}

func (a *Assembler) conditional(operands []*inter.Node) {
	otherwise, end := a.NewLabel(), a.NewLabel()
	if target := a.destination(operands[1]); target != NoLabel {
		a.branch(operands[0], true, target)
	} else {
		a.branch(operands[0], false, otherwise)
		a.statement(operands[1])
		if len(operands) > 2 {
			a.GoTo(end)
		}
	}
	a.Place(otherwise)
	if len(operands) > 2 {
		a.statement(operands[2])
	}
	a.Place(end)
}

// loopBody assembles the body of a loop, and gives the label for its end, which the caller places.
func (a *Assembler) loopBody(body *inter.Node) Label {
	breakTo, continueTo := a.breakTo, a.continueTo
	end, next := a.NewLabel(), a.NewLabel()
	a.breakTo, a.continueTo = end, next
	a.statement(body)
	a.Place(next)
	a.breakTo, a.continueTo = breakTo, continueTo
	return end
}

// loop puts the test after the body, where it costs one branch a turn and not two.
func (a *Assembler) loop(condition, step, body *inter.Node) {
	top, test := a.NewLabel(), a.NewLabel()
	if condition != nil {
		a.GoTo(test)
	}
	a.placeForLater(top)
	end := a.loopBody(body)
	a.statement(step)
	if a.Place(test); condition != nil {
		a.branch(condition, true, top)
	} else {
		a.GoTo(top)
	}
	a.Place(end)
}

func (a *Assembler) childLoop(place, parent, body *inter.Node) {
	if b := &a.nodes; IsCell(place) { // The variable has been moved into memory.
		a.statement(b.For(b.Store(place, b.Call("child", parent)), place, b.Store(place, b.Call("sibling", place)), body))
		return
	}
	variable, none := a.Variable(place), a.NewLabel()
	a.machine.Follow(Child, a.Operand(parent), variable)
	a.test(variable, false, none)
	a.followLinks(variable, Sibling, body)
	a.Place(none)
}

// followLinks runs a body for the object in a variable and each that follows it.
func (a *Assembler) followLinks(variable Operand, link Function, body *inter.Node) {
	top := a.NewLabel()
	a.placeForLater(top)
	end := a.loopBody(body)
	a.machine.Advance(link, variable, top)
	a.Place(end)
}

// switchStatement puts each case straight after its test, which keeps the branches short.
func (a *Assembler) switchStatement(value *inter.Node, cases []*inter.Node) {
	free, breakTo := a.inUse, a.breakTo
	subject, end := a.Held(value), a.NewLabel()
	holding := a.inUse
	a.breakTo = end
	var otherwise *inter.Node
	for index, current := range cases {
		body, matches := current.Operands[0], current.Operands[1:]
		if len(matches) == 0 {
			otherwise = body
		} else if target := a.destination(body); target != NoLabel {
			a.matchAny(inter.OpEqual, subject, matches, true, target)
		} else {
			next := a.NewLabel()
			a.matchAny(inter.OpEqual, subject, matches, false, next)
			a.inUse = free // No test runs after a body.
			if a.statement(body); index < len(cases)-1 || otherwise != nil {
				a.GoTo(end)
			}
			a.inUse = holding
			a.Place(next)
		}
	}
	a.inUse = free
	a.statement(otherwise)
	a.breakTo = breakTo
	a.Place(end)
}

func (a *Assembler) box(lines []*inter.Node) {
	width := 0
	for _, line := range lines {
		width = max(width, len([]rune(line.Text)))
	}
	table := a.List(append([]Operand{Number(len(lines))}, a.Statics(lines)...))
	a.Call(a.Named("Box__Routine"), Nowhere(), Number(width), table)
}
