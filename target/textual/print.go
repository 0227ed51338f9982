package textual

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"nib/inter"
	"nib/target/inform6"
)

type printer struct {
	program *inter.Program
	out     []byte
	depth   int
	routine *inter.Definition
	printed map[*inter.Definition]bool

	builtIn   map[string]string // the names in use that the back end supplies, by their lower-case forms
	owner     string            // the definition being printed, after which helper constants are named
	helpers   int
	plain     map[inter.Op]primitive
	ofOwners  map[inter.Op]primitive
	viaVeneer map[inter.Op]primitive
}

// Print gives the textual Inter for a linked program. What cannot be written goes to the program's Errors.
func Print(program *inter.Program) []byte {
	p := &printer{program: program, depth: 1, printed: map[*inter.Definition]bool{}, builtIn: map[string]string{},
		plain: byOp(plainPrimitives()), ofOwners: byOp(propertyPrimitives()), viaVeneer: byOp(veneerCalls())}
	p.line("typename ", rootType, " = enum")
	for _, definition := range program.Definitions {
		p.definition(definition)
	}
	definitions := p.out

	p.out, p.depth = make([]byte, 0, len(definitions)+4096), 0
	for _, setting := range program.Settings {
		p.line("pragma Inform6 ", quote(fmt.Sprintf("$%s=%d", setting.Name, setting.Value)))
	}
	p.line("package main _plain")
	p.depth = 1
	p.line("constant ^word_size = ", strconv.Itoa(program.WordSize()))
	p.line("constant ^debug = ", p.value(program.Bool(program.Debug)))
	p.line("constant ^release = ", strconv.Itoa(program.Release))
	p.line("constant ^lowest_routine = ", strconv.Itoa(program.LowestRoutine))
	p.line("constant ^serial = ", quote(program.Serial))
	for _, folded := range slices.Sorted(maps.Keys(p.builtIn)) {
		name, construct := p.builtIn[folded], "constant "
		if folded == "self" || folded == "sender" || folded == "sw__var" || strings.Contains(folded, "_glob") {
			construct = "variable "
		}
		p.line(construct, name, " = glob", quote(name))
	}
	return append(p.out, definitions...)
}

func (p *printer) line(parts ...string) {
	for range p.depth {
		p.out = append(p.out, '\t')
	}
	for _, part := range parts {
		p.out = append(p.out, part...)
	}
	p.out = append(p.out, '\n')
}

func (p *printer) comment(text string) {
	for line := range strings.Lines(text) {
		p.out = append(append(append(p.out, "# "...), strings.TrimSpace(line)...), '\n')
	}
}

func quote(text string) string {
	quoted := append(make([]byte, 0, len(text)+2), '"')
	for index := range len(text) {
		switch c := text[index]; c {
		case '\n':
			quoted = append(quoted, `\n`...)
		case '\t':
			quoted = append(quoted, `\t`...)
		case '"', '\\':
			quoted = append(quoted, '\\', c)
		default:
			quoted = append(quoted, max(c, ' '))
		}
	}
	return string(append(quoted, '"'))
}

// identifier gives a name in the form that Inter allows: one that is not anonymous, and not like an annotation.
func identifier(name string) string {
	switch {
	case strings.HasPrefix(name, "__"):
		return "X" + name
	case name[0] == '#' && !strings.HasPrefix(name, "##"):
		return "Anonymous__" + name[1:]
	}
	return name
}

// reference gives the name of a local, or the URL of anything else.
func (p *printer) reference(name string) string {
	if p.routine != nil {
		if index := p.routine.Local(name); index >= 0 {
			return identifier(p.routine.Locals[index])
		}
	}
	if definition := p.program.Lookup(name); definition != nil {
		return "/main/" + identifier(definition.Name)
	}
	folded := strings.ToLower(name)
	if p.builtIn[folded] == "" {
		p.builtIn[folded] = name
	}
	return "/main/" + p.builtIn[folded]
}

// value gives a simple value. Outside a routine it may first write constants to calculate it.
func (p *printer) value(node *inter.Node) string {
	if node == nil {
		return "0"
	}
	switch node.Op {
	case inter.OpName, inter.OpAction:
		return p.reference(node.Text)
	case inter.OpText:
		return quote(node.Text)
	case inter.OpWord:
		return [...]string{"dw", "dwp"}[node.Value] + quote(node.Text)
	case inter.OpSystemConstant:
		return "glob" + quote(node.Text)
	}
	if number, known := p.program.Evaluate(node); known {
		return strconv.Itoa(int(number))
	}
	if node.Op == inter.OpCharacter {
		return "glob" + quote(fmt.Sprintf("'@{%X}'", node.Value))
	}
	if calculation, found := byOp(calculations())[node.Op]; found && p.routine == nil {
		return p.helper(p.list(calculation.name, node.Operands))
	}
	p.program.Report(inter.BadSyntax, nil, 0, "%s has a value that must be a constant and is not", p.owner)
	return "0"
}

