package world

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

const (
	longestName    = 32
	mostDuplicates = 100
	// mostInstances stops duplicates and assemblies, which can multiply, from using up all memory.
	mostInstances = 200_000
)

// record is what the world knows of an instance, beyond what the model shows.
type record struct {
	knowledge
	// kindSentence is the sentence that last narrowed the kind.
	kindSentence *sentences.Sentence
	// expected is the kind that the instance has if nothing else settles that.
	expected *kinds.Kind
	// proper, plural and definite come from the article that the name was given with.
	proper, plural, definite bool
	// namedAfter and suffix are the two parts of a name such as "Bob's nose".
	namedAfter *model.Instance
	suffix     string
}

func (w *World) recordOf(instance *model.Instance) *record {
	return w.records[instance.Index]
}

// NewInstance creates an object or an enumerated value. The name has no article, and may be empty.
func (w *World) NewInstance(name lexer.Span, kind *kinds.Kind, sentence *sentences.Sentence) *model.Instance {
	instance := model.Add(&w.Story.Instances, &model.Instance{
		Declaration: model.Declaration{Name: w.Text.String(name), Words: name, Sentence: sentence},
		Kind:        kind,
	})
	w.records = append(w.records, &record{kindSentence: sentence})
	if !kind.IsObject() {
		w.addValue(instance)
	}
	if !name.Empty() {
		w.Lexicon.Declare(instance)
	}
	if sentence.SpeaksForLibrary() && w.Text.Says(name, "yourself") {
		w.Story.Known.Yourself = instance
		w.player = instance
	}
	w.in(sentence).noticeKind(instance, nil)
	return instance
}

// addValue enters a new value in its enumeration.
func (w *World) addValue(instance *model.Instance) {
	if w.Kinds.IsUndecided(instance.Kind) {
		w.Kinds.MakeEnumerated(instance.Kind)
	}
	facts := w.Story.Facts(instance.Kind)
	facts.Instances = append(facts.Instances, instance)
	instance.Number = len(facts.Instances)
	if instance.Kind == w.Kinds.Scene {
		instance.Scene = &model.Scene{}
	}
	if facts.Property != nil {
		for _, domain := range w.domains[facts.Property] {
			w.addValueAdjective(facts.Property, instance, domain)
		}
	}
}

// noticeKind follows up an instance's having been given a narrower kind than before, which may be nil.
func (a *assertion) noticeKind(instance *model.Instance, before *kinds.Kind) {
	if direction := a.Story.Known.Direction; direction != nil && instance.Kind.Within(direction) && !before.Within(direction) {
		a.addDirection(instance)
	}
	a.assemblies.notice(instance, before)
}

// setKind narrows the kind of an instance.
func (a *assertion) setKind(instance *model.Instance, kind *kinds.Kind) {
	before := instance.Kind
	facts := a.recordOf(instance)
	switch {
	case before.Within(kind):
	case kind.Within(before):
		if kind == a.Story.Known.Region && instance.Sentence != a.sentence && !a.isNamedInFull(instance) {
			a.conflict(problems.ExistingRegion, instance.Sentence, "The name of this region is being read as a short form of "+
				"'%s'. Write 'There is a region called ...'.", instance.Name)
			return
		}
		instance.Kind = kind
		facts.kindSentence = a.sentence
		a.noticeKind(instance, before)
	case before.IsObject() && kind.IsObject():
		a.conflict(problems.KindsIncompatible, facts.kindSentence,
			"'%v' cannot be both of the kind '%v' and of the kind '%v'.", subject{instance: instance}, before, kind)
	case before.IsObject():
		a.conflict(problems.CantUncreate, facts.kindSentence,
			"'%v' is already an object, so it cannot become a value of the kind '%v'.", instance.Name, kind)
	default:
		a.conflict(problems.ChangedKind, facts.kindSentence,
			"'%v' is already a value of the kind '%v', so it cannot be of the kind '%v'.", instance.Name, before, kind)
	}
}

// isNamedInFull reports whether the sentence holds every word of an instance's name.
func (a *assertion) isNamedInFull(instance *model.Instance) bool {
	for index := instance.Words.Start; index < instance.Words.End; index++ {
		if a.Text.Find(a.sentence.Span, a.Text.Folded(index)) == lexer.NotFound {
			return false
		}
	}
	return true
}

// takesNamedValues reports whether sentences can add values to a kind that is not a kind of object.
func (w *World) takesNamedValues(kind *kinds.Kind) bool {
	return kind.Form == kinds.Base && kind.IsEnumerated() || w.Kinds.IsUndecided(kind)
}

