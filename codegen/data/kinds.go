package data

import (
	"slices"
	"strings"

	"nib/codegen/emit"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// The words of a kind's record.
const (
	recordSay     = 1
	recordCompare = 2
	recordDefault = 3
)

// A kindPart is one of the definitions that a kind may have. Its role is also the prefix of its name.
type kindPart struct {
	kind *kinds.Kind
	role role
}

type role string

const (
	roleRecord   role = "Kind"
	roleDefault  role = "Default"
	roleDomain   role = "Domain"
	roleSay      role = "Say"
	roleCompare  role = "Compare"
	roleNext     role = "Next"
	rolePrevious role = "Previous"
	roleRanger   role = "Random"
)

// part promises one of a kind's definitions, once.
func (g *Generator) part(kind *kinds.Kind, role role, generate func(name string) *inter.Definition) *inter.Node {
	key := kindPart{kind, role}
	if g.ofKinds[key] == nil {
		g.ofKinds[key] = g.Lazy(string(role), kind.String(), func(name string) *inter.Definition {
			definition := generate(name)
			definition.Story = g.isOwnKind(kind)
			return definition
		})
	}
	return g.ofKinds[key]
}

func (g *Generator) isOwnKind(kind *kinds.Kind) bool {
	return kind.Form == kinds.Base && emit.IsOwn(g.Story.Facts(kind).Sentence)
}

// isDeclared reports whether a kind of value comes from source text, so that the run-time has no record for it.
func isDeclared(kind *kinds.Kind) bool {
	return kind.Is(kinds.Base) && !kind.IsObject() && (kind.Identifier == "" || !kind.Words.Empty())
}

// WeakKind gives the id of a kind's constructor, or of the kind itself if it has none.
func (g *Generator) WeakKind(kind *kinds.Kind) *inter.Node {
	switch {
	case isDeclared(kind):
		return g.Kind(kind)
	case kind.IsObject():
		return g.Name("OBJECT_TY")
	case kind.Is(kinds.Intermediate) && kind.IsReal():
		return g.Name("REAL_NUMBER_TY")
	case kind.Is(kinds.Base) && kind != g.Story.Kinds.DescribedAction:
		return g.Name(kind.Identifier)
	case kind == nil:
		return g.Name("VALUE_TY")
	}
	return g.Name(constructorID(kind.Form))
}

func constructorID(form kinds.Form) string {
	switch form {
	case kinds.Intermediate:
		return "NUMBER_TY"
	case kinds.List:
		return "LIST_OF_TY"
	case kinds.Relation:
		return "RELATION_TY"
	case kinds.Phrase:
		return "PHRASE_TY"
	case kinds.Rule:
		return "RULE_TY"
	case kinds.Rulebook:
		return "RULEBOOK_TY"
	case kinds.Activity:
		return "ACTIVITY_TY"
	case kinds.Description:
		return "DESCRIPTION_OF_TY"
	case kinds.Property:
		return "PROPERTY_TY"
	case kinds.Column:
		return "TABLE_COLUMN_TY"
	case kinds.Combination:
		return "COMBINATION_TY"
	}
	return "VALUE_TY"
}

// Kind gives the full id of a kind.
func (g *Generator) Kind(kind *kinds.Kind) *inter.Node {
	if !isDeclared(kind) && !kind.Is(kinds.List) && !kind.Is(kinds.Relation) && !kind.Is(kinds.Combination) &&
		!kind.Is(kinds.Phrase) {
		return g.WeakKind(kind)
	}
	kind = g.Story.Kinds.Weaken(kind)
	return g.part(kind, roleRecord, func(name string) *inter.Definition {
		entries := []*inter.Node{g.WeakKind(kind), g.KindRoutine(kind, emit.SayRoutine),
			g.KindRoutine(kind, emit.CompareRoutine), g.Default(kind), g.Bool(kind.OnHeap()), g.Number(len(kind.Terms))}
		for _, term := range kind.Terms {
			entries = append(entries, g.Kind(term))
		}
		return inter.Array(name, inter.WordArray, entries...)
	})
}

// fromRecord names a word of the record that the run-time has for a kind. The run-time is not read until linking.
func (g *Generator) fromRecord(kind *kinds.Kind, role role, word int) *inter.Node {
	return g.part(kind, role, func(name string) *inter.Definition {
		record := g.WeakKind(kind)
		if definition := g.Lookup(record.Text); definition != nil && word < len(definition.Entries) {
			return inter.Constant(name, definition.Entries[word])
		}
		return inter.Constant(name, record) // The linker will report it as missing.
	})
}

// KindRoutine gives one of the routines of a kind.
func (g *Generator) KindRoutine(kind *kinds.Kind, routine emit.KindRoutine) *inter.Node {
	if kind == nil {
		kind = g.Story.Kinds.Value
	}
	switch routine {
	case emit.SayRoutine:
		return g.sayRoutine(kind)
	case emit.CompareRoutine:
		return g.compareRoutine(kind)
	case emit.NextRoutine:
		return g.stepRoutine(kind, roleNext, "return EnumerationNext(value, $1);")
	case emit.PreviousRoutine:
		return g.stepRoutine(kind, rolePrevious, "return EnumerationPrevious(value, $1);")
	}
	return g.rangerRoutine(kind)
}

func (g *Generator) sayRoutine(kind *kinds.Kind) *inter.Node {
	switch {
	case kind.IsObject():
		return g.Name("PrintShortName")
	case !isDeclared(kind):
		return g.fromRecord(kind, roleSay, recordSay)
	case kind.IsArithmetic():
		return g.part(kind, roleSay, func(name string) *inter.Definition { return g.sayUnit(name, kind) })
	}
	return g.part(kind, roleSay, func(name string) *inter.Definition {
		var cases []*inter.Node
		for _, instance := range g.instancesOf(kind) {
			cases = append(cases, g.Case(g.Print(instance.Name), g.Entity(instance)))
		}
		cases = append(cases, g.Case(g.Print("<illegal "+strings.ToLower(kind.Name)+">")))
		return inter.Routine(name, []string{"value"}, g.Switch(g.Name("value"), cases...))
	})
}

func (g *Generator) compareRoutine(kind *kinds.Kind) *inter.Node {
	switch {
	case kind.IsReal():
		return g.Name("REAL_NUMBER_TY_Compare")
	case isDeclared(kind):
		return g.Name("SignedCompare")
	case kind == g.Story.Kinds.Text:
		return g.Name("TEXT_TY_Compare")
	}
	return g.fromRecord(kind, roleCompare, recordCompare)
}

func (g *Generator) stepRoutine(kind *kinds.Kind, role role, code string) *inter.Node {
	return g.part(kind, role, func(name string) *inter.Definition {
		return inter.Routine(name, []string{"value"}, g.Code(code, g.Number(max(1, len(g.instancesOf(kind))))))
	})
}

// rangerRoutine gives a routine that picks a value between two others, or any value if it is given none.
func (g *Generator) rangerRoutine(kind *kinds.Kind) *inter.Node {
	switch {
	case kind.IsReal():
		return g.Name("RandomReal")
	case kind == g.Story.Kinds.Number || kind == g.Story.Kinds.Time:
		return g.Name("GenerateRandomNumber")
	case !kind.IsEnumerated():
		return g.Name("RandomValueBetween")
	}
	return g.part(kind, roleRanger, func(name string) *inter.Definition {
		return inter.Routine(name, []string{"first", "last"}, g.Code(`
			if (first == 0 && last == 0) return random($1);
			return RandomValueBetween(first, last);`, g.Number(max(1, len(g.instancesOf(kind))))))
	})
}

func (g *Generator) instancesOf(kind *kinds.Kind) []*model.Instance {
	if kind == g.Story.Kinds.Object {
		return g.Story.Objects
	}
	return g.Story.Facts(kind).Instances
}

// Domain gives a table array of all the values of a kind, or nil if they cannot be listed.
func (g *Generator) Domain(kind *kinds.Kind) *inter.Node {
	if g.cloning && kind.IsObject() {
		return g.growingDomain(kind)
	}
	return g.initialDomain(kind)
}

// initialDomain is Domain as play begins, which is a constant.
func (g *Generator) initialDomain(kind *kinds.Kind) *inter.Node {
	table := g.Story.Kinds
	var values func() []*inter.Node
	switch {
	case kind.IsObject():
		values = func() []*inter.Node { return entities(g, g.inMemoryOrder(g.instancesOf(kind))) }
	case kind.IsEnumerated():
		values = func() []*inter.Node { return entities(g, g.instancesOf(kind)) }
	case kind == table.TableName:
		values = func() []*inter.Node {
			return append([]*inter.Node{g.Name("TheEmptyTable")}, entities(g, g.Story.Tables)...)
		}
	case kind.IsFromKit() && kind.Kit.Domain != "":
		return g.Call(kind.Kit.Domain)
	case kind == table.Response:
		return g.Name("AllResponses")
	case kind == table.TruthState:
		values = func() []*inter.Node { return g.countTo(2) }
	case kind == table.Time:
		const minutesInADay = 24 * 60
		values = func() []*inter.Node { return g.countTo(minutesInADay) }
	case kind == table.UseOption:
		values = func() []*inter.Node { return entities(g, g.Story.UseOptions) }
	case kind == table.Verb:
		values = func() []*inter.Node { return entities(g, inFamilies(g.Story.Verbs)) }
	case kind == table.ActionName:
		values = func() []*inter.Node { return entities(g, g.Story.Actions) }
	default:
		return nil
	}
	return g.part(kind, roleDomain, func(name string) *inter.Definition {
		return inter.Array(name, inter.TableArray, values()...)
	})
}

// inFamilies puts verbs in the order that a loop takes them: "look bored" goes with "look". It leaves out contractions,
// and prepositions such as "be fond of".
func inFamilies(verbs []*model.Verb) []*model.Verb {
	var families [][]*model.Verb
	places := map[string]int{}
	for _, verb := range verbs {
		head, rest, _ := strings.Cut(verb.Conjugation.Infinitive, " ")
		isModal := head == "be" && strings.HasPrefix(rest, "able to")
		if verb.Conjugation.IsContraction() || head == "be" && rest != "" && !isModal {
			continue
		}
		if isModal {
			head = verb.Conjugation.Infinitive
		}
		if _, known := places[head]; !known {
			places[head] = len(families)
			families = append(families, nil)
		}
		families[places[head]] = append(families[places[head]], verb)
	}
	return slices.Concat(families...)
}

func entities[E model.Entity](g *Generator, list []E) []*inter.Node {
	values := make([]*inter.Node, len(list))
	for index, entity := range list {
		values[index] = g.Unit.Entity(entity)
	}
	return values
}

func (g *Generator) countTo(limit int) []*inter.Node {
	values := make([]*inter.Node, limit)
	for index := range values {
		values[index] = g.Number(index)
	}
	return values
}
