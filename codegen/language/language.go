package language

import (
	"strings"

	"nib/codegen/emit"
	"nib/english"
	"nib/inter"
	"nib/model"
)

// The tasks with which one verb asks the next for a form.
const (
	infinitiveTask     = 1
	pastParticipleTask = 2
)

// Generator implements emit.Language.
type Generator struct {
	*emit.Unit
	made map[model.Entity]*inter.Node
}

// New makes a generator for a unit.
func New(unit *emit.Unit) *Generator {
	return &Generator{Unit: unit, made: map[model.Entity]*inter.Node{}}
}

// Verb is the routine that conjugates a verb.
func (g *Generator) Verb(verb *model.Verb) *inter.Node {
	return g.once(verb, "Verb", func(name string) *inter.Definition {
		conjugate, forms := "ConjugateIrregular", g.fullTable
		if isRegular(verb.Conjugation) {
			conjugate, forms = "ConjugateRegular", g.principalParts
		}
		table := g.Define(inter.Array(g.Derived(name, "forms"), inter.WordArray, forms(verb.Conjugation)...))
		var body []*inter.Node
		// "To be inside" declares a preposition, which is not among the verbs that mean its relation.
		if relation := verb.Sense.Relation; relation != nil && !strings.HasPrefix(verb.Conjugation.Infinitive, "be ") {
			body = append(body, g.Code("if (task == CV_MEANING) return $1;", g.Entity(relation)))
		}
		// A contraction such as "couldn't" governs another verb, but is only a form of its modal.
		if verb.Conjugation.Modal && !strings.HasSuffix(verb.Conjugation.Infinitive, "n't") {
			body = append(body, g.Code("if (task == CV_MODAL) rtrue;"))
		}
		body = append(body, g.Code("return $1($2, task, viewpoint, tense, following);", g.Name(conjugate), table))
		return inter.Routine(name, []string{"task", "viewpoint", "tense", "following"}, g.Block(body...))
	})
}

// Adjective is the routine that prints an adjective. English ones do not inflect.
func (g *Generator) Adjective(adjective *model.Adjective) *inter.Node {
	return g.once(adjective, "SayAdj", func(name string) *inter.Definition {
		return inter.Routine(name, nil, g.Block(g.Print(adjective.Name)))
	})
}

func (g *Generator) once(entity model.Entity, prefix string, generate func(name string) *inter.Definition) *inter.Node {
	name, found := g.made[entity]
	if !found {
		name = g.Lazy(prefix, entity.Declared().Name, generate)
		g.made[entity] = name
	}
	return name
}

func (g *Generator) nonFinite(verb *english.Conjugation) []*inter.Node {
	return []*inter.Node{g.Text(verb.Infinitive), g.Text(verb.PastParticiple), g.Text(verb.PresentParticiple)}
}

func (g *Generator) principalParts(verb *english.Conjugation) []*inter.Node {
	return append(g.nonFinite(verb),
		g.Text(verb.Positive[english.Present][english.ThirdSingular]),
		g.Text(verb.Positive[english.Past][english.ThirdSingular]))
}

func (g *Generator) fullTable(verb *english.Conjugation) []*inter.Node {
	table := g.nonFinite(verb)
	for _, negated := range []bool{false, true} {
		for tense := range english.TenseCount {
			governed := 0
			if verb.Modal {
				governed = infinitiveTask
				if verb.GovernsParticiple(tense) {
					governed = pastParticipleTask
				}
			}
			table = append(table, g.Number(governed))
			for _, person := range []english.Person{english.FirstSingular, english.ThirdSingular, english.ThirdPlural} {
				table = append(table, g.Text(verb.Form(tense, person, negated)))
			}
		}
	}
	return table
}

// isRegular reports whether the run-time can build every form from the principal parts.
func isRegular(verb *english.Conjugation) bool {
	for person := range english.PersonCount {
		present, do, have := verb.Infinitive, "do ", "have "
		if person == english.ThirdSingular {
			present, do, have = verb.Positive[english.Present][person], "does ", "has "
		}
		auxiliaries := [english.TenseCount]string{do, "did ", have, "had ", "will "}
		mains := [english.TenseCount]string{verb.Infinitive, verb.Infinitive, verb.PastParticiple, verb.PastParticiple, verb.Infinitive}
		for tense := range english.TenseCount {
			var fits bool
			switch positive := verb.Positive[tense][person]; tense {
			case english.Present:
				fits = positive == present
			case english.Past:
				fits = positive == verb.Positive[tense][english.ThirdSingular]
			default:
				fits = isMadeOf(positive, auxiliaries[tense], mains[tense])
			}
			if !fits || !isMadeOf(verb.Negative[tense][person], auxiliaries[tense], "not ", mains[tense]) {
				return false
			}
		}
	}
	return !verb.Modal
}

func isMadeOf(form string, parts ...string) bool {
	for _, part := range parts {
		var found bool
		if form, found = strings.CutPrefix(form, part); !found {
			return false
		}
	}
	return form == ""
}

// Declare promises the table of all verbs. Contractions such as "can't" are only ways of saying others.
func (g *Generator) Declare() {
	g.Defer("TableOfVerbs", func() *inter.Definition {
		var verbs []*inter.Node
		for _, verb := range g.Story.Verbs {
			if !strings.Contains(verb.Conjugation.Infinitive, "'") {
				verbs = append(verbs, g.Verb(verb))
			}
		}
		return inter.Array("TableOfVerbs", inter.TableArray, verbs...)
	})
}
