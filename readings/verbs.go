package readings

import (
	"iter"
	"slices"
	"strings"

	"nib/english"
	"nib/lexer"
	"nib/model"
)

// Sense is what a verb or a preposition means where it is used.
type Sense struct {
	model.VerbSense
	// Comparison is set, with Property, for "taller than" and "the same height
	// as": the subject's property is compared with the object's.
	Comparison model.Builtin
}

// VerbUse is a verb as it stands in a sentence, with its auxiliaries and any
// preposition: "is", "has not carried", "is on top of", "can be seen by".
type VerbUse struct {
	// Words is all of the usage, and Preposition is the part after a form of "to be".
	Words, Preposition lexer.Span
	// Verb is nil for plain "to be", an operator or a comparative.
	Verb    *model.Verb
	Sense   Sense
	Tense   english.Tense
	Negated bool
	// Copular is set for "to be" with no preposition.
	Copular bool
}

type formSort uint8

const (
	presentForm formSort = iota
	pastForm
	participleForm
	infinitiveForm
	adaptiveForm
	negatedAdaptiveForm
)

type verbForm struct {
	verb *model.Verb
	sort formSort
}

// preposition follows "to be". Its sense is the verb's, looked up when it is used, if it has a verb.
type preposition struct {
	verb    *model.Verb
	passive bool
	sense   Sense
}

func (l *Lexicon) declareVerb(verb *model.Verb) {
	forms := verb.Conjugation
	l.addForm(forms.Positive[english.Present][english.FirstPlural], verb, adaptiveForm)
	l.addForm(forms.Negative[english.Present][english.FirstPlural], verb, negatedAdaptiveForm)
	l.addForm(forms.Infinitive, verb, infinitiveForm)
	if forms.Infinitive == "be" || forms.Modal {
		return
	}
	if rest, found := strings.CutPrefix(forms.Infinitive, "be "); found {
		l.addPreposition(rest, preposition{verb: verb})
		if action, able := strings.CutPrefix(rest, "able to "); able {
			l.addPreposition("able to be "+english.PastParticiple(action)+" by", preposition{verb: verb, passive: true})
		}
		return
	}
	l.addForm(forms.Positive[english.Present][english.ThirdSingular], verb, presentForm)
	l.addForm(forms.Positive[english.Present][english.ThirdPlural], verb, presentForm)
	l.addForm(forms.Positive[english.Past][english.ThirdSingular], verb, pastForm)
	l.addForm(forms.PastParticiple, verb, participleForm)
	l.addPreposition(forms.PresentParticiple, preposition{verb: verb})
	l.addPreposition(forms.PastParticiple+" by", preposition{verb: verb, passive: true})
}

// namesOf visits the name of a form, and if it has "oneself" then the same with each reflexive pronoun.
func (l *Lexicon) namesOf(form string) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		room := make([]lexer.Word, 0, 8)
		words := l.text.AppendInterned(room, form)
		if len(words) == 0 {
			return
		}
		if l.extend(words[:1]).beginsVerb = true; !yield(l.extend(words)) {
			return
		}
		if before, after, reflexive := strings.Cut(form, " oneself"); reflexive {
			for _, pronoun := range []string{"myself", "yourself", "himself", "herself", "itself", "ourselves", "themselves"} {
				if !yield(l.extend(l.text.AppendInterned(room, before+" "+pronoun+after))) {
					return
				}
			}
		}
	}
}

func (l *Lexicon) addForm(spelling string, verb *model.Verb, sort formSort) {
	for named := range l.namesOf(spelling) {
		if added := (verbForm{verb, sort}); !slices.Contains(named.forms, added) {
			l.noteMeaning(named, verb)
			l.own(named).forms = l.forms.Append(named.forms, added)
		}
	}
}

func (l *Lexicon) addPreposition(spelling string, added preposition) {
	for named := range l.namesOf(spelling) {
		if !slices.Contains(named.prepositions, added) {
			if added.verb != nil {
				l.noteMeaning(named, added.verb)
			}
			l.own(named).prepositions = append(named.prepositions, added)
		}
	}
}

// DeclarePreposition adds words that can follow "to be" and belong to no verb,
// such as "north of" or "taller than".
func (l *Lexicon) DeclarePreposition(spelling string, sense Sense) {
	l.addPreposition(spelling, preposition{sense: sense})
}

// Verb finds a verb by its infinitive, without "to", or nil.
func (l *Lexicon) Verb(infinitive lexer.Span) *model.Verb {
	return l.verbWithForm(infinitive, infinitiveForm)
}

