package inform6

import "nib/inter"

const entriesToALine = 8

// definition prints a definition, or those that stand for it on this machine.
func (p *printer) definition(d *inter.Definition) {
	if d.Sort == inter.SortRoutine {
		p.write("\n")
		p.comment(d.Comment)
	}
	lowered := p.limits.Lower(&p.nodes, d)
	if lowered == nil {
		p.fitting(d)
	}
	for _, each := range lowered {
		p.fitting(each)
	}
}

func (p *printer) fitting(d *inter.Definition) {
	switch d.Sort {
	case inter.SortDirective:
		p.writeAll(d.Text, "\n")
	case inter.SortConstant:
		p.constant(d)
	case inter.SortAttribute:
		p.begin(d, "Attribute ")
		p.write(";\n")
	case inter.SortProperty:
		p.property(d)
	case inter.SortFakeAction:
		p.writeAll("Fake_Action ", d.Name[len("##"):], ";\n")
	case inter.SortAction: // Actions are numbered as they are first mentioned.
		p.write("Constant ")
		p.name(d.Name[len("##"):] + "__Action")
		p.writeAll(" = ", d.Name, ";\n")
	case inter.SortGlobal:
		p.global(d)
	case inter.SortClass, inter.SortObject:
		p.object(d)
	case inter.SortArray:
		p.array(d)
	case inter.SortRoutine:
		p.routineDefinition(p.withSimpleOperands(d))
	case inter.SortVerb:
		p.comment(d.Comment)
		p.verb(d.Verb)
	}
}

func (p *printer) begin(d *inter.Definition, keyword string) {
	if d.Comment != "" {
		p.comment(d.Comment)
	}
	p.write(keyword)
	p.name(d.Name)
}

// isAlias reports whether a constant is replaced by its value wherever it is used.
func (p *printer) isAlias(constant *inter.Definition) bool {
	if constant.Value == nil || constant.Value.Op == inter.OpNumber || constant.Value.Op == inter.OpText {
		return false
	}
	_, isNumber := p.program.Evaluate(constant.Value)
	return !isNumber
}

func (p *printer) constant(d *inter.Definition) {
	if p.isAlias(d) || p.program.IsBuiltIn(d.Name) {
		return
	}
	p.begin(d, "Constant ")
	p.write(" = ")
	if d.After != "" && p.program.Reached(d.After) {
		p.name(d.After)
		p.write(" + 1")
	} else if value, isNumber := p.program.Evaluate(d.Value); isNumber {
		p.number(value, tightest)
	} else {
		p.text(d.Value.Text)
	}
	p.write(";\n")
}

func (p *printer) property(d *inter.Definition) {
	switch {
	case p.program.IsBuiltIn(d.Name):
		return
	case d.Individual:
		p.begin(d, "Property individual ")
	case d.Additive:
		p.begin(d, "Property additive ")
	default:
		p.begin(d, "Property ")
	}
	if d.Value != nil && !d.Individual {
		p.write(" ")
		p.datum(d.Value)
	}
	p.write(";\n")
}

func (p *printer) global(d *inter.Definition) {
	if p.program.IsBuiltIn(d.Name) {
		return
	}
	p.begin(d, "Global ")
	if d.Value != nil {
		p.write(" = ")
		p.datum(d.Value)
	}
	p.write(";\n")
}

// datum prints a value that must be known before the story runs.
func (p *printer) datum(value *inter.Node) {
	p.inData = true
	switch {
	case value == nil:
		p.write("0")
	case value.IsLeaf():
		p.leaf(value, tightest)
	case p.supposed != nil:
		p.supposed.failed = true
	default:
		if number, isNumber := p.program.Evaluate(value); isNumber {
			p.number(number, tightest)
		} else {
			p.value(value, tightest)
		}
	}
	p.inData = false
}

