package emit

import (
	"strings"

	"nib/english"
	"nib/flat"
	"nib/inter"
	"nib/model"
)

// A verb is a routine that prints any of its forms. Nearly every English verb follows from five principal parts, so its
// routine hands just those to the run-time; "be", the modals and the contractions get a full table instead.

// The tasks with which one verb asks the next for a form.
const (
	infinitiveTask     = 1
	pastParticipleTask = 2
)

// verb is the routine that conjugates a verb.
func (u *Unit) verb(verb *model.Verb) *inter.Node {
	u.note(request{question: askEntity, entity: verb})
	return u.inflector(verb, "Verb", func(name string) *inter.Definition {
		var meaning *inter.Node
		// "To be inside" declares a preposition, which is not among the verbs that mean its relation.
		if relation := verb.Sense.Relation; relation != nil && !strings.HasPrefix(verb.Conjugation.Infinitive, "be ") {
			meaning = u.Entity(relation)
		}
		key := conjugationKey(verb.Conjugation).Text(name).And(meaning.Fingerprint())
		return u.Recall(nil, key, func() *inter.Definition { return u.conjugator(name, verb.Conjugation, meaning) })
	})
}

// conjugationKey sums up the forms from which all the others are made.
func conjugationKey(verb *english.Conjugation) flat.Hash {
	key := flat.Hash(0).Text(verb.Infinitive).Text(verb.PastParticiple).Text(verb.PresentParticiple).Bool(verb.Modal)
	for _, person := range []english.Person{english.FirstSingular, english.ThirdSingular, english.ThirdPlural} {
		key = key.Text(verb.Positive[english.Present][person]).Text(verb.Positive[english.Past][person])
	}
	return key.Text(verb.Negative[english.Present][english.ThirdSingular])
}

// conjugator makes a verb's routine. Its meaning may be nil.
func (u *Unit) conjugator(name string, verb *english.Conjugation, meaning *inter.Node) *inter.Definition {
	conjugate, forms := "ConjugateIrregular", u.fullTable
	if isRegular(verb) {
		conjugate, forms = "ConjugateRegular", u.principalParts
	}
	table := u.Define(inter.Array(u.Derived(name, "forms"), inter.WordArray, forms(verb)...))
	var body []*inter.Node
	if meaning != nil {
		body = append(body, u.Code("if (task == CV_MEANING) return $1;", meaning))
	}
	// A contraction such as "couldn't" governs another verb, but is only a form of its modal.
	if verb.Modal && !strings.HasSuffix(verb.Infinitive, "n't") {
		body = append(body, u.Code("if (task == CV_MODAL) rtrue;"))
	}
	body = append(body, u.Code("return $1($2, task, viewpoint, tense, following);", u.Name(conjugate), table))
	return inter.Routine(name, []string{"task", "viewpoint", "tense", "following"}, u.Block(body...))
}

// adjectiveWord is the routine that prints an adjective. English ones do not inflect.
func (u *Unit) adjectiveWord(adjective *model.Adjective) *inter.Node {
	u.note(request{question: askAdjectiveWord, entity: adjective})
	return u.inflector(adjective, "SayAdj", func(name string) *inter.Definition {
		return inter.Routine(name, nil, u.Block(u.Print(adjective.Name)))
	})
}

func (u *Unit) inflector(entity model.Entity, prefix string, generate func(name string) *inter.Definition) *inter.Node {
	name, found := u.inflecting[entity]
	if !found {
		name = u.Lazy(prefix, entity.Declared().Name, generate)
		u.inflecting[entity] = name
	}
	return name
}

func (u *Unit) nonFinite(verb *english.Conjugation) []*inter.Node {
	return []*inter.Node{u.Text(verb.Infinitive), u.Text(verb.PastParticiple), u.Text(verb.PresentParticiple)}
}

func (u *Unit) principalParts(verb *english.Conjugation) []*inter.Node {
	return append(u.nonFinite(verb),
		u.Text(verb.Positive[english.Present][english.ThirdSingular]),
		u.Text(verb.Positive[english.Past][english.ThirdSingular]))
}

func (u *Unit) fullTable(verb *english.Conjugation) []*inter.Node {
	table := u.nonFinite(verb)
	for _, negated := range []bool{false, true} {
		for tense := range english.TenseCount {
			governed := 0
			if verb.Modal {
				governed = infinitiveTask
				if verb.GovernsParticiple(tense) {
					governed = pastParticipleTask
				}
			}
			table = append(table, u.Number(governed))
			for _, person := range []english.Person{english.FirstSingular, english.ThirdSingular, english.ThirdPlural} {
				table = append(table, u.Text(verb.Form(tense, person, negated)))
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

// DeclareVerbs promises the table of all verbs. Contractions such as "can't" are only ways of saying others.
func (u *Unit) DeclareVerbs() {
	u.Defer("TableOfVerbs", func() *inter.Definition {
		var verbs []*inter.Node
		for _, verb := range u.Story.Verbs {
			if !strings.Contains(verb.Conjugation.Infinitive, "'") {
				verbs = append(verbs, u.verb(verb))
			}
		}
		return inter.Array("TableOfVerbs", inter.TableArray, verbs...)
	})
}
