package textual

import (
	"strconv"
	"strings"

	"nib/inter"
	"nib/target/textual/syntax"
)

func (r *reader) function(at *line, name string) {
	routine := inter.Routine(name, nil, r.Return(r.Number(0)))
	r.routine, r.locals = routine, map[string]string{}
	taken := map[string]bool{}
	r.noteGlobals(at, taken)
	for _, current := range at.under {
		if local, isLocal := current.instruction.(*syntax.LocalContext); isLocal {
			written := local.Name().GetText()
			r.locals[written] = distinct(written, taken)
			routine.Locals = append(routine.Locals, r.locals[written])
		} else if current == at.under[len(at.under)-1] && current.instruction.GetText() == "code" {
			routine.Body = r.node(current)
		} else {
			r.fail(current, "a _code package holds its locals and then one code block")
		}
	}
	r.routine, r.locals = nil, nil
	r.define(at, routine)
	if strings.HasPrefix(name, borrowedPrefix) {
		r.borrowed[name] = routine
	}
}

// noteGlobals finds the names that a function reaches by URL, which none of its locals may hide.
func (r *reader) noteGlobals(at *line, taken map[string]bool) {
	for _, current := range at.under {
		if last := current.instruction.GetStop().GetText(); strings.HasPrefix(last, "/") {
			taken[strings.ToLower(r.flatten(last))] = true
		}
		r.noteGlobals(current, taken)
	}
}

// expand turns a call to a borrowed function back into its operation.
func (r *reader) expand(function *inter.Definition, arguments []*inter.Node) *inter.Node {
	operation := function.Body
	for len(operation.Operands) == 1 && (operation.Op == inter.OpBlock || operation.Op == inter.OpReturn) {
		operation = operation.Operands[0]
	}
	return r.Rewrite(operation, func(node *inter.Node) *inter.Node {
		if node.Op == inter.OpName && function.Local(node.Text) >= 0 {
			return arguments[function.Local(node.Text)]
		}
		return node
	})
}

func (r *reader) nodes(lines []*line) []*inter.Node {
	nodes := make([]*inter.Node, len(lines))
	for index, current := range lines {
		nodes[index] = r.node(current)
	}
	return nodes
}

func (r *reader) node(at *line) *inter.Node {
	switch parsed := at.instruction.(type) {
	case *syntax.OperandContext:
		if first, last, isRange := strings.Cut(globText(parsed.Value()), rangeMark); isRange && !strings.ContainsAny(first+last, ` "`) {
			return r.New(inter.OpRange, r.glob(first), r.glob(last))
		}
		return r.value(at, parsed.Value())
	case *syntax.UnlinkedContext:
		r.refuse(at)
		return r.Number(0)
	case *syntax.LabelContext:
		return r.Label(parsed.GetText()[1:])
	case *syntax.LabelUseContext:
		return r.Jump(parsed.LABEL().GetText()[1:])
	case *syntax.GroupContext:
		if parsed.GetText() == "code" {
			return r.Block(r.nodes(at.under)...)
		}
		if len(at.under) > 0 {
			return r.Sequence(r.nodes(at.under)...)
		}
	case *syntax.InvocationContext:
		switch {
		case parsed.OPCODE() != nil:
			return r.assembly(at, parsed.OPCODE().GetText()[1:])
		case parsed.PRIMITIVE() != nil:
			return r.primitive(at, parsed.PRIMITIVE().GetText())
		}
		callee, arguments := r.named(at, parsed.Name().GetText()), r.nodes(at.under)
		if operation, found := r.viaVeneer[callee.Text]; found && len(arguments) == operation.operands {
			return r.New(operation.op, arguments...)
		}
		if function := r.borrowed[callee.Text]; function != nil && len(arguments) == len(function.Locals) {
			return r.expand(function, arguments)
		}
		return r.CallValue(callee, arguments...)
	}
	r.fail(at, "this instruction cannot stand here")
	return r.Number(0)
}