// createNames creates every instance that a term names for the first time. The
// kind, which may be nil, is the one that the rest of the sentence asks for.
func (a *assertion) createNames(found *term, kind *kinds.Kind) {
	if found.head == newName && !a.failed {
		if found.kind != nil {
			if !found.kind.IsObject() || kind == nil || kind.IsObject() {
				kind = found.kind
			} else {
				a.fail(problems.EquatesSomethingToValue,
					"'%v' is an object, so it cannot be a value of the kind '%v'.", found.words, kind)
			}
		}
		if found.instance = a.createNamed(found, kind); found.instance != nil {
			found.head = instanceHead
		}
	}
	for _, owner := range found.owners {
		a.createNames(owner, nil)
	}
	for _, relationship := range found.links {
		_, wanted := linkKinds(relationship)
		for _, target := range relationship.targets {
			switch {
			case wanted == nil || wanted.IsObject() || !wanted.IsDefinite():
				a.createNames(target, nil)
			case a.takesNamedValues(wanted):
				a.reconsiderName(target, wanted)
				a.createNames(target, wanted)
			case target.head == newName:
				target.head = valueHead
			}
		}
	}
}

func (a *assertion) createNamed(found *term, kind *kinds.Kind) *model.Instance {
	if kind == nil {
		kind = a.Kinds.Object
	}
	name := found.name
	if found.article == "" && !found.called && a.Text.Is(name.Start, "the") && name.Len() > 1 &&
		!a.Text.UnexpectedlyUpper(name.Start) {
		name = name.Drop(1)
	}
	name = a.withoutGender(name)
	if !a.checkName(name) || !a.checkInstantiable(name, kind) {
		return nil
	}
	if existing := a.valueNamed(name, kind); existing != nil {
		if existing.Sentence != a.sentence || a.assembling != nil {
			return existing
		}
		a.Text.Warn(problems.StrayName, name, "'%v' comes twice in this sentence, which makes two values of that name.", name)
	}
	// The whole name may be taken if it follows "called", or comes twice in this sentence.
	instance := a.objectCalled(name)
	if instance != nil && kind.IsObject() {
		a.setKind(instance, kind)
	} else {
		a.noticeStrayNow(name)
		instance = a.NewInstance(name, kind, a.sentence)
		a.recordOf(instance).proper = found.article == ""
		a.recordOf(instance).plural = found.article == "some"
	}
	if found.article == "the" && found.called {
		a.recordOf(instance).definite = true
	}
	return instance
}

// withoutGender removes the "(m)", "(f)" or "(n)" that gives a name its gender in other languages than English.
func (a *assertion) withoutGender(name lexer.Span) lexer.Span {
	if before, marker, found := a.Text.CutBracketed(name); found && !before.Empty() && a.Text.Matches(marker, "m/f/n") {
		return before
	}
	return name
}

// objectCalled finds the object whose whole name is the span, or nil.
func (w *World) objectCalled(name lexer.Span) *model.Instance {
	for _, entity := range w.Lexicon.Entities(name) {
		if object, ok := entity.(*model.Instance); ok && object.Kind.IsObject() && w.Text.Equal(object.Words, name) {
			return object
		}
	}
	return nil
}

// valueNamed finds an enumerated value of the given kind by its exact name.
func (w *World) valueNamed(name lexer.Span, kind *kinds.Kind) *model.Instance {
	for _, entity := range w.Lexicon.Entities(name) {
		if value, ok := entity.(*model.Instance); ok && value.Kind == kind && !kind.IsObject() {
			return value
		}
	}
	return nil
}

func (a *assertion) checkInstantiable(name lexer.Span, kind *kinds.Kind) bool {
	switch {
	case kind == a.Kinds.FigureName:
		a.fail(problems.BackdoorFigureCreation, "'%v' would be a new figure, but a figure must be declared with its file.", name)
	case kind == a.Kinds.SoundName:
		a.fail(problems.BackdoorSoundCreation, "'%v' would be a new sound, but a sound must be declared with its file.", name)
	case kind == a.Kinds.ExternalFile:
		a.fail(problems.BackdoorFileCreation, "'%v' would be a new file, but a file must be declared with 'is called'.", name)
	case kind.IsObject():
	case a.takesNamedValues(kind):
		a.checkNotDefinedByTable(name, kind)
	case kind.IsArithmetic() && !kind.Words.Empty():
		a.fail(problems.MixedConstants, "Values of the kind '%v' are written as numbers, so '%v' cannot be one.", kind, name)
	default:
		a.fail(problems.NoNewInstances,
			"New values of the kind '%v' cannot be made. For a variable, write '%v is a %v that varies'.", kind, name, kind)
	}
	return !a.failed
}

// checkName rejects words that cannot be a noun, or that look like more than one.
func (a *assertion) checkName(name lexer.Span) bool {
	switch {
	case !a.checkSpelling(name):
	case a.qualifiesKnownName(name):
		a.fail(problems.SubjectNotFree, "'%v' names something and says more about it too. Give that a sentence of its own.", name)
	case a.holdsWhen(name):
		a.fail(problems.ObjectIncWhen, "'%v' would be a new name, but with its 'when' it looks like part of a rule. If it is "+
			"a name, introduce it with 'called'.", name)
	}
	return !a.failed
}