func (p *printer) helper(contents string) string {
	p.helpers++
	name := p.owner + "__part" + strconv.Itoa(p.helpers)
	p.line("constant ", name, " = ", contents)
	return "/main/" + name
}

func (p *printer) list(opening string, entries []*inter.Node) string {
	values := make([]string, len(entries))
	for index, entry := range entries {
		values[index] = p.value(entry)
	}
	return opening + " " + strings.Join(values, ", ") + " }"
}

func (p *printer) metadata(key, value string) { p.line("constant ^", p.owner, "__", key, " = ", value) }

func (p *printer) definition(d *inter.Definition) {
	if d.Object != nil {
		p.object(d)
		return
	}
	p.begin(d)
	switch name := p.owner; d.Sort {
	case inter.SortDirective, inter.SortVerb:
		p.line("insert ", quote(string(inform6.PrintDefinition(p.program, d))))
	case inter.SortConstant:
		p.line("constant ", name, " = ", p.value(d.Value))
	case inter.SortGlobal:
		p.line("variable ", name, " = ", p.value(d.Value))
	case inter.SortAttribute:
		p.line("property (", flagType, ") ", name)
	case inter.SortProperty:
		p.property(d)
	case inter.SortFakeAction:
		p.line("constant ", name, " = 0 __assimilated __fake_action")
	case inter.SortAction:
		p.line("constant ", name, " = 0 __assimilated")
	case inter.SortArray:
		p.line("constant ", name, " = ", p.array(d))
	case inter.SortRoutine:
		p.function(d)
	}
}

func (p *printer) begin(d *inter.Definition) {
	p.owner, p.helpers = identifier(d.Name), 0
	p.comment(d.Comment)
}

func (p *printer) property(d *inter.Definition) {
	p.line("property ", p.owner)
	if d.Individual {
		p.metadata("individual", "1")
	}
	if d.Additive {
		p.metadata("additive", "1")
	}
	if d.Value != nil {
		p.metadata("default", p.value(d.Value))
	}
}

func (p *printer) array(d *inter.Definition) string {
	bound := ""
	if d.Layout == inter.TableArray || d.Layout == inter.StringArray {
		bound = "bounded "
	}
	opening, unit, entries := "bytes{", " bytes", d.Entries
	switch d.Layout {
	case inter.WordArray, inter.TableArray:
		opening, unit = "{", " words"
	case inter.BufferArray: // Its count takes a word, which is written out as bytes.
		if size, _ := p.program.Evaluate(d.Size); len(entries) == 0 {
			entries = make([]*inter.Node, max(size, 0))
		}
		var count []*inter.Node
		for shift := 8 * (p.program.WordSize() - 1); shift >= 0; shift -= 8 {
			count = append(count, p.program.Number(len(entries)>>shift&0xFF))
		}
		entries = append(count, entries...)
	}
	if len(entries) == 0 && d.Size != nil {
		return bound + "list of " + p.value(d.Size) + unit
	}
	return bound + p.list(opening, entries)
}

// object writes an object or a class, after its classes.
func (p *printer) object(d *inter.Definition) {
	if d == nil || d.Object == nil || p.printed[d] {
		return
	}
	p.printed[d] = true
	kind, object := rootType, d.Object
	for _, class := range slices.Backward(object.Classes) {
		if definition := p.program.Meaning(class); definition != nil {
			p.object(definition)
			kind = identifier(definition.Name)
		}
	}
	p.begin(d)
	if d.Sort == inter.SortClass {
		p.line("typename ", p.owner, " <= ", kind)
	} else {
		p.line("instance (", kind, ") ", p.owner)
	}
	for index, class := range object.Classes[min(1, len(object.Classes)):] {
		p.metadata("class"+strconv.Itoa(index+2), p.value(class))
	}
	if object.ShortName != "" {
		p.metadata("name", quote(object.ShortName))
	}
	if object.Parent != nil {
		p.metadata("parent", p.value(object.Parent))
	}
	give := func(property, value string) {
		p.line("permission for ", p.owner, " to have ", property)
		p.line("propertyvalue ", property, " of ", p.owner, " = ", value)
	}
	for _, property := range object.Properties {
		if len(property.Values) == 1 {
			give(p.reference(property.Name), p.value(property.Values[0]))
		} else {
			give(p.reference(property.Name), p.helper(p.list("inline{", property.Values)))
		}
	}
	for _, attribute := range object.Attributes {
		if definition := p.program.Meaning(attribute.Attribute); definition != nil {
			give(p.reference(definition.Name), p.value(p.program.Bool(!attribute.Clear)))
		}
	}
}
