package world

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// noticeProperty notes the name in "... has a K called P", so that "the P of
// X" is not taken for a new name before that sentence is reached.
func (w *World) noticeProperty(sentence *sentences.Sentence) {
	_, object, found := w.Text.Cut(sentence.Span, "has", "have")
	if !found {
		return
	}
	for _, item := range w.heldItems(object) {
		if !item.name.Empty() {
			w.announced[w.Text.Key(w.Text.StripArticle(item.name))] = namedProperty
		} else if key := w.Text.Key(w.Text.StripArticle(item.words)); w.announced[key] == notAnnounced {
			w.announced[key] = kindProperty
		}
	}
}

// announcement says how a sentence, perhaps a later one, makes some words the name of a property.
type announcement uint8

const (
	notAnnounced  announcement = iota
	kindProperty               // "has a colour", if that turns out to be a kind
	namedProperty              // "has a number called weight"
)

func (w *World) isAnnounced(name lexer.Span) bool {
	how := w.announced[w.Text.Key(name)]
	return how == namedProperty || how == kindProperty && w.Lexicon.BaseKind(name) != nil
}

func (w *World) propertyNamed(name lexer.Span) *model.Property {
	property, _ := readings.First[*model.Property](w.Lexicon.Entities(name))
	return property
}

func (w *World) valueProperty(name lexer.Span) *model.Property {
	for _, entity := range w.Lexicon.Entities(name) {
		if property, ok := entity.(*model.Property); ok && !property.EitherOr {
			return property
		}
	}
	return nil
}

func (w *World) addProperty(name lexer.Span, kind *kinds.Kind, sentence *sentences.Sentence) *model.Property {
	property := model.Add(&w.Story.Properties, &model.Property{
		Declaration: model.Declaration{Name: w.Text.String(name), Words: name, Sentence: sentence},
		Kind:        kind,
	})
	if !name.Empty() {
		w.Lexicon.Declare(property)
	}
	if property.Role != model.NoRole {
		w.library[property.Role] = property
	}
	return property
}

// NewValueProperty returns the value property with the given name, creating it
// if there is none. The name has no article, and may be empty.
func (w *World) NewValueProperty(name lexer.Span, kind *kinds.Kind, sentence *sentences.Sentence) *model.Property {
	if existing := w.valueProperty(name); existing != nil {
		return existing
	}
	property := w.addProperty(name, kind, sentence)
	if kind != nil && !name.Empty() && w.Lexicon.BaseKind(name) == kind && !kind.IsObject() {
		w.Story.Facts(kind).Property = property
	}
	return property
}

// Permit lets every instance of a kind have a property.
func (w *World) Permit(property *model.Property, kind *kinds.Kind) {
	w.permit(property, subject{kind: kind})
}

func (w *World) permit(property *model.Property, owner subject) {
	stored, _ := property.Stored()
	provides := &w.Story.Facts(owner.domain()).Provides
	if owner.instance != nil {
		provides = &owner.instance.Provides
	}
	if slices.Contains(*provides, stored) {
		return
	}
	*provides = append(*provides, stored)
	if owner.instance != nil {
		stored.Owners = append(stored.Owners, owner.instance)
	} else {
		stored.OwnerKinds = append(stored.OwnerKinds, owner.kind)
	}
	if stored.Negation != nil {
		stored.Negation.Owners, stored.Negation.OwnerKinds = stored.Owners, stored.OwnerKinds
	}
	if domain := w.Kinds.Weaken(owner.domain()); !slices.Contains(w.domains[stored], domain) {
		w.domains[stored] = append(w.domains[stored], domain)
		w.addAdjectives(stored, domain)
	}
}

// permits reports whether a subject may have a property.
func (w *World) permits(owner subject, property *model.Property) bool {
	stored, _ := property.Stored()
	if owner.instance != nil &&
		(slices.Contains(owner.instance.Provides, stored) || slices.Contains(owner.instance.Provides, stored.Negation)) {
		return true
	}
	return slices.ContainsFunc(stored.OwnerKinds, owner.domain().Within)
}

