package textual

import (
	"math"
	"strconv"
	"strings"

	"nib/inter"
	"nib/inter/i6"
	"nib/target/textual/syntax"
)

type reader struct {
	*i6.Program
	source *inter.Source

	path     string            // the URL of the package being read
	routine  *inter.Definition // the function being read, if any
	metadata map[string]*inter.Node
	inline   map[string][]*inter.Node
	defined  []*inter.Definition
	inserts  []*i6.File

	plain, ofOwners, viaVeneer map[string]primitive
}

// Read reads textual Inter and links it. Faults go to the program's Errors. The program is for Glulx unless its
// metadata says otherwise.
func Read(name, text string) *inter.Program {
	r := &reader{
		Program:  i6.NewProgram(inter.Glulx, false),
		source:   &inter.Source{Name: name, Text: strings.TrimPrefix(text, "\uFEFF")},
		metadata: map[string]*inter.Node{}, inline: map[string][]*inter.Node{},
		plain: byName(plainPrimitives()), ofOwners: byName(propertyPrimitives()), viaVeneer: byName(veneerCalls()),
	}
	r.contents(r.outline())
	if len(r.Errors) == 0 {
		for _, definition := range r.defined {
			r.applyMetadata(definition)
		}
		r.Load(r.inserts...)
		r.Link()
	}
	return r.Program.Program
}

func (r *reader) fail(at *line, format string, arguments ...any) {
	r.Report(inter.BadSyntax, r.source, at.offset, format, arguments...)
}

// flatten gives the one name for a URL, or for a name in the present package.
func (r *reader) flatten(name string) string {
	if name[0] != '/' {
		name = r.path + "/" + name
	}
	if strings.HasSuffix(name, "/Main") {
		return "Main"
	}
	return strings.ReplaceAll(strings.TrimPrefix(strings.TrimPrefix(name, "/main"), "/"), "/", "__")
}

func (r *reader) define(at *line, definition *inter.Definition) {
	if _, taken := r.PrecedenceOf(definition.Name); taken {
		r.Report(inter.DuplicateName, r.source, at.offset, "the name %s is defined twice", definition.Name)
		return
	}
	r.Define(definition)
	r.defined = append(r.defined, definition)
}

func (r *reader) contents(lines []*line) {
	for _, current := range lines {
		switch parsed := current.instruction.(type) {
		case *syntax.PackageContext:
			r.packageOf(current, parsed.Name(0).GetText(), parsed.Name(1).GetText())
			continue
		case *syntax.PragmaContext:
			name, value, _ := strings.Cut(unquote(parsed.TEXT().GetText()), "=")
			if number, err := strconv.Atoi(value); err == nil && parsed.Name().GetText() == "Inform6" {
				r.Set(strings.TrimPrefix(name, "$"), number)
			}
		case *syntax.InsertContext:
			r.inserts = append(r.inserts, i6.Skim(&inter.Source{Text: unquote(parsed.TEXT(0).GetText())}))
		case *syntax.ConstantContext:
			r.constant(current, parsed)
		case *syntax.VariableContext:
			r.defineUnlessGlob(current, inter.Global(r.flatten(parsed.Name().GetText()), r.value(current, parsed.Value())))
		case *syntax.TypenameContext:
			r.typename(current, parsed)
		case *syntax.InstanceContext:
			r.instance(current, parsed)
		case *syntax.PropertyContext:
			if name := r.flatten(parsed.Name().GetText()); isFlag(parsed.Marker()) {
				r.define(current, inter.Attribute(name))
			} else {
				r.define(current, inter.Property(name))
			}
		case *syntax.PermissionContext:
			r.give(current, parsed.Name(0).GetText(), parsed.Name(1).GetText(), nil)
		case *syntax.PropertyValueContext:
			r.give(current, parsed.Name(1).GetText(), parsed.Name(0).GetText(), r.value(current, parsed.Value()))
		case *syntax.ConventionContext:
		default:
			r.fail(current, "this instruction belongs in a _code package")
		}
		if len(current.under) > 0 {
			r.fail(current.under[0], "this line is indented too far")
		}
	}
}

