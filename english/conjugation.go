package english

import "strings"

// Tense is one of the five tenses of source text and adaptive text.
type Tense int

// The tenses, in the order of the library's "grammatical tense" values.
const (
	Present Tense = iota
	Past
	Perfect
	PastPerfect
	Future
	TenseCount
)

// Person is a grammatical person and number.
type Person int

// The persons, in the order of the library's "narrative viewpoint" values.
const (
	FirstSingular Person = iota
	SecondSingular
	ThirdSingular
	FirstPlural
	SecondPlural
	ThirdPlural
	PersonCount
)

// Persons holds one form for each person.
type Persons [PersonCount]string

// Conjugation holds every form of a verb.
type Conjugation struct {
	Infinitive        string
	PresentParticiple string
	PastParticiple    string
	// Modal is set if another verb can follow, as in "[might go]". See Governed.
	Modal bool
	// Positive and Negative are the active forms: "takes" and "does not take".
	Positive, Negative [TenseCount]Persons
}

// IsContraction reports whether the verb is only a shortened way to say another, as "can't" and "'re" are.
func (verb *Conjugation) IsContraction() bool {
	return strings.HasPrefix(verb.Infinitive, "'") || strings.HasSuffix(verb.Infinitive, "n't")
}

// Form returns an active form, such as "has not taken".
func (verb *Conjugation) Form(tense Tense, person Person, negated bool) string {
	if negated {
		return verb.Negative[tense][person]
	}
	return verb.Positive[tense][person]
}

// Governed returns the form that another verb takes after this modal verb:
// "might go", but "might have gone".
func (verb *Conjugation) Governed(tense Tense, other *Conjugation) string {
	if verb.GovernsParticiple(tense) {
		return other.PastParticiple
	}
	return other.Infinitive
}

// GovernsParticiple reports whether this modal verb is followed, in the given
// tense, by a past participle and not an infinitive.
func (verb *Conjugation) GovernsParticiple(tense Tense) bool {
	return strings.HasSuffix(verb.Positive[tense][ThirdPlural], " have")
}

// Conjugate builds the forms of a verb from its infinitive, without "to".
func Conjugate(infinitive string) *Conjugation {
	infinitive = strings.ReplaceAll(infinitive, "’", "'")
	if verb := conjugateAuxiliary(infinitive); verb != nil {
		return verb
	}
	first, rest := splitFirstWord(infinitive)
	if first != "be" {
		return ConjugateWith(infinitive, Parts{})
	}
	verb := &Conjugation{Infinitive: infinitive, PresentParticiple: "being" + rest, PastParticiple: "been" + rest}
	verb.Positive, verb.Negative = formsOfBe()
	join := newJoiner(30 * (len("have not") + len(rest)))
	for tense := range TenseCount {
		verb.Positive[tense] = verb.Positive[tense].followedBy(rest, join)
		verb.Negative[tense] = verb.Negative[tense].followedBy(rest, join)
	}
	if rest == " able to" || strings.HasPrefix(rest, " able to ") {
		action := strings.TrimPrefix(rest, " able to")
		verb.Modal = action == ""
		verb.Positive[Present] = everyone("can" + action)
		verb.Negative[Present] = everyone("cannot" + action)
		verb.Positive[Past] = everyone("could" + action)
		verb.Negative[Past] = everyone("could not" + action)
	}
	return verb
}

// Parts are the principal parts of a verb, as an author may spell them out.
// An empty part is formed in the usual way.
type Parts struct {
	ThirdSingular, Plural, Past, PastParticiple, PresentParticiple string
}

// ConjugateWith builds the forms of an ordinary verb from its principal parts.
func ConjugateWith(infinitive string, parts Parts) *Conjugation {
	fill := func(part string, inflect func(string) string) string {
		if part == "" {
			return inflect(infinitive)
		}
		return part
	}
	participle := fill(parts.PastParticiple, PastParticiple)
	verb := &Conjugation{
		Infinitive:        infinitive,
		PresentParticiple: fill(parts.PresentParticiple, PresentParticiple),
		PastParticiple:    participle,
	}
	join := newJoiner(11 * (len("does not ") + len(participle)))
	verb.Positive = [TenseCount]Persons{
		agreeing(fill(parts.ThirdSingular, ThirdPerson), fill(parts.Plural, strings.Clone)),
		everyone(fill(parts.Past, PastTense)),
		agreeing(join.both("has ", participle), join.both("have ", participle)),
		everyone(join.both("had ", participle)),
		everyone(join.both("will ", infinitive)),
	}
	verb.Negative = [TenseCount]Persons{
		agreeing(join.both("does not ", infinitive), join.both("do not ", infinitive)),
		everyone(join.both("did not ", infinitive)),
		agreeing(join.both("has not ", participle), join.both("have not ", participle)),
		everyone(join.both("had not ", participle)),
		everyone(join.both("will not ", infinitive)),
	}
	if infinitive == "do" {
		// It is its own auxiliary: "does not", and not "does not do".
		verb.Negative[Present], verb.Negative[Past] = agreeing("does not", "do not"), everyone("did not")
	}
	return verb
}

func formsOfBe() (positive, negative [TenseCount]Persons) {
	positive = [TenseCount]Persons{
		byPerson("am", "is", "are"),
		byPerson("was", "was", "were"),
		agreeing("has been", "have been"),
		everyone("had been"),
		everyone("will be"),
	}
	negative = [TenseCount]Persons{
		byPerson("am not", "is not", "are not"),
		byPerson("was not", "was not", "were not"),
		agreeing("has not been", "have not been"),
		everyone("had not been"),
		everyone("will not be"),
	}
	return positive, negative
}

func byPerson(firstSingular, thirdSingular, others string) Persons {
	return Persons{firstSingular, others, thirdSingular, others, others, others}
}

func agreeing(thirdSingular, others string) Persons {
	return byPerson(others, thirdSingular, others)
}

func everyone(form string) Persons {
	return agreeing(form, form)
}

func (forms Persons) followedBy(rest string, join *joiner) Persons {
	return byPerson(join.both(forms[FirstSingular], rest), join.both(forms[ThirdSingular], rest), join.both(forms[ThirdPlural], rest))
}

// A joiner makes all the forms of one verb in one allocation.
type joiner struct{ all strings.Builder }

func newJoiner(room int) *joiner {
	j := &joiner{}
	j.all.Grow(room)
	return j
}

func (j *joiner) both(first, second string) string {
	start := j.all.Len()
	j.all.WriteString(first)
	j.all.WriteString(second)
	return j.all.String()[start:]
}