// canOwn reports whether the values of a kind can have properties.
func (w *World) canOwn(kind *kinds.Kind) bool {
	return kind.IsObject() || w.takesNamedValues(kind)
}

// owners reads the subject of "has" or "can be". Which of the two it is decides the wording of problems.
func (a *assertion) owners(span lexer.Span, eitherOr bool) ([]subject, []*term) {
	terms := a.terms(span, asSubject)
	var owners []subject
	for _, owner := range terms {
		if eitherOr && owner.head == newName && a.namesAction(owner.words) {
			owner.head = valueHead
		}
		if eitherOr && owner.head == newName && !owner.called {
			a.Text.Lenient(leniencies.UsedBeforeDeclared, owner.words)
		}
		a.createNames(owner, nil)
		switch {
		case a.failed:
		case owner.variable != nil && eitherOr && !a.Story.Allows(features.PlayerAsObject) || owner.head == variableHead:
			a.fail(problems.VariableCantHaveProperties,
				"'%v' is a variable, so it cannot have properties of its own. Give them to a kind instead.", owner.words)
		case owner.head == instanceHead:
			a.qualify(subject{instance: owner.instance}, owner)
			owners = append(owners, subject{instance: owner.instance})
		case owner.head == subkindHead && eitherOr:
			a.fail(problems.PropertyOfKind1, "Properties belong to things and values, so name a kind of those in place of '%v'.", owner.words)
		case owner.head == subkindHead:
			a.fail(problems.TooVagueForVariables, "'%v' is too vague to be given properties.", owner.words)
		case owner.head != kindHead && eitherOr:
			a.fail(problems.NonObjectCanBe, "'%v' is not an object or a kind, so it cannot have either/or properties.", owner.words)
		case owner.head != kindHead && a.Text.Find(a.sentence.Span, "called") == lexer.NotFound:
			a.fail(problems.PropForBadKOV, "'%v' is not an object or a kind, so it cannot have properties.", owner.words)
		case owner.head != kindHead:
			a.fail(problems.HasNoVariables, "'%v' is not an object or a kind, so it cannot have properties.", owner.words)
		case owner.isQualified() && a.Story.Allows(features.IgnoredAdjectives) && a.canOwn(owner.kind):
			// The adjectives used to be ignored.
		case owner.isQualified() && eitherOr && a.Text.Find(owner.words, "that", "which", "who") == lexer.NotFound:
			a.fail(problems.QualifiedCanBe,
				"Either/or properties are given to a plain kind, and '%v' is narrower than one.", owner.words)
		case owner.isQualified():
			a.fail(problems.OwnerTimeDependent,
				"Whether something is '%v' can change during play, but which properties it has cannot.", owner.words)
		case !a.canOwn(owner.kind) && eitherOr:
			a.fail(problems.ValueCantHaveProperties, "Values of the kind '%v' cannot have properties.", owner.kind)
		case !a.canOwn(owner.kind) && !owner.kind.IsArithmetic():
			a.fail(problems.ValueCantHaveVProperties2, "The kind '%v' is built in, and its values cannot have properties.", owner.kind)
		case !a.canOwn(owner.kind):
			a.fail(problems.ValueCantHaveVProperties, "Values of the kind '%v' cannot have properties.", owner.kind)
		default:
			owners = append(owners, subject{kind: owner.kind})
		}
	}
	if a.failed {
		return nil, terms
	}
	return owners, terms
}

func (w *World) namesAction(name lexer.Span) bool {
	_, found := readings.First[*model.Action](w.Lexicon.Entities(name))
	return found
}

