package textual

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"nib/inter"
)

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

func glob(inform6 string) string { return "glob" + quote(inform6) }

// entryGlob is for Inform 6 whose only commas are in quotes. It has none left to end an entry of a list.
func entryGlob(inform6 string) string { return glob(strings.ReplaceAll(inform6, ",", "@{2C}")) }

func (p *printer) spelt(value *inter.Node) string { return entryGlob(p.spell.Datum(value)) }

func (p *printer) isLocal(node *inter.Node) bool {
	return node.Op == inter.OpName && p.routine != nil && p.routine.Local(node.Text) >= 0
}

// meaning gives the definition that a name stands for, unless it is a local's.
func (p *printer) meaning(node *inter.Node) *inter.Definition {
	if node.Op != inter.OpName || p.isLocal(node) {
		return nil
	}
	return p.program.Meaning(node)
}

func (p *printer) isAlias(d *inter.Definition) bool {
	return d != nil && d.Sort == inter.SortConstant && p.spell.IsAlias(d)
}

// needsSpelling reports whether a text has characters that Inter cannot hold, or that the machine may have no room for.
func (p *printer) needsSpelling(text string) bool {
	return strings.ContainsFunc(text, func(character rune) bool {
		return character >= inter.FirstPrintingVariable || character > '~' && (character <= 0xA0 || p.program.Machine == inter.ZMachine)
	})
}

// value gives a simple value. Outside a routine it may first write constants to calculate it.
func (p *printer) value(node *inter.Node) string {
	switch {
	case node == nil:
		return "0"
	case p.isLocal(node):
		return p.local(node.Text)
	case node.Op == inter.OpName, node.Op == inter.OpAction:
		return p.reference(node)
	case node.Op == inter.OpText && !p.needsSpelling(node.Text):
		return quote(node.Text)
	case node.Op == inter.OpWord && isPlainWord(node.Text):
		return [...]string{"dw", "dwp"}[node.Value] + quote(node.Text)
	}
	if number, known := p.program.Evaluate(node); known {
		return strconv.Itoa(int(number))
	}
	if calculation, found := byOp(calculations())[node.Op]; found && p.routine == nil {
		return p.helper(p.list(calculation.name, node.Operands))
	}
	return p.spelt(node)
}

func isPlainWord(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(character rune) bool {
		return character > '~' || !unicode.IsLetter(character) && !unicode.IsDigit(character) && character != '-'
	})
}

func (p *printer) reference(node *inter.Node) string {
	d := p.program.Referent(node)
	if d == nil || d.Sort != inter.SortRoutine && p.program.IsBuiltIn(d.Name) {
		if number, known := p.program.Evaluate(node); known {
			return strconv.Itoa(int(number))
		}
		if p.program.IsBuiltIn(node.Text) || node.Op == inter.OpAction {
			return glob(node.Text)
		}
	}
	switch {
	case d == nil && p.isTaken(strings.ToLower(node.Text)):
		return p.symbol(node.Text)
	case d == nil:
		return glob(p.name(node.Text))
	case d.Sort == inter.SortProperty, d.Sort == inter.SortAttribute:
		// The symbol would stand for an array that describes the property, and the run-time wants its number.
		return glob(p.name(d.Name))
	case !p.isAlias(d):
		return p.symbol(d.Name)
	case d.Value.IsLeaf() && p.program.Meaning(node) != d && !p.isLocal(d.Value):
		return p.value(d.Value)
	}
	return glob("(" + p.spell.Datum(node) + ")")
}

// neighbour gives a value for a place where Inform 6 would take a minus sign for a subtraction.
func (p *printer) neighbour(node *inter.Node) string {
	value := p.value(node)
	if value[0] == '-' {
		number, _ := p.program.Evaluate(node)
		return p.spelt(p.program.Number(int(number)))
	}
	return value
}

// constantValue is value for the right side of a constant, where Inform's tool copies a text without escaping it.
func (p *printer) constantValue(node *inter.Node) string {
	if node != nil && node.Op == inter.OpText && p.spell.Datum(node) != `"`+node.Text+`"` {
		return p.spelt(node)
	}
	return p.value(node)
}

func (p *printer) helper(contents string) string {
	p.helpers++
	name := p.name(p.owner + "__part" + strconv.Itoa(p.helpers))
	p.line("constant ", name, " = ", contents)
	return name
}

