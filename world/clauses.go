package world

import (
	"strconv"

	"nib/english"
	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// certainty is how firmly a sentence says something.
type certainty uint8

const (
	unstated certainty = iota
	initially
	likely
	certain
)

// assertion is the reading of one sentence.
type assertion struct {
	*World
	sentence  *sentences.Sentence
	certainty certainty
	// denied is set by "not", "seldom" and "never".
	denied bool
	// assembling is the instance for which a sentence about "every" is being applied.
	assembling *model.Instance
	// ignoreCapitals lets a preposition start with a capital, which otherwise marks a name.
	ignoreCapitals bool
	// aboutObject is set once the subject is known to be something that could be "on fire" as it could be on a table.
	aboutObject bool
	// failed keeps a sentence to one problem.
	failed bool
}

func (w *World) in(sentence *sentences.Sentence) *assertion {
	return w.spare.assertions.With(assertion{World: w, sentence: sentence})
}

// fail reports a problem with the sentence, unless it has one already.
func (a *assertion) fail(code problems.Code, format string, args ...any) {
	if !a.failed {
		a.failed = !a.Text.Log.Tolerates(code)
		if isAboutUnknownWords(code) {
			format, args = format+"%["+strconv.Itoa(len(args)+1)+"]v", append(args, a.Lexicon.Guess(quotedSpans(args)...))
		}
		a.Text.Report(code, a.sentence.Span, format, args...)
	}
}

// conflict reports that the sentence cannot stand with an earlier one.
func (a *assertion) conflict(code problems.Code, earlier *sentences.Sentence, format string, args ...any) {
	if a.failed {
		return
	}
	a.failed = !a.Text.Log.Tolerates(code)
	at := a.sentence
	if at.InLibrary() && earlier != nil {
		at, earlier = earlier, at
	}
	report := a.Text.Report(code, at.Span, format, args...)
	if earlier != nil && earlier != at {
		report.Note(earlier.Span, "The other sentence is '%v'.", earlier.Span)
	}
}

// follows reports whether the sentence comes after a declaration. Readers declare some names ahead of their turn.
func (a *assertion) follows(entity model.Entity) bool {
	declared := entity.Declared().Sentence
	return declared == nil || declared.Index < a.sentence.Index
}

func (a *assertion) scope() *model.Scope {
	return a.spare.scopes.With(model.Scope{Sentence: a.sentence})
}

func (a *assertion) later(stage Stage, run func()) {
	a.Later(stage, a.sentence, run)
}

type verbSort uint8

const (
	copula verbSort = iota
	having
	canBe
	relational
)

// clause is a sentence divided at its main verb.
type clause struct {
	subject, object lexer.Span
	sort            verbSort
	use             readings.VerbUse
}

// read finds the verb of the sentence and acts on it.
func (a *assertion) read() {
	span := a.sentence.Span
	switch {
	case span.Empty():
		return
	case span.Len() == 1 && a.Text.Has(span.Start, lexer.QuotedText):
		a.describeTopic(span)
		return
	case a.Text.Is(span.Start, ","):
		a.fail(problems.StartsWithComma, "The sentence '%v' starts with a comma.", span)
		return
	case a.Text.Is(span.Last(), ","):
		a.fail(problems.EndsWithComma, "The sentence '%v' ends with a comma, as if there were more to come.", span)
		return
	case a.Text.IsAny(span.Start, "if", "unless") && span.Len() > 5 && a.Text.Find(span, "then", ",") != lexer.NotFound:
		a.reportInstruction(problems.IfInAssertion)
		return
	}
	found, ok := a.findCommonVerb(span)
	if !ok || found.use.Negated {
		if other, has := a.findOtherVerb(span); has && (!ok || !other.use.Negated) {
			found, ok = other, true
		}
	}
	if !ok {
		found, ok = a.findVerbAfterThat(span)
	}
	if !ok {
		a.reportNoVerb(span)
		return
	}
	if a.readAdverbs(&found); a.failed {
		return
	}
	switch found.sort {
	case copula:
		a.readCopula(found)
	case having:
		a.readHaving(found)
	case canBe:
		a.readAlternatives(found)
	case relational:
		a.readRelational(found)
	}
	if a.failed {
		a.Lexicon.Doubt(found.subject)
		a.topic.lost = a.Text.Log.HasErrors()
	}
}

// couldBeVerb rules out the words of names and of relative clauses.
func (a *assertion) couldBeVerb(span lexer.Span, index int32) bool {
	if index == span.Start || index == span.Last() || a.Text.UnexpectedlyUpper(index) {
		return false
	}
	before := index - 1
	if adverb, _ := a.adverbAt(before); adverb != unstated && before > span.Start {
		before--
	}
	return before == span.Start || !a.Text.IsAny(before, "which", "who", "that") || a.Text.UnexpectedlyUpper(before)
}

// findCommonVerb looks for "to be" and "to have", which outrank all other verbs.
func (a *assertion) findCommonVerb(span lexer.Span) (clause, bool) {
	// The name of a rule may hold a verb of its own.
	if is := span.Last() - 1; span.Len() > 7 && a.Text.Is(is-4, "response") && a.Text.Matches(span, "... rule response ( ### ) is <text>") {
		return clause{subject: span.Before(is), object: span.After(is)}, true
	}
	// A negative is the verb only if there is no other: "Why she isn't here is a rumour".
	var negative clause
	for index := range a.Text.Outside(span) {
		found := clause{subject: span.Before(index), object: span.After(index)}
		switch a.Text.Folded(index) {
		case "is", "are":
		case "isn't", "aren't":
			found.use.Negated = true
		case "has", "have":
			found.sort = having
		case "can":
			if found.object.Len() < 2 || !a.Text.Is(index+1, "be") {
				continue
			}
			found.sort = canBe
			found.object = found.object.Drop(1)
		default:
			continue
		}
		if !a.couldBeVerb(span, index) {
			continue
		}
		switch {
		case found.sort == having && (a.Text.IsAny(index-1, "not", "doesn't", "don't") || a.Text.Is(index+1, "been")):
		case !found.use.Negated:
			return found, true
		case !negative.use.Negated:
			negative = found
		}
	}
	return negative, negative.use.Negated
}

func (a *assertion) findOtherVerb(span lexer.Span) (clause, bool) {
	var best clause
	bestRank := 0
	var room [4]readings.VerbUse
	for index := range a.Text.Outside(span) {
		if !a.couldBeVerb(span, index) {
			continue
		}
		for _, use := range a.Lexicon.VerbsAt(room[:0], span.From(index)) {
			if use.Words.End == span.End {
				continue
			}
			rank := 1
			if use.Tense == english.Present && !a.Text.Has(index-1, lexer.Article) {
				rank = 2
			}
			// In "The cargo hold contains a crate", the first candidate is part of a name, if there is such a place.
			if rank > bestRank || rank == bestRank && index == best.use.Words.End &&
				a.objectNamed(a.Text.StripArticle(span.Before(index))) != nil {
				best = clause{subject: span.Before(index), object: span.From(use.Words.End), sort: relational, use: use}
				bestRank = rank
			}
			break
		}
	}
	return best, bestRank > 0
}

// findVerbAfterThat reads "Answering someone that is idling", where "that" begins no clause. Inform reads any sentence
// with no other verb so, and "that" is then the end of a name.
func (a *assertion) findVerbAfterThat(span lexer.Span) (clause, bool) {
	is := a.Text.Find(span, "is")
	if is <= span.Start || is == span.Last() || !a.Text.Is(is-1, "that") {
		return clause{}, false
	}
	if !a.mentionsAction(span.Before(is)) {
		a.Text.Warn(problems.StrayName, span.Before(is), "This sentence has no other verb, so it is about something called '%v'. "+
			"Should 'that' be left out?", span.Before(is))
	}
	return clause{subject: span.Before(is), object: span.After(is)}, true
}

func (a *assertion) adverbAt(index int32) (level certainty, denied bool) {
	switch a.Text.Folded(index) {
	case "always", "certainly":
		level = certain
	case "usually", "normally":
		level = likely
	case "seldom", "rarely":
		level, denied = likely, true
	case "never":
		level, denied = certain, true
	case "initially":
		level = initially
	}
	// The other words are common in names, such as "Never Land".
	if level == unstated || a.Text.UnexpectedlyUpper(index) && !a.Text.IsAny(index, "usually", "normally", "initially") {
		return unstated, false
	}
	return level, denied
}

// readAdverbs removes the words of certainty and negation on either side of the verb.
func (a *assertion) readAdverbs(found *clause) {
	if found.subject.Len() > 1 {
		if a.certainty, a.denied = a.adverbAt(found.subject.Last()); a.certainty != unstated {
			found.subject = found.subject.DropLast(1)
		}
	}
	if level, denied := a.adverbAt(found.object.Start); level != unstated && found.object.Len() > 1 &&
		(level != initially || !a.beginsAdjective(*found)) {
		if a.certainty != unstated {
			a.fail(problems.TwoLikelihoods, "'%v' has two words of certainty, and one is all that can apply.", a.sentence.Span)
		}
		a.certainty, a.denied = level, denied
		found.object = found.object.Drop(1)
	}
	if found.sort == copula && found.use.Negated {
		a.denied = !a.denied
	}
}

// beginsAdjective reports whether the adverb after the verb belongs to an adjective, as "initially" used to be able to.
func (a *assertion) beginsAdjective(found clause) bool {
	return a.Story.Allows(features.InitiallyAdjective) && (found.sort == canBe || a.propertyNamed(found.object) != nil)
}

// readRelational reads a sentence whose verb means a relation or a property.
func (a *assertion) readRelational(found clause) {
	switch {
	case found.use.Tense != english.Present:
		a.fail(problems.NonPresentTense,
			"'%v' is not in the present tense. Assertions say how things stand when play begins.", a.sentence.Span)
	case found.use.Negated:
		a.fail(problems.NegatedVerb1, "'%v' says what is not so. Say what is so instead.", a.sentence.Span)
	case a.certainty == initially:
		a.fail(problems.MisplacedInitially,
			"'Initially' is for giving a variable its first value, so it does not belong in '%v'.", a.sentence.Span)
	default:
		if found.use.Verb != nil && !a.follows(found.use.Verb) {
			a.Text.Lenient(leniencies.UsedBeforeDeclared, found.use.Words)
		}
		subjects := a.terms(found.subject, asSubject)
		a.coupleLists(subjects, a.linkTerms(found.use.Sense, found.object))
	}
}

// readCopula reads a sentence whose verb is "to be".
func (a *assertion) readCopula(found clause) {
	if a.Text.Is(found.object.Start, "either") && found.object.Len() > 1 && !a.Text.Capitalised(found.object.Start) {
		a.readAlternatives(found)
		return
	}
	if table, ok := a.Text.CutPrefix(found.object, "defined by"); ok && !table.Empty() {
		a.defineByTable(found.subject, table)
		return
	}
	if a.Text.Says(found.subject, "there") {
		a.readExistential(found.object)
		return
	}
	if _, related := a.prepositionAt(found.object.Drop(1), asComplement); related && a.Text.Is(found.object.Start, "not") {
		a.fail(problems.NegatedVerb1, "'%v' says what is not so. Say what is so instead.", a.sentence.Span)
		return
	}
	if a.readResponse(found) || a.readNamedAction(found) {
		return
	}
	subjects := a.terms(found.subject, asSubject)
	if a.failed || a.readAssignment(subjects, found.object) {
		return
	}
	if kind := subjects[0].kind; len(subjects) == 1 && subjects[0].isBareKind() && a.takesNamedValues(kind) &&
		a.enumerate(kind, found.object) {
		return
	}
	a.aboutObject = subjects[0].head == newName || isObject(subjects[0])
	objects := a.terms(found.object, asComplement)
	a.noticeStrayHolder(objects)
	if objects[0].isQualityOnly() {
		a.reconsiderNameAsDescription(subjects[0])
	}
	if first := subjects[0]; objects[0].head == newName && !objects[0].called && !first.isLinkOnly() &&
		first.variable == nil && a.mappings[first.instance] == nil {
		// Nothing else can be meant by "The Yard is North of the Hall".
		a.ignoreCapitals = true
		objects = a.terms(found.object, asComplement)
		a.noteCapitals(found.object, objects)
	}
	a.coupleLists(subjects, objects)
}