// having: nouns "has" item (("," | "and") item)*
// item: kind ("called" name (("," | "and") name)*)? | property value
func (a *assertion) readHaving(found clause) {
	if a.refuseMisnamedOwner(found.subject) {
		return
	}
	items := slices.DeleteFunc(a.heldItems(found.object), a.isPremature)
	if len(items) == 0 {
		return
	}
	if items[0].name.Empty() && a.isPossession(items[0].words) {
		if a.Text.Strict() && a.description(items[0].words, asTarget) == nil {
			a.Text.Lenient(leniencies.HasForCarries, a.sentence.Span)
		}
		found.use.Sense.Relation = a.Story.Relation(model.Possession)
		a.readRelational(found)
		return
	}
	owners, terms := a.owners(found.subject, false)
	for _, owner := range owners {
		for _, item := range items {
			bare := a.Text.StripArticle(item.words)
			if !item.name.Empty() {
				a.declareCalled(owner, item.words, item.name)
			} else if kind := a.Lexicon.Kind(bare, nil); kind != nil {
				a.declareCoinciding(owner, kind, bare)
			} else {
				a.assertSetting(owner, item.words)
			}
		}
	}
	if !a.failed {
		a.discuss(terms, nil)
	}
}

// heldItem is one of the things that follow "has". If it has a name, its words are those of a kind.
type heldItem struct {
	words, name lexer.Span
}

// heldItems divides what follows "has". In "numbers called length and width" the names share a kind, and Inform
// makes the last of them first.
func (w *World) heldItems(span lexer.Span) []heldItem {
	var items []heldItem
	calling := -1
	for _, item := range w.Text.Split(span, lexer.Commas|lexer.And) {
		switch kind, name, called := w.Text.Cut(item, "called"); {
		case called && !kind.Empty() && !name.Empty():
			calling = len(items)
			items = append(items, heldItem{kind, name})
		case calling >= 0:
			items = slices.Insert(items, calling, heldItem{items[calling].words, item})
		default:
			items = append(items, heldItem{words: item})
		}
	}
	return items
}

// refuseMisnamedOwner catches a rulebook or activity whose name lacks its last word.
func (a *assertion) refuseMisnamedOwner(owner lexer.Span) bool {
	// The words may also name a kind or an object, and one word may be about to.
	name := a.Text.StripArticle(owner)
	if name.Len() == 1 || a.Lexicon.Kind(name, nil) != nil || a.objectNamed(name) != nil {
		return false
	}
	if _, isRulebook := readings.Find[*model.Rulebook](a.Lexicon, owner); isRulebook {
		a.fail(problems.BadRulebookRef, "To give this rulebook a variable, write '%v rulebook has ...'.", owner)
		return true
	}
	_, isActivity := readings.Find[*model.Activity](a.Lexicon, owner)
	if isActivity {
		a.fail(problems.BadActivityRef, "To give this activity a variable, write '%v activity has ...'.", owner)
	}
	return isActivity
}

// isPossession tells "Bob has the lamp" from the sentences about properties.
func (a *assertion) isPossession(item lexer.Span) bool {
	name := a.Text.StripArticle(item)
	if a.player == nil || a.Lexicon.Kind(name, nil) != nil {
		return false
	}
	for length := 1; length <= name.Len(); length++ {
		if a.propertyNamed(name.Take(length)) != nil || a.isAnnounced(name.Take(length)) {
			return false
		}
	}
	return a.Text.SpanFlags(name)&(lexer.QuotedText|lexer.HasDigit) == 0 &&
		(name != item || a.Lexicon.Object(name, a.sentence) != nil)
}

func (a *assertion) declareCoinciding(owner subject, kind *kinds.Kind, name lexer.Span) {
	if kind == a.Kinds.Number || kind == a.Kinds.Text || !kind.IsDefinite() {
		a.fail(problems.BareProperty, "A property that holds '%v' needs a name, as in 'has a number called the weight'.", name)
		return
	}
	if a.Text.Bracketed(name) {
		a.Text.Lenient(leniencies.StrayBrackets, name)
	} else if name.Len() > 1 && a.Text.Has(name.Start, lexer.Article) {
		a.Text.LenientFor(leniencies.StrayArticle, name.Take(1), "")
	}
	if !kind.Words.Empty() && !a.Text.Equal(name, kind.Words) {
		name = kind.Words
	}
	a.declareValueProperty(owner, kind, name)
}