func (r *reader) primitive(at *line, name string) *inter.Node {
	operands := r.nodes(at.under)
	var node *inter.Node
	if plain, found := r.plain[name]; found && len(operands) == plain.operands {
		node = r.New(plain.op, operands...)
	} else if ofOwner, found := r.ofOwners[name]; found && len(operands) == ofOwner.operands {
		node = r.New(ofOwner.op, operands[1:]...)
		if node.Op == inter.OpPropertyValue && r.testsFlag(at.under[0], operands[2]) {
			node.Op = inter.OpHas
		}
	} else {
		node = r.special(name, operands)
	}
	switch {
	case name == "!externalcall":
		r.fail(at, "!externalcall needs a program in C, and nib makes story files")
		return r.Number(0)
	case node == nil:
		r.fail(at, "%s is not a primitive that takes these operands", name)
		return r.Number(0)
	case node.Op == inter.OpStore && operands[0].Op == inter.OpHas:
		flag := operands[0].Operands
		if operands[1].Op != inter.OpNumber {
			return r.IfElse(operands[1], r.New(inter.OpGive, flag...), r.New(inter.OpTakeAway, flag...))
		} else if operands[1].Value == 0 {
			return r.New(inter.OpTakeAway, flag...)
		}
		return r.New(inter.OpGive, flag...)
	}
	return node
}

// testsFlag reports whether a property is either/or, by its declaration or by a marker on the owner's kind.
func (r *reader) testsFlag(kind *line, property *inter.Node) bool {
	if operand, isValue := kind.instruction.(*syntax.OperandContext); isValue && isFlag(operand.Marker()) {
		return true
	}
	if property.Op != inter.OpName || r.routine.Local(property.Text) >= 0 {
		return false
	}
	declared := r.Lookup(property.Text)
	return declared != nil && declared.Sort == inter.SortAttribute
}

// join gathers the operands of nested uses of a primitive that takes two.
func (r *reader) join(op inter.Op, operands []*inter.Node) *inter.Node {
	var all []*inter.Node
	for _, operand := range operands {
		if operand.Op == op {
			all = append(all, operand.Operands...)
		} else {
			all = append(all, operand)
		}
	}
	return r.New(op, all...)
}

// effect gives nil for a part of a loop that does nothing.
func effect(node *inter.Node) *inter.Node {
	if node.IsLeaf() {
		return nil
	}
	return node
}

// special reads the primitives that are not one operation each. It gives nil if the operands do not fit.
func (r *reader) special(name string, operands []*inter.Node) *inter.Node {
	switch name + "/" + strconv.Itoa(len(operands)) {
	case "!sequential/2", "!ternarysequential/3":
		return r.join(inter.OpSequence, operands)
	case "!alternative/2", "!alternativecase/2":
		return r.join(inter.OpAlternative, operands)
	case "!if/2", "!ifelse/3":
		return r.New(inter.OpIf, operands...)
	case "!ifdebug/1", "!ifstrict/1":
		return r.If(r.Bool(r.Debug), operands[0])
	case "!for/4":
		return r.For(effect(operands[0]), operands[1], effect(operands[2]), operands[3])
	case "!objectloopx/3":
		return r.New(inter.OpObjectLoop, operands[0], r.If(r.New(inter.OpOfClass, operands[:2]...), operands[2]))
	case "!objectloop/4":
		variable, condition, body := operands[0], operands[2], operands[3]
		if !operands[1].IsName("Object") {
			condition = r.And(r.New(inter.OpOfClass, operands[:2]...), condition)
		}
		if condition.Op == inter.OpIn && condition.Operands[0].IsName(variable.Text) {
			return r.New(inter.OpChildLoop, variable, condition.Operands[1], body)
		}
		return r.New(inter.OpObjectLoop, variable, r.If(condition, body))
	case "!switch/2":
		for _, current := range operands[1].Operands {
			if current.Op != inter.OpCase {
				return nil
			}
		}
		return r.Switch(operands[0], operands[1].Operands...)
	case "!case/2":
		return r.Case(operands[1], r.join(inter.OpAlternative, operands[:1]).Operands...)
	case "!default/1":
		return r.Case(operands[0])
	case "!jump/1":
		if operands[0].Op == inter.OpJump {
			return operands[0]
		}
	case "!restore/1":
		return r.Code("restore $1;", r.Name(operands[0].Text))
	case "!setbit/2":
		return r.Expr("$1 = $1 | $2", operands...)
	case "!clearbit/2":
		return r.Expr("$1 = $1 & ~$2", operands...)
	case "!push/1", "!pull/1":
		return r.WithText(inter.OpAssembly, name[1:], operands...)
	}
	if node := r.printing(name, operands); node != nil {
		return node
	}
	return r.call(name, operands)
}

