package textual

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nib/inter"
	"nib/target/inform6"
)

type printer struct {
	program *inter.Program
	spell   inform6.Speller
	out     []byte
	depth   int
	routine *inter.Definition
	owner   string // the definition being printed, after which helper constants are named
	helpers int
	// labelEnd is the length of the output just after the latest label.
	labelEnd int

	names      map[string]string // how each global name is written, by its lower-case form
	properties map[string]bool   // the written names of the value properties
	objects    []*inter.Definition
	directives []string
	borrowed   []*inter.Definition // the functions that stand for operations which Inter lacks
	plain      map[inter.Op]primitive
}

// Print gives the textual Inter for a linked program. What cannot be written goes to the program's Errors.
func Print(program *inter.Program) []byte {
	p := &printer{program: program, spell: inform6.NewSpeller(program), names: map[string]string{},
		properties: map[string]bool{}, plain: byOp(plainPrimitives())}
	for _, setting := range p.spell.Settings() {
		p.line("pragma Inform6 ", quote(fmt.Sprintf("$%s=%d", setting.Name, setting.Value)))
	}
	p.line("package main _plain")
	p.depth = 1
	p.preamble()
	p.declareObjects()
	for _, definition := range slices.Concat(p.spell.Storage(), program.Definitions) {
		p.data(definition)
	}
	p.furnishObjects()
	p.grammar()
	p.padding()

	// The borrowed functions are known last, but nib's reader needs them first.
	before := p.out
	p.out = nil
	for _, definition := range program.Definitions {
		if definition.Sort == inter.SortRoutine {
			p.lowered(definition)
		}
	}
	p.objectFunctions()
	functions := p.out
	p.out = before
	p.borrowedFunctions()
	if len(p.directives) > 0 {
		p.line("constant Inform6__Directives = ", glob(directivesMark+strings.TrimSuffix(strings.Join(p.directives, "\n"), ";")))
	}
	return append(p.out, functions...)
}

func (p *printer) preamble() {
	program := p.program
	p.line("constant ^word_size = ", strconv.Itoa(program.WordSize()))
	p.line("constant ^debug = ", p.value(program.Bool(program.Debug)))
	p.line("constant ^release = ", strconv.Itoa(program.Release))
	p.line("constant ^lowest_routine = ", strconv.Itoa(program.LowestRoutine))
	p.line("constant ^serial = ", quote(program.Serial))

	// Inform's tool goes by these names.
	p.line("constant Release = ", strconv.Itoa(program.Release))
	if program.Serial != "" {
		p.line("constant Serial = ", quote(program.Serial))
	}
	// The tool's own code needs the first two, and Inform 6 needs the last when it compiles for debugging.
	for _, needed := range []string{objectKind, "NULL", "workflag"} {
		if !program.Reached(needed) || p.isAlias(program.Lookup(needed)) {
			p.line("constant ", p.name(needed), " = -1")
		}
	}
	p.direct(p.spell.CharacterTable())
}

// padding keeps the addresses of routines above the numbers that mean other things.
func (p *printer) padding() {
	if p.program.LowestRoutine == 0 || p.program.Machine == inter.ZMachine {
		return
	}
	const instructionBytes = 6
	b := p.program
	instruction := b.WithText(inter.OpAssembly, "copy", b.Number(1<<30), b.Number(0))
	p.function(inter.Routine("Low__Addresses", nil, b.Block(slices.Repeat([]*inter.Node{instruction}, b.LowestRoutine/instructionBytes+1)...)))
	p.line("constant Keep__Low = { ", p.name("Low__Addresses"), " }")
}

// direct passes a directive on to Inform 6.
func (p *printer) direct(directive string) {
	if directive != "" {
		p.directives = append(p.directives, directive)
	}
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

// name gives the one spelling of a global name. Inform's tool passes it to Inform 6 as it is.
func (p *printer) name(name string) string {
	folded := strings.ToLower(name)
	written, known := p.names[folded]
	if known {
		return written
	}
	switch written = name; {
	case strings.HasPrefix(name, "##"):
	case p.isTaken(folded):
		written = p.spell.Name(name + "__")
	case isInterWord(name):
		written = strings.ToUpper(name)
	default:
		written = unlikeAnnotation(p.spell.Name(name))
	}
	p.names[folded] = written
	return written
}

// isTaken reports whether Inform's tool, or nib's own Inform 6, makes or gives a meaning to a name.
func (p *printer) isTaken(folded string) bool {
	switch folded {
	case "release", "serial", "k_object", "debug_flag", "debugattribute", "debugaction", "debugproperty", "global_vars",
		"or_tmp_var", "max_z_object", "final_code_startup_r", "basicinformkit", "uuid_array", "story", "headline",
		"scratch__operand", "scratch__result", "extra__arguments", "low__addresses":
		return true
	}
	// The tool describes each property in an array.
	if property, isDescription := strings.CutPrefix(folded, "a_"); isDescription && property != "" {
		d := p.program.Lookup(property)
		return p.program.IsBuiltIn(property) || p.properties[p.names[property]] ||
			d != nil && (d.Sort == inter.SortProperty || d.Sort == inter.SortAttribute)
	}
	return false
}

func isInterWord(name string) bool {
	return slices.Contains([]string{"list", "bounded", "of", "enum", "text", "real", "unchecked", "void"}, name)
}

func unlikeAnnotation(name string) string {
	if strings.HasPrefix(name, "__") {
		return "X" + name
	}
	return name
}

// symbol gives a global name as it is written here: a function can reach outside itself only by a URL.
func (p *printer) symbol(name string) string {
	if p.routine != nil {
		return "/main/" + p.name(name)
	}
	return p.name(name)
}