func (p *printer) list(opening string, entries []*inter.Node) string {
	values := make([]string, len(entries))
	for index, entry := range entries {
		if values[index] = p.value(entry); opening == inlineList {
			values[index] = p.neighbour(entry)
		}
		// Inform's tool divides a list at every comma, even one in a text.
		if strings.Contains(values[index], ",") {
			if p.isAlias(p.program.Referent(entry)) {
				values[index] = p.spelt(entry)
			} else {
				values[index] = p.helper(p.constantValue(entry))
			}
		}
	}
	return opening + " " + strings.Join(values, ", ") + " }"
}

func (p *printer) begin(d *inter.Definition) { p.owner, p.helpers = p.name(d.Name), 0 }

// data writes a definition other than an object or a routine.
func (p *printer) data(d *inter.Definition) {
	if d.Sort == inter.SortDirective {
		p.direct(p.spell.Definition(d))
		return
	}
	if d.Sort == inter.SortVerb || p.program.IsBuiltIn(d.Name) || p.isAlias(d) {
		return
	}
	p.begin(d)
	switch name := p.owner; d.Sort {
	case inter.SortConstant:
		p.line("constant ", name, " = ", p.constantValue(d.Value))
	case inter.SortGlobal:
		if p.spell.HasRoom(d) {
			p.line("variable ", name, " = ", p.value(d.Value), assimilated)
		} else {
			p.line("variable ", name, " = ", p.value(d.Value))
		}
	case inter.SortAttribute:
		p.line("property (", flagType, ") ", name, assimilated)
	case inter.SortProperty:
		p.property(d)
	case inter.SortFakeAction:
		p.line("constant ", name, " = 0", assimilated, " __fake_action")
	case inter.SortAction:
		p.line("constant ", name, " = 0", assimilated)
		// Inform 6 numbers actions as they are first mentioned.
		p.line("constant ", p.name(name[len("##"):]+"__Number"), " = ", name)
	case inter.SortArray:
		p.line("constant ", name, " = ", p.array(d))
	}
}

// property leaves the declaration to Inform's tool only for a plain common property.
func (p *printer) property(d *inter.Definition) {
	p.properties[p.owner] = true
	if !d.Individual && !d.Additive && d.Value == nil && p.spell.HasRoom(d) {
		p.line("property ", p.owner, assimilated)
		return
	}
	p.line("property ", p.owner)
	p.direct(p.spell.Definition(d))
}

// grammar writes all the verbs as one list, since a list can begin a verb but not extend one. Inform's tool puts the
// word "Verb" before it, and puts it after the routines that it may name.
func (p *printer) grammar() {
	var verbs []string
	for _, d := range p.program.Definitions {
		if d.Sort == inter.SortVerb {
			verbs = append(verbs, p.spell.Definition(inter.Grammar(d.Verb)))
		}
	}
	if len(verbs) > 0 {
		all := strings.TrimSuffix(strings.TrimPrefix(strings.Join(verbs, "\n"), "Verb "), ";")
		p.line("constant Inform6__Grammar = grammar{ ", entryGlob(all), " }")
	}
}

func (p *printer) array(d *inter.Definition) string {
	size, sized := p.program.Evaluate(d.Size)
	entries, countBytes := d.Entries, 0
	switch d.Layout {
	case inter.StringArray:
		countBytes = 1
	case inter.BufferArray:
		countBytes = p.program.WordSize()
	}
	opening, unit, bound := "bytes{", " bytes", ""
	if d.Layout == inter.WordArray || d.Layout == inter.TableArray {
		opening, unit = "{", " words"
	}
	if d.Layout == inter.TableArray {
		bound = "bounded "
	}
	switch {
	case countBytes > 0:
		// The manual and the tool differ on the width of a bounded list's count, so the count is written out.
		if len(entries) == 0 {
			entries = make([]*inter.Node, max(size, 0))
		}
		count := make([]*inter.Node, countBytes)
		for index := range count {
			count[index] = p.program.Number(len(entries) >> (8 * (countBytes - 1 - index)) & 0xFF)
		}
		entries = slices.Concat(count, entries)
	case len(entries) == 0 && sized && size == 0: // Inform 6 has no empty arrays, but a zero can be the count.
		return "list of 1" + unit
	case len(entries) == 0:
		return bound + "list of " + p.value(d.Size) + unit
	}
	return bound + p.list(opening, entries)
}