// AdaptiveVerb finds a verb as it is written in a substitution: "[go]", "[are]", "[do not go]".
func (l *Lexicon) AdaptiveVerb(span lexer.Span) (verb *model.Verb, negated bool) {
	if verb = l.verbWithForm(span, adaptiveForm); verb != nil {
		return verb, false
	}
	return l.verbWithForm(span, negatedAdaptiveForm), true
}

func (l *Lexicon) verbWithForm(span lexer.Span, sort formSort) *model.Verb {
	if named := l.lookup(span); named != nil {
		for _, form := range named.forms {
			if form.sort == sort {
				return form.verb
			}
		}
	}
	return nil
}

// auxiliary is a first word that other words complete.
type auxiliary struct {
	family  string
	tense   english.Tense
	negated bool
}

func auxiliaryOf(word string) auxiliary {
	stem, negated := strings.CutSuffix(word, "n't")
	switch stem {
	case "is", "are":
		return auxiliary{"be", english.Present, negated}
	case "was", "were":
		return auxiliary{"be", english.Past, negated}
	case "has", "have":
		return auxiliary{"have", english.Perfect, negated}
	case "had":
		return auxiliary{"have", english.PastPerfect, negated}
	case "does", "do":
		return auxiliary{"do", english.Present, negated}
	case "did":
		return auxiliary{"do", english.Past, negated}
	case "could":
		return auxiliary{"can", english.Past, negated}
	}
	switch word {
	case "can", "cannot", "can't":
		return auxiliary{"can", english.Present, word != "can"}
	}
	return auxiliary{}
}

// VerbsAt appends the meaningful verb usages that the span starts with, longest first.
func (l *Lexicon) VerbsAt(uses []VerbUse, span lexer.Span) []VerbUse {
	if span.Empty() {
		return uses
	}
	first := len(uses)
	word := l.text.Folded(span.Start)
	use := VerbUse{Words: span.Take(1)}
	if operator := operatorOf(word); operator != model.NotBuiltin {
		use.Sense.Relation = l.story.Relation(operator)
		return append(uses, use)
	}
	if named := l.step(nil, l.text.Word(span.Start)); named != nil && named.beginsVerb {
		uses = l.appendForms(uses, use, span, presentForm)
		use.Tense = english.Past
		uses = l.appendForms(uses, use, span, pastForm)
	}
	if helper := auxiliaryOf(word); helper.family != "" {
		uses = l.appendCompounds(uses, helper, span)
	}
	if len(uses) > first+1 {
		slices.SortStableFunc(uses[first:], func(a, b VerbUse) int { return int(b.Words.End - a.Words.End) })
	}
	return uses
}

func operatorOf(word string) model.Builtin {
	switch word {
	case "<":
		return model.LessThan
	case ">":
		return model.GreaterThan
	case "<=":
		return model.AtMost
	case ">=":
		return model.AtLeast
	}
	return model.NotBuiltin
}

func (l *Lexicon) appendCompounds(uses []VerbUse, helper auxiliary, span lexer.Span) []VerbUse {
	rest := span.Drop(1)
	if !helper.negated && !rest.Empty() && l.text.Is(rest.Start, "not") {
		helper.negated = true
		rest = rest.Drop(1)
	}
	use := VerbUse{Words: span.Before(rest.Start), Tense: helper.tense, Negated: helper.negated}
	switch helper.family {
	case "do":
		if helper.negated {
			return l.appendForms(uses, use, rest, infinitiveForm)
		}
		return uses
	case "can":
		if able := l.step(nil, l.text.Lookup("able")); able != nil {
			if ableTo := l.step(able, l.text.Lookup("to")); ableTo != nil {
				return l.appendPrepositions(uses, use, ableTo, rest)
			}
		}
		return uses
	case "have":
		if rest.Empty() || !l.text.Is(rest.Start, "been") {
			return l.appendForms(uses, use, rest, participleForm)
		}
		rest = rest.Drop(1)
		use.Words.End++
	}
	uses = l.PrepositionsAt(uses, use, rest)
	use.Copular = true
	use.Sense.Relation = l.story.Relation(model.Equality)
	return append(uses, use)
}

