package grammar

import (
	"slices"

	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// "Understand the" name "property" ("and" ...)* "as" ("describing" | "referring to") subject
func (r *Reader) understandProperties(said statement) {
	if !r.text.Is(said.subject.Start, "the") && r.text.Has(said.subject.Start, lexer.Article) {
		r.text.LenientFor(leniencies.StrayArticle, said.subject.Take(1), "")
	} else if r.text.Has(said.subject.Start+1, lexer.Article) {
		r.text.LenientFor(leniencies.StrayArticle, said.subject.Drop(1).Take(1), "")
	}
	var properties []*model.Property
	for _, item := range r.text.Split(said.subject, lexer.Commas|lexer.And|lexer.Or) {
		name := r.text.StripThe(item)
		if bare, ok := r.text.CutSuffix(name, "property"); ok && !bare.Empty() {
			name = bare
		}
		property, ok := readings.Find[*model.Property](r.lexicon, name)
		if !ok {
			r.report(problems.UnknownUnderstandProperty, "'%v' is not the name of a property.", name)
			return
		}
		properties = append(properties, property)
	}
	owner, describes := r.propertyOwner(said.meaning)
	if owner == nil {
		return
	}
	when, ok := r.condition(said.condition, problems.BadVisibilityWhen)
	for _, property := range properties {
		if ok && r.checkUnderstandable(property, owner) {
			understood := &model.UnderstoodProperty{Property: property, Describes: describes, When: when}
			owner.names.Properties = append(owner.names.Properties, understood)
		}
	}
}

func (r *Reader) propertyOwner(words lexer.Span) (owner *subject, describes bool) {
	name, describes := r.text.CutPrefix(words, "describing")
	refers := false
	if !describes {
		name, refers = r.text.CutPrefix(words, "referring to")
	}
	if !describes && !refers || name.Empty() {
		r.report(problems.BadUnderstandProperty, "A property can only be understood as 'describing' or 'referring to' something.")
		return nil, false
	}
	owner = r.subject(name)
	switch {
	case owner != nil:
		if owner.instance == nil && r.text.Is(name.Start, "the") {
			r.text.LenientFor(leniencies.DefiniteKind, name.Take(1), "a")
		} else if bare := r.text.StripArticle(name); owner.instance == nil && bare != name && r.text.Bracketed(bare) {
			r.text.Lenient(leniencies.StrayBrackets, bare)
		} else if owner.instance == nil && bare != r.text.StripArticle(bare) {
			r.text.LenientFor(leniencies.StrayArticle, name.Take(1), "")
		}
	case r.kindNamed(name) != nil || r.constant(name) != nil:
		r.report(problems.UnderstandPropertyAsNonObjectKind,
			"A property can only be part of the name of an object, and '%v' is some other value.", name)
	default:
		r.report(problems.BadUnderstandPropertyAs, "'%v' is not the name of an object or of a kind of object.", name)
	}
	return owner, describes
}

func (r *Reader) checkUnderstandable(property *model.Property, owner *subject) bool {
	switch {
	case !property.EitherOr && property.Kind.IsObject():
		r.report(problems.ThingReferringProperty, "The %s property holds an object, so it cannot be understood this way. A "+
			"relation can, with [something related by ...].", property.Name)
	case !property.EitherOr && property.Kind != r.kinds.Text && !r.canBeTyped(property.Kind):
		r.report(problems.BadReferringProperty, "The %s property holds a kind of value that the player cannot type.", property.Name)
	case !owner.provides(property) && (property.Negation == nil || !owner.provides(property.Negation)):
		r.report(problems.UnknownUnpermittedProperty,
			"The %s property cannot be part of the name of something that is not allowed to have it.", property.Name)
	default:
		return true
	}
	return false
}

func (s *subject) provides(property *model.Property) bool {
	return slices.ContainsFunc(property.OwnerKinds, func(kind *kinds.Kind) bool { return s.kind.Within(kind) }) ||
		s.instance != nil && slices.Contains(property.Owners, s.instance)
}