// checkSpelling rejects words that cannot be the name of anything.
func (a *assertion) checkSpelling(name lexer.Span) bool {
	flags := a.Text.SpanFlags(name)
	switch {
	case name.Len() == 1 && flags&lexer.Article != 0:
		a.fail(problems.NameIsArticle, "'%v' is only an article, so it cannot be a name.", name)
	case name.Start == a.sentence.Span.Start && a.Text.Has(name.Start, lexer.QuotedText) && name.Len() > 1:
		a.fail(problems.TextNotClosing,
			"The text %v does not end with a full stop, so it runs on into the next sentence. Put one after it.", name.Take(1))
	case flags&lexer.QuotedText != 0 && a.Text.Is(name.Start, "understand"):
		a.fail(problems.NameWithText, `A sentence that begins with 'Understand' needs 'as' after the words: Understand "light" as the lamp.`)
	case flags&lexer.QuotedText != 0:
		a.fail(problems.NameWithText,
			"'%v' would be a new name, but a name cannot hold quoted text. Perhaps a full stop is missing.", name)
	case flags&(lexer.Opener|lexer.Closer|lexer.Inform6) != 0:
		a.fail(problems.NameWithBrackets,
			"'%v' would be a new name, but a name cannot hold brackets. Give it a printed name instead.", name)
	case flags&lexer.Punctuation != 0 && a.Text.Find(name, ",") != lexer.NotFound:
		a.fail(problems.CommaInName, "'%v' would be a new name, but a name cannot hold a comma. Give it a printed name instead.", name)
	case name.Len() > longestName:
		a.fail(problems.TooLongName, "'%v' would be a new name, but it has more than %d words.", name, longestName)
	}
	return !a.failed
}

// qualifiesKnownName recognises "pink which is the hue of the player", where pink exists already.
func (a *assertion) qualifiesKnownName(name lexer.Span) bool {
	which := a.Text.Find(name, "which")
	return which > name.Start && a.Text.IsAny(which+1, "is", "are") && a.namesInstanceOrVariable(name.Before(which))
}

func (a *assertion) holdsWhen(name lexer.Span) bool {
	when := a.Text.Find(name, "when", "while")
	return when > name.Start && when < name.Last() && !a.Text.UnexpectedlyUpper(when) &&
		!a.Text.Is(name.Start-1, "called") && !a.Text.Is(name.Start-2, "called")
}

// enumerate reads "The colours are red, green and blue". It declines a
// sentence that describes the kind, such as "A colour is usually bright".
func (a *assertion) enumerate(kind *kinds.Kind, list lexer.Span) bool {
	if a.denied {
		return false
	}
	items := a.Text.Split(list, lexer.Commas|lexer.And)
	if _, bare := a.cutArticle(items[0]); a.Text.IsAny(bare.Start, "kind", "kinds") {
		return false
	}
	if _, related := a.prepositionAt(list, asComplement); related && len(items) == 1 &&
		a.Lexicon.BaseKind(a.sentence.Span.Drop(1).Take(1)) != nil && !a.Text.Is(a.sentence.Span.Start, "the") {
		return false
	}
	if first := a.description(items[0], asComplement); first != nil && first.head == noHead &&
		a.couldAllApply(first.qualities, kind) {
		return false
	}
	for _, item := range items {
		found := &term{head: newName, words: item}
		found.article, found.name = a.cutArticle(item)
		for _, entity := range a.Lexicon.Entities(found.name) {
			if existing, ok := entity.(*model.Instance); ok {
				a.setKind(existing, kind)
			}
			if _, isAction := entity.(*model.Action); isAction && a.follows(entity) {
				a.fail(problems.KindIsAction, "'%v' is already the name of an action, so it cannot name a value too.", item)
			}
		}
		if a.isValue(found.name) || a.Lexicon.BaseKind(found.name) != nil {
			a.fail(problems.CommonIsProper, "'%v' already has a meaning, so it cannot name a new value.", item)
		}
		a.noteShortName(found.name)
		a.createNames(found, kind)
	}
	a.topic.subject = subject{kind: kind}
	a.topic.object = a.topic.subject
	return true
}

// realise gives the instances that a term stands for, creating nameless ones
// for a kind. The relation, which may be nil, is the one that they are wanted for.
func (a *assertion) realise(found *term, relation *model.Relation) []*model.Instance {
	if found.head == instanceHead {
		a.qualify(subject{instance: found.instance}, found)
		return []*model.Instance{found.instance}
	}
	if len(found.made) > 0 {
		return found.made
	}
	switch {
	case found.count > mostDuplicates:
		a.fail(problems.TooManyDuplicates,
			"At most %d duplicates can be made at once, so '%v' is too many.", mostDuplicates, found.words)
	case len(a.Story.Instances) >= mostInstances:
		a.fail(problems.TooManyInstances, "'%v' would take the story past %d things and named values.", found.words, mostInstances)
	case !found.kind.IsObject() && (a.assembling == nil || !a.takesNamedValues(found.kind)):
		a.fail(problems.CantCreateImplicitly, "'%v' does not say which value it means, and I cannot make one up.", found.words)
	}
	for range max(found.count, 1) {
		if a.failed {
			return nil
		}
		instance := a.createUnnamed(found, relation)
		found.made = append(found.made, instance)
		plain := *a
		plain.denied, plain.certainty = false, unstated
		plain.describe(subject{instance: instance}, found)
		a.failed = plain.failed
	}
	return found.made
}
