package world

import (
	"nib/english"
	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// deepestKind bounds the tree of kinds, which many questions climb.
const deepestKind = 100

// noticePlural reads "The plural of X is Y", which may come after the kind that it is about.
func (w *World) noticePlural(sentence *sentences.Sentence) bool {
	rest, found := w.Text.CutPrefix(w.Text.StripArticle(sentence.Span), "plural of")
	if !found {
		return false
	}
	singular, plural, found := w.Text.Cut(rest, "is", "are")
	switch {
	case !found || singular.Empty() || plural.Empty():
		return false
	case w.Text.SpanFlags(singular)&lexer.QuotedText != 0:
		w.in(sentence).fail(problems.PluralOfQuoted, "Only names have plurals, so '%v' should not be in quotation marks.", singular)
	case w.Text.SpanFlags(plural)&lexer.QuotedText != 0:
		w.in(sentence).fail(problems.PluralIsQuoted, "A plural is a name, so '%v' should not be in quotation marks. To change "+
			"what is printed, set the printed plural name.", plural)
	default:
		key := w.Text.Key(w.Text.StripArticle(singular))
		w.plurals[key] = append(w.plurals[key], w.Text.StripArticle(plural))
	}
	return true
}

// PluralOf returns the plural of a name: the latest that the source gives, or else the regular one.
func (w *World) PluralOf(name lexer.Span) string {
	if given := w.plurals[w.Text.Key(name)]; len(given) > 0 {
		return w.Text.String(given[len(given)-1])
	}
	return english.Plural(w.Text.String(name))
}

// declareKind reads "one is a kind of parent", and leaves one naming the kind.
func (a *assertion) declareKind(one, parent *term) {
	existing := a.Lexicon.BaseKind(one.name)
	switch {
	case a.certainty != unstated || a.denied:
		a.fail(problems.KindUncertainDisallowed,
			"One kind either is or is not a kind of another, so '%v' cannot be qualified.", a.sentence.Span)
	case one.head == subkindHead:
		a.reportEquation(one, parent)
	case parent.kind != a.Kinds.Value && parent.kind.Form != kinds.Base:
		a.fail(problems.KindOfExotica, "There can be new kinds of object and of value, but not of '%v'.", parent.kind)
	case parent.kind != a.Kinds.Value && !parent.kind.IsObject():
		a.fail(problems.KindOfNonObject,
			"Only kinds of object can have kinds of their own. For a new sort of '%v', write 'is a kind of value'.", parent.kind)
	case existing != nil:
		a.moveKind(existing, parent.kind)
	case one.head == instanceHead && (a.namesInstanceOrVariable(one.name) || !a.Story.Allows(features.KindNamedLikeThing)):
		a.conflict(problems.InstanceNowKind, one.instance.Sentence,
			"'%v' already means the single thing '%v', so it cannot become a kind.", one.name, subject{instance: one.instance})
	case one.head == variableHead || one.head == valueHead || a.namesRulebook(one.name):
		a.fail(problems.KindAsActualValue, "'%v' already has a meaning, so it cannot become a kind.", one.name)
	case (a.Text.Says(one.name, "storage") || a.Text.Says(one.name, "condition")) && !a.Story.Allows(features.ReservedKindNames):
		a.fail(problems.NameReserved, "'%v' has a special meaning in the definitions of phrases, so it cannot name a kind.", one.name)
	case parent.kind.Depth() >= deepestKind:
		a.fail(problems.KindsTooDeep, "'%v' would be a kind of a kind, and so on, more than %d times over.", one.name, deepestKind)
	case parent.kind == a.Story.Known.Direction && !a.Story.Allows(features.KindsOfDirection):
		a.fail(problems.DirectionSubkinded, "There cannot be kinds of direction. Give directions an either/or property instead.")
	case a.checkName(one.name):
		existing = a.newKind(one.name, parent.kind)
	}
	*one = term{head: kindHead, kind: existing, words: one.words, settings: one.settings}
}

func (a *assertion) namesRulebook(name lexer.Span) bool {
	rulebook, found := readings.First[*model.Rulebook](a.Lexicon.Entities(name))
	return found && a.follows(rulebook)
}

func (a *assertion) newKind(name lexer.Span, parent *kinds.Kind) *kinds.Kind {
	spelling := a.Text.String(name)
	regular := english.Plural(spelling)
	given := a.plurals[a.Text.Key(name)]
	plural := regular
	if len(given) > 0 {
		plural = a.PluralOf(name)
	}
	kind := a.Kinds.Declare(spelling, plural, name, parent)
	a.Story.Facts(kind).Sentence = a.sentence
	a.Lexicon.DeclareKind(kind)
	if len(given) > 0 {
		a.Lexicon.DeclareKindName(a.Text.InternAll(regular), kind)
	}
	// A second article stays in the name, but need not be written again.
	if bare := a.Text.StripArticle(name); bare != name && a.Lexicon.BaseKind(bare) == nil {
		a.Lexicon.DeclareKindName(a.Text.Words(bare), kind)
		a.Lexicon.DeclareKindName(a.Text.InternAll(a.PluralOf(bare)), kind)
	}
	for _, other := range given {
		a.Lexicon.DeclareKindName(a.Text.Words(other), kind)
	}
	// The column of a table may have made a property of this name already.
	if property := a.valueProperty(name); property != nil && property.Kind == a.Kinds.Value && parent == a.Kinds.Value {
		property.Kind = kind
		a.Story.Facts(kind).Property = property
	}
	if a.sentence.SpeaksForLibrary() {
		if slot := knownKind(&a.Story.Known, a.Text.FoldedString(name)); slot != nil {
			*slot = kind
		}
	}
	return kind
}

// knownKind gives the place for a kind that the compiler treats specially, or nil.
func knownKind(known *model.Known, name string) **kinds.Kind {
	switch name {
	case "room":
		return &known.Room
	case "thing":
		return &known.Thing
	case "direction":
		return &known.Direction
	case "door":
		return &known.Door
	case "container":
		return &known.Container
	case "supporter":
		return &known.Supporter
	case "backdrop":
		return &known.Backdrop
	case "person":
		return &known.Person
	case "region":
		return &known.Region
	}
	return nil
}

// moveKind narrows the parent of a kind that exists already.
func (a *assertion) moveKind(kind, parent *kinds.Kind) {
	declared := a.Story.Facts(kind).Sentence
	switch {
	case kind == parent:
		a.fail(problems.KindsCircular2, "'%v' cannot be a kind of itself.", kind)
	case parent.Within(kind):
		a.fail(problems.KindsCircular, "'%v' is already a kind of '%v', so the reverse cannot be true as well.", parent, kind)
	case kind.Within(parent) && kind.IsObject() == parent.IsObject():
	case !kind.IsObject() || !parent.IsObject() || !parent.Within(kind.Parent):
		a.conflict(problems.KindUnalterable, declared,
			"'%v' is already a kind of '%v', so it cannot also be a kind of '%v'.", kind, kind.Parent, parent)
	case a.checkNotAdrift(kind, parent):
		a.Kinds.SetParent(kind, parent)
	}
}

// checkNotAdrift keeps apart the kinds on which the model of space rests.
func (a *assertion) checkNotAdrift(kind, parent *kinds.Kind) bool {
	const message = "The kind '%v' is basic to how the world works, and cannot be made a kind of '%v'."
	known := a.Story.Known
	switch kind {
	case known.Thing:
		a.fail(problems.ThingAdrift, message, kind, parent)
	case known.Room:
		a.fail(problems.RoomAdrift, message, kind, parent)
	case known.Direction:
		a.fail(problems.DirectionAdrift, message, kind, parent)
	case known.Region:
		a.fail(problems.RegionAdrift, message, kind, parent)
	case known.Door:
		if parent.Within(known.Backdrop) {
			a.fail(problems.DoorAdrift, message, kind, parent)
		}
	case known.Backdrop:
		if parent.Within(known.Door) {
			a.fail(problems.BackdropAdrift, message, kind, parent)
		}
	case known.Container, known.Supporter:
		if parent.Within(known.Container) || parent.Within(known.Supporter) {
			a.fail(problems.ContainerAdrift, message, kind, parent)
		}
	}
	return !a.failed
}
