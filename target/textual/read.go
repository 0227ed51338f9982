package textual

import (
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
	borrowed map[string]*inter.Definition // the functions that stand for one operation each
	names    map[string]string            // the name for each URL
	taken    map[string]bool              // those names, in lower case
	locals   map[string]string            // the name for each local of the function being read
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
		borrowed: map[string]*inter.Definition{}, names: map[string]string{}, taken: map[string]bool{},
		plain: byName(plainPrimitives()), ofOwners: byName(propertyPrimitives()), viaVeneer: byName(veneerCalls()),
	}
	// Inter heeds case, so a name of the program's may look like this one.
	r.taken["main"] = true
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
	if r.names[name] == "" {
		r.names[name] = distinct(strings.ReplaceAll(strings.TrimPrefix(name, "/main/"), "/", "__"), r.taken)
	}
	return r.names[name]
}

// distinct takes a name that differs from the others in more than case, which Inter heeds and nib's linker does not.
func distinct(name string, taken map[string]bool) string {
	for taken[strings.ToLower(name)] {
		name += "_"
	}
	taken[strings.ToLower(name)] = true
	return name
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
			r.insert(unquote(parsed.TEXT(0).GetText()))
		case *syntax.ConstantContext:
			r.constant(current, parsed)
		case *syntax.VariableContext:
			r.defineUnlessGlob(current, inter.Global(r.flatten(parsed.Name().GetText()), r.value(current, parsed.Value())))
		case *syntax.TypenameContext:
			r.typename(current, parsed)
		case *syntax.InstanceContext:
			r.instance(current, parsed)
		case *syntax.PropertyContext:
			r.property(current, parsed)
		case *syntax.PermissionContext:
			if property := parsed.Name(1).GetText(); property != furtherClasses {
				r.give(current, parsed.Name(0).GetText(), property, nil)
			}
		case *syntax.PropertyValueContext:
			if property := parsed.Name(0).GetText(); property != furtherClasses {
				r.give(current, parsed.Name(1).GetText(), property, r.value(current, parsed.Value()))
			}
		case *syntax.ConventionContext:
		case *syntax.UnlinkedContext:
			r.refuse(current)
		default:
			r.fail(current, "this instruction belongs in a _code package")
		}
		if len(current.under) > 0 {
			r.fail(current.under[0], "this line is indented too far")
		}
	}
}

func (r *reader) insert(inform6 string) {
	r.inserts = append(r.inserts, i6.Skim(&inter.Source{Text: inform6}))
}

// refuse explains the constructs that belong to a program which Inform's tool has not finished making.
func (r *reader) refuse(at *line) {
	if construct := at.instruction.GetStart().GetText(); construct == "splat" {
		r.fail(at, "a splat is Inform 6 that has not been compiled yet; run Inform's compile-splats stage first")
	} else {
		r.fail(at, "a %s joins this program to another, and nib reads only one that is already linked", construct)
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

func (r *reader) noteMetadata(key string, value *inter.Node) {
	r.metadata[key] = value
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
	}
}