func isFlag(marker syntax.IMarkerContext) bool {
	return marker != nil && marker.GetText() == "("+flagType+")"
}

func (r *reader) packageOf(at *line, name, sort string) {
	if sort == "_code" {
		r.function(at, r.flatten(name))
		return
	}
	outer := r.path
	r.path += "/" + name
	r.contents(at.under)
	r.path = outer
}

// defineUnlessGlob passes over a definition that only says that the back end supplies its name.
func (r *reader) defineUnlessGlob(at *line, definition *inter.Definition) {
	if definition.Value == nil || !definition.Value.IsName(definition.Name) {
		r.define(at, definition)
	}
}

func (r *reader) value(at *line, parsed syntax.IValueContext) *inter.Node {
	if parsed == nil {
		return nil
	}
	switch text := parsed.GetText(); {
	case parsed.Name() != nil:
		return r.named(at, text)
	case parsed.TEXT() != nil:
		return r.Text(unquote(text))
	case parsed.NUMBER() != nil:
		base := 10
		if len(text) > 1 && (text[1] == 'x' || text[1] == 'b') {
			base = 0
		}
		if number, err := strconv.ParseInt(text, base, 64); err == nil && number >= math.MinInt32 && number <= math.MaxUint32 {
			return r.Number(int(number))
		}
	case text == "!undef":
		return r.Number(0)
	case strings.HasPrefix(text, "dwp"):
		return r.PluralWord(unquote(text))
	case strings.HasPrefix(text, "dw"):
		return r.Word(unquote(text))
	case strings.HasPrefix(text, "glob"):
		stream := r.NewStream()
		for _, part := range i6.ParseTemplate(&inter.Source{Text: unquote(text)}).Parts {
			stream.Tokens(part.Tokens)
		}
		return stream.Expression()
	case strings.HasPrefix(text, "r"):
		if number, err := strconv.ParseFloat(unquote(text), 32); err == nil {
			return r.Number(int(math.Float32bits(float32(number))))
		}
	}
	r.fail(at, "%s is not a value", parsed.GetText())
	return r.Number(0)
}

func (r *reader) named(at *line, name string) *inter.Node {
	if r.routine == nil || r.routine.Local(name) < 0 {
		name = r.flatten(name)
	}
	node := r.Name(name)
	node.Source, node.Value = r.source, at.offset
	if strings.HasPrefix(name, "##") {
		node.Op = inter.OpAction
	}
	return node
}

func (r *reader) constant(at *line, parsed *syntax.ConstantContext) {
	written := parsed.Name().GetText()
	name := r.flatten(written)
	switch contents := parsed.Extended().(type) {
	case *syntax.PlainContext:
		value := r.value(at, contents.Value())
		switch action, isAction := strings.CutPrefix(written, "##"); {
		case written[0] == '^':
			r.noteMetadata(written[1:], value)
		case isAction && strings.HasSuffix(parsed.GetText(), "__fake_action"):
			r.define(at, inter.FakeAction(action))
		case isAction:
			r.define(at, inter.Action(action))
		default:
			r.defineUnlessGlob(at, inter.Constant(name, value))
		}
	case *syntax.ExtentContext:
		layout := layoutOf(contents.GetUnit().GetText() == "bytes", contents.GetBounded() != nil)
		r.define(at, inter.BlankArray(name, layout, r.value(at, contents.Value())))
	case *syntax.ListContext:
		var entries []*inter.Node
		for _, entry := range contents.AllValue() {
			entries = append(entries, r.value(at, entry))
		}
		r.list(at, name, contents.GetForm().GetText(), contents.GetBounded() != nil, entries)
	}
}

func layoutOf(bytes, bounded bool) inter.Layout {
	switch {
	case bytes && bounded:
		return inter.StringArray
	case bytes:
		return inter.ByteArray
	case bounded:
		return inter.TableArray
	}
	return inter.WordArray
}