func (a *assertion) declareCalled(owner subject, kindName, name lexer.Span) {
	kind := a.Lexicon.Kind(a.Text.StripArticle(a.Text.StripThe(kindName)), nil)
	name = a.Text.StripArticle(name)
	if a.checkPropertyName(name); a.failed {
		return
	}
	sameName := a.Lexicon.BaseKind(name)
	switch {
	case kind == nil && a.Text.IsAny(kindName.Last(), "varies", "vary", "variable"):
		a.fail(problems.RedundantThatVaries, "Every property can vary, so leave that out of '%v'.", kindName)
	case kind == nil && a.description(kindName, asComplement) != nil:
		a.fail(problems.PropertyTooSpecific,
			"A property can be held to a kind, but not to a description such as '%v', which could stop being true.", kindName)
	case kind == nil:
		a.fail(problems.PropertyKindUnknown, "'%v' is not a kind that I know, so a property cannot hold it.", kindName)
	case kind == a.Kinds.Value && !a.sentence.InLibrary():
		a.fail(problems.PropertyKindVague, "'Value' is too vague: say which kind of value '%v' holds.", name)
	case !kind.IsDefinite() && !a.sentence.InLibrary():
		a.fail(problems.PropertyIndefinite, "'%v' is not one definite kind, so a property cannot hold it.", kindName)
	case sameName == kind && a.Text.Equal(a.Text.StripArticle(kindName), name) && !a.Story.Allows(features.SuperfluousCalled):
		a.fail(problems.SuperfluousCalled, "There is no need to say that '%v' is called '%v': leave out the 'called'.", kindName, name)
	case sameName != nil && sameName != kind && a.Text.Equal(sameName.Words, name):
		a.conflict(problems.KindAsProperty, a.Story.Facts(sameName).Sentence,
			"'%v' is already a kind, so it cannot name a property that holds something else.", name)
	default:
		a.declareValueProperty(owner, kind, name)
	}
}

func (a *assertion) checkPropertyName(name lexer.Span) {
	flags := a.Text.SpanFlags(name)
	switch {
	case name.Len() == 1 && flags&lexer.Article != 0:
		a.fail(problems.PropertyCalledArticle, "'%v' is only an article, so it cannot name a property.", name)
	case a.Text.Says(name, "presence"):
		a.fail(problems.PropertyCalledPresence, "A property cannot be called 'presence', because of the wording 'in the presence of'.")
	case flags&(lexer.QuotedText|lexer.Opener|lexer.Punctuation) != 0:
		a.fail(problems.PropertyNameForbidden, "The name of a property cannot hold quoted text or punctuation, as '%v' does.", name)
	case name.Len() > longestName-2:
		a.fail(problems.PropertyNameTooLong, "'%v' is too long to name a property.", name)
	case name.Len() == 1 && flags&lexer.Number != 0:
		a.fail(problems.PropertyNameClash, "'%v' is already a value, so it cannot name a property.", name)
	}
}

func (a *assertion) declareValueProperty(owner subject, kind *kinds.Kind, name lexer.Span) {
	if other := a.propertyNamed(name); other != nil && other.EitherOr {
		a.conflict(problems.EitherOrAsValue, other.Sentence, "'%v' is already an either/or property, so it cannot hold a value.", name)
		return
	}
	property := a.NewValueProperty(name, kind, a.sentence)
	switch {
	case property.Kind == nil || property.Kind == a.Kinds.Value:
		property.Kind = kind
	case property.Kind.IsObject() && kind.IsObject():
		property.Kind = a.Kinds.Join(property.Kind, kind)
	case property.Kind != kind:
		a.conflict(problems.PropertyKindClashes, property.Sentence, "The property '%v' already holds the kind '%v', and must "+
			"hold the same for everything that has it.", name, property.Kind)
		return
	}
	a.permit(property, owner)
}