func (r *reader) printing(name string, operands []*inter.Node) *inter.Node {
	switch name + "/" + strconv.Itoa(len(operands)) {
	case "!print/1":
		return r.Code("print (string) $1;", operands[0])
	case "!printnl/0":
		return r.Print("\n")
	case "!font/1":
		return r.Code("if ($1) font off; else font on;", operands[0])
	case "!style/1":
		var cases []*inter.Node
		for number, style := range styles() {
			if operands[0].Op == inter.OpNumber && int(operands[0].Value) == number {
				return r.WithText(inter.OpStyle, style)
			}
			cases = append(cases, r.Case(r.WithText(inter.OpStyle, style), r.Number(number)))
		}
		return r.Switch(operands[0], cases...)
	case "!box/1":
		var lines []*inter.Node
		for text := range strings.SplitSeq(operands[0].Text, "\n") {
			lines = append(lines, r.Text(text))
		}
		return r.New(inter.OpBox, lines...)
	case "!enableprinting/0":
		// These Glk calls open a text buffer and make it current.
		return r.Code("#Ifdef TARGET_GLULX; @setiosys 2 0; glk($2F, glk($23, 0, 0, 0, 3, 0)); #Endif;")
	}
	return nil
}

func (r *reader) call(name string, operands []*inter.Node) *inter.Node {
	switch count := len(operands); {
	case isFunctionPrimitive(name[1:]) && count == 1:
		return r.Call(name[1:], operands...)
	case count >= 1 && strings.TrimSuffix(name, "v") == "!indirect"+strconv.Itoa(count-1):
		return r.New(inter.OpCall, operands...)
	case count >= 2 && name == "!message"+strconv.Itoa(count-2):
		return r.CallValue(r.New(inter.OpPropertyValue, operands[:2]...), operands[2:]...)
	}
	return nil
}

func (r *reader) assembly(at *line, opcode string) *inter.Node {
	var operands []*inter.Node
	previous := ""
	for _, current := range at.under {
		word := ""
		if marker, isMarker := current.instruction.(*syntax.AssemblyContext); isMarker {
			word = marker.Name().GetText()
		}
		var operand *inter.Node
		switch word {
		case "store_to", "branch_if_false":
			previous = word
			continue
		case "stack":
			operand = r.Name("sp")
		case "return_true_if_true", "return_false_if_true", "return_true_if_false", "return_false_if_false":
			result, sense, _ := strings.Cut(strings.TrimPrefix(word, "return_"), "_if_")
			if operand = r.Jump("r" + result); sense == "false" {
				previous = "branch_if_false"
			}
		default:
			operand = r.node(current)
		}
		if operand.Op == inter.OpJump {
			if operand = r.WithText(inter.OpAssemblyBranch, operand.Text); previous == "branch_if_false" {
				operand.Value = 1
			}
		} else if previous == "store_to" {
			operand = r.New(inter.OpAssemblyResult, operand)
		}
		operands, previous = append(operands, operand), ""
	}
	return r.WithText(inter.OpAssembly, opcode, operands...)
}