func (r *reader) list(at *line, name, form string, bounded bool, entries []*inter.Node) {
	calculation, isCalculation := byName(calculations())[form]
	switch {
	case form == "{", form == "bytes{", form == "struct{":
		r.define(at, inter.Array(name, layoutOf(form == "bytes{", bounded), entries...))
	case form == "inline{":
		r.inline[name] = entries
	case isCalculation && len(entries) > 0:
		value := entries[0]
		for _, entry := range entries[1:] {
			value = r.Binary(calculation.op, value, entry)
		}
		r.define(at, inter.Constant(name, value))
	default:
		r.fail(at, "nib cannot read this %s } list", form)
	}
}

func (r *reader) noteMetadata(key string, value *inter.Node) {
	switch key {
	case "word_size":
		if value.Value == 2 {
			r.Machine = inter.ZMachine
		}
	case "debug":
		r.Debug = value.Value != 0
	case "release":
		r.Release = int(value.Value)
	case "lowest_routine":
		const highest = 1 << 24
		r.LowestRoutine = min(int(value.Value), highest)
	case "serial":
		r.Serial = value.Text
	default:
		r.metadata[key] = value
	}
}

func (r *reader) applyMetadata(d *inter.Definition) {
	about := func(key string) *inter.Node { return r.metadata[d.Name+"__"+key] }
	switch d.Sort {
	case inter.SortProperty:
		d.Individual, d.Additive, d.Value = about("individual") != nil, about("additive") != nil, about("default")
	case inter.SortRoutine:
		if count := about("parameters"); count != nil {
			d.Parameters = min(int(count.Value), len(d.Locals))
		}
	case inter.SortClass, inter.SortObject:
		d.Object.Parent = about("parent")
		if name := about("name"); name != nil {
			d.Object.ShortName = name.Text
		}
		for count := 2; about("class"+strconv.Itoa(count)) != nil; count++ {
			d.Object.Classes = append(d.Object.Classes, about("class"+strconv.Itoa(count)))
		}
	}
}

// typename makes a class of each enumerated type. Other types only label values.
func (r *reader) typename(at *line, parsed *syntax.TypenameContext) {
	name, isSubtype := r.flatten(parsed.Name(0).GetText()), strings.Contains(parsed.GetText(), "<=")
	if name == rootType || parsed.Name(1) == nil || !isSubtype && parsed.Name(1).GetText() != "enum" {
		return
	}
	class := &inter.Definition{Sort: inter.SortClass, Name: name, Object: &inter.Object{}}
	if isSubtype {
		class.Object.Classes = r.classes(at, parsed.Name(1).GetText())
	}
	r.define(at, class)
}

func (r *reader) classes(at *line, kind string) []*inter.Node {
	if r.flatten(kind) == rootType {
		return nil
	}
	return []*inter.Node{r.named(at, kind)}
}

// instance makes an object, or a constant if the instance is given a number.
func (r *reader) instance(at *line, parsed *syntax.InstanceContext) {
	name := r.flatten(parsed.Name().GetText())
	if parsed.Value() != nil {
		r.define(at, inter.Constant(name, r.value(at, parsed.Value())))
		return
	}
	object := &inter.Object{Classes: r.classes(at, strings.Trim(parsed.Marker().GetText(), "()"))}
	r.define(at, &inter.Definition{Sort: inter.SortObject, Name: name, Object: object})
}

// give obeys a permission, which has no value, or sets a property that has been permitted.
func (r *reader) give(at *line, ownerName, propertyName string, value *inter.Node) {
	owner, property := r.Lookup(r.flatten(ownerName)), r.named(at, propertyName)
	if owner == nil || owner.Object == nil {
		r.fail(at, "%s has not been declared as a type or an unnumbered instance", ownerName)
		return
	}
	object := owner.Object
	if declared := r.Lookup(property.Text); declared != nil && declared.Sort == inter.SortAttribute {
		if value != nil {
			object.Attributes = append(object.Attributes, inter.AttributeValue{Attribute: property, Clear: value.Value == 0})
		}
		return
	}
	values := []*inter.Node{value}
	if value != nil && value.Op == inter.OpName {
		if entries, isInline := r.inline[value.Text]; isInline {
			values = entries
		}
	}
	for index := range object.Properties {
		if given := &object.Properties[index]; property.IsName(given.Name) {
			given.Values = values
			return
		}
	}
	object.Properties = append(object.Properties, inter.PropertyValue{Name: property.Text, Values: values})
}