func (l *Lexicon) appendForms(uses []VerbUse, use VerbUse, span lexer.Span, sort formSort) []VerbUse {
	var named *node
	for index := span.Start; index < span.End; index++ {
		if named = l.step(named, l.text.Word(index)); named == nil {
			break
		}
		for _, form := range l.verbsAt(named, span).forms {
			if form.sort == sort && meaningful(form.verb.Sense) && form.verb.Conjugation.Infinitive != "be" {
				use.Verb = form.verb
				use.Sense = Sense{VerbSense: form.verb.Sense}
				use.Words.End = index + 1
				uses = append(uses, use)
			}
		}
	}
	return uses
}

func meaningful(sense model.VerbSense) bool {
	return sense.Relation != nil || sense.Property != nil
}

// MayBePreposition quickly rules out most of the spans in which PrepositionsAt would find nothing.
func (l *Lexicon) MayBePreposition(span lexer.Span) bool {
	if l.text.Has(span.Start, lexer.Definite) && l.text.Is(span.Start+1, "same") {
		return true
	}
	first := l.step(nil, l.text.Word(span.Start))
	return first != nil && first.beginsVerb
}

// PrepositionsAt appends the prepositions and participles that the span starts
// with, longest first. Each extends a copy of after, which is zero if no form
// of "to be" comes before, as in "things carried by Bob".
func (l *Lexicon) PrepositionsAt(uses []VerbUse, after VerbUse, span lexer.Span) []VerbUse {
	if span.Empty() || !l.MayBePreposition(span) {
		return uses
	}
	if after.Words.Empty() {
		after.Words = span.Take(0)
	}
	first := len(uses)
	uses = l.appendPrepositions(uses, after, nil, span)
	if l.text.Has(span.Start, lexer.Definite) {
		uses = l.appendSameness(uses, after, span)
	}
	slices.Reverse(uses[first:])
	return uses
}

func (l *Lexicon) appendPrepositions(uses []VerbUse, use VerbUse, named *node, span lexer.Span) []VerbUse {
	// A capital matters only in the first word, which in "can See" is the unwritten "able".
	opening := named == nil
	for index := span.Start; index < span.End; index++ {
		if named = l.step(named, l.text.Word(index)); named == nil {
			break
		}
		for _, found := range l.verbsAt(named, span).prepositions {
			if opening && l.beginsName(span, found.verb) {
				continue
			}
			use.Verb = found.verb
			use.Sense = found.sense
			if found.verb != nil {
				use.Sense.VerbSense = found.verb.Sense
				use.Sense.Reversed = use.Sense.Reversed != found.passive
			}
			if meaningful(use.Sense.VerbSense) {
				use.Preposition = span.Before(index + 1)
				use.Words.End = index + 1
				uses = append(uses, use)
			}
		}
	}
	return uses
}

// beginsName reports whether a word has a capital that its preposition was not declared with, as in "is In Hallway".
// A direction may have one, unless something is called by those very words, as a room "North of the River" is.
func (l *Lexicon) beginsName(span lexer.Span, verb *model.Verb) bool {
	if !l.text.UnexpectedlyUpper(span.Start) {
		return false
	}
	if verb != nil {
		return verb.Sentence == nil || verb.Sentence.InLibrary()
	}
	for end, entities := range l.Prefixes(span) {
		if _, named := First[*model.Instance](entities); named && l.text.Find(span.Before(end), "of", "from") != lexer.NotFound {
			return true
		}
	}
	return false
}

// AllowsCapitals reports whether Inform ignores the case of a preposition: after "can", or if it was declared with a capital.
func (l *Lexicon) AllowsCapitals(use VerbUse) bool {
	if auxiliaryOf(l.text.Folded(use.Words.Start)).family == "can" {
		return true
	}
	if use.Verb == nil || use.Verb.Sentence == nil {
		return false
	}
	for index := use.Verb.Sentence.Span.Start; index < use.Verb.Sentence.Span.End; index++ {
		if l.text.UnexpectedlyUpper(index) && l.text.Find(use.Preposition, l.text.Folded(index)) != lexer.NotFound {
			return true
		}
	}
	return false
}

// sameness: "the same" property "as"
func (l *Lexicon) appendSameness(uses []VerbUse, use VerbUse, span lexer.Span) []VerbUse {
	rest, found := l.text.CutPrefix(span, "the same")
	if !found {
		return uses
	}
	for end, entities := range l.Prefixes(rest) {
		if property, ok := First[*model.Property](entities); ok && !property.EitherOr && l.text.Is(end, "as") {
			use.Sense = Sense{VerbSense: model.VerbSense{Property: property}, Comparison: model.Equality}
			use.Preposition = span.Before(end + 1)
			use.Words.End = end + 1
			uses = append(uses, use)
		}
	}
	return uses
}