func (p *printer) array(d *inter.Definition) {
	p.begin(d, "Array ")
	layout := [...]string{" --> ", " -> ", " table ", " string ", " buffer "}[d.Layout]
	isEmpty := func() bool {
		size, sized := p.program.Evaluate(d.Size)
		return sized && size == 0
	}
	switch {
	case len(d.Entries) == 0 && isEmpty(): // Inform 6 has no empty arrays, but a zero can be the count.
		if d.Layout == inter.ByteArray || d.Layout == inter.StringArray {
			p.write(" -> 1")
		} else {
			p.write(" --> 1")
		}
	case len(d.Entries) == 0:
		p.write(layout)
		p.datum(d.Size)
	case len(d.Entries) == 1: // Without brackets it would be the size.
		p.writeAll(layout, "[")
		p.entries(d.Entries)
		p.write(" ]")
	default:
		p.write(layout[:len(layout)-1])
		p.entries(d.Entries)
	}
	p.write(";\n")
}

// entries breaks a long list into lines at points chosen by their content, so that inserting an entry changes one line.
func (p *printer) entries(entries []*inter.Node) {
	long := len(entries) > 2*entriesToALine
	onLine := 0
	for index, entry := range entries {
		if long && (index == 0 || onLine >= 4*entriesToALine ||
			entry != nil && entry.Text != "" && hash(entry.Text)%(entriesToALine/2) == 0) {
			p.makeRoom()
			p.write("\n\t")
			onLine = 0
		} else {
			p.write(" ")
		}
		onLine++
		p.datum(entry)
	}
}

// object prints an object or class, after those that it mentions as its parent and classes.
func (p *printer) object(d *inter.Definition) {
	if d == nil || d.Object == nil || p.printed[d] || p.options.StoryOnly && !d.Story {
		return
	}
	p.printed[d] = true
	object := d.Object
	for _, class := range object.Classes {
		p.object(p.program.Meaning(class))
	}
	p.object(p.program.Meaning(object.Parent))
	if d.Sort == inter.SortClass {
		p.begin(d, "Class ")
	} else {
		p.begin(d, "Object ")
		p.write(" ")
		p.text(object.ShortName)
		if object.Parent != nil {
			p.write(" ")
			p.datum(object.Parent)
		}
	}
	if len(object.Classes) > 0 {
		p.write("\n\tclass")
		p.entries(object.Classes)
	}
	name := p.nodes.Name("")
	for _, property := range object.Properties {
		p.write("\n\twith ")
		name.Text = property.Name
		p.datum(name)
		p.entries(property.Values)
	}
	for index, attribute := range object.Attributes {
		if index == 0 {
			p.write("\n\thas")
		}
		if p.write(" "); attribute.Clear {
			p.write("~")
		}
		p.datum(attribute.Attribute)
	}
	p.write(";\n")
}

func (p *printer) routineDefinition(d *inter.Definition) {
	p.routine = d
	p.write("[ ")
	p.name(d.Name)
	for _, local := range d.Locals {
		p.write(" ")
		p.local(local)
	}
	p.write(";\n")
	p.body(d.Body)
	p.write("];\n")
	p.routine = nil
}

func (p *printer) verb(verb *inter.Verb) {
	switch {
	case verb.Only:
		p.write("Extend only")
	case verb.Extension != inter.NewVerb:
		p.write("Extend")
	case verb.Meta:
		p.write("Verb meta")
	default:
		p.write("Verb")
	}
	for _, word := range verb.Words {
		p.write(" ")
		p.word(word, false)
	}
	p.write([...]string{"", "", " first", " replace"}[verb.Extension])
	if verb.SameAs != "" {
		p.write(" = ")
		p.word(verb.SameAs, false)
	}
	for _, line := range verb.Lines {
		p.write("\n\t*")
		for _, token := range line.Tokens {
			p.write(" ")
			p.grammarToken(token)
		}
		p.writeAll(" -> ", line.Action.Text[min(len(line.Action.Text), len("##")):])
		if line.Reverse {
			p.write(" reverse")
		}
	}
	p.write(";\n")
}

func (p *printer) grammarToken(token inter.GrammarToken) {
	switch token.Sort {
	case inter.TokenPreposition:
		for index, word := range token.Words {
			if index > 0 {
				p.write("/")
			}
			p.word(word, false)
		}
	case inter.TokenNounFilter:
		p.write("noun=")
	case inter.TokenScope:
		p.write("scope=")
	case inter.TokenRoutine:
	default:
		p.write(token.Sort.Keyword())
	}
	if token.Value != nil {
		p.datum(token.Value)
	}
}
