package grammar

import (
	"slices"
	"strings"

	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// token reads the words between square brackets. It returns nil after a problem.
func (r *Reader) token(words lexer.Span, use patternUse) *model.GrammarToken {
	if words.Empty() || r.text.Find(words, ",") != lexer.NotFound {
		r.report(problems.UnderstandCommaCommand,
			"Square brackets in text to be understood must hold one token, such as [something], with no commas.")
		return nil
	}
	name := r.text.FoldedString(words)
	if named := r.tokens[name]; named != nil {
		return &model.GrammarToken{Form: model.DefinedToken, At: words, Named: named}
	}
	if standard, ok := standardToken(name); ok {
		return r.standard(words, standard, use)
	}
	switch name {
	case "any things":
		return r.anyOfKind(words, model.AnyObjects, r.story.Known.Thing)
	case "anything":
		return r.anyOfKind(words, model.AnyObject, r.story.Known.Thing)
	case "anybody", "anyone":
		return r.anyOfKind(words, model.AnyObject, r.story.Known.Person)
	case "anywhere":
		return r.anyOfKind(words, model.AnyObject, r.story.Known.Room)
	case "topic", "a topic":
		r.report(problems.UseTextNotTopic, "The token that matches a topic is written [text].")
		return nil
	case "object", "an object":
		r.report(problems.UseThingNotObject, "There is no token [%v]. Use [thing] or [something], or [things] to allow several.", words)
		return nil
	case "something held", "things held":
		r.report(problems.ObsoleteHeldTokens,
			"[%v] is now written with 'preferably held'. To insist on it, make the action apply to a carried thing.", words)
		return nil
	}
	if relation, ok := r.text.CutPrefix(words, "something related by"); ok && !relation.Empty() {
		return r.related(words, relation, use)
	}
	return r.described(words)
}

func standardToken(name string) (model.Standard, bool) {
	switch name {
	case "something":
		return model.Something, true
	case "something preferably held":
		return model.SomethingHeld, true
	case "things":
		return model.Things, true
	case "things preferably held":
		return model.ThingsHeld, true
	case "other things":
		return model.OtherThings, true
	case "things inside":
		return model.ThingsInside, true
	case "someone", "somebody":
		return model.Someone, true
	case "text":
		return model.AnyText, true
	}
	return 0, false
}

func (r *Reader) standard(words lexer.Span, standard model.Standard, use patternUse) *model.GrammarToken {
	token := &model.GrammarToken{Form: model.StandardToken, At: words, Standard: standard, Kind: r.kinds.Object}
	if standard != model.AnyText {
		return token
	}
	if use == topicPattern {
		r.report(problems.TextTokenRestricted, "[text] cannot be part of a topic. To find words anywhere in a snippet, use 'includes'.")
		return nil
	}
	token.Kind = r.kinds.Topic
	return token
}

func (r *Reader) anyOfKind(words lexer.Span, form model.TokenForm, kind *kinds.Kind) *model.GrammarToken {
	description := &model.Description{
		Typed:    model.Typed{Of: r.kinds.DescriptionOf(kind), At: words},
		Variable: &model.Bound{Typed: model.Typed{Of: kind, At: words}},
	}
	return &model.GrammarToken{Form: form, At: words, Description: description, Kind: kind}
}

// described reads a kind or a description, perhaps after "any".
func (r *Reader) described(words lexer.Span) *model.GrammarToken {
	token := &model.GrammarToken{Form: model.DescribedObject, At: words}
	if rest, ok := r.text.CutPrefix(words, "any"); ok && !rest.Empty() {
		token.Form, words = model.AnyObject, rest
	}
	if kind := r.lexicon.Kind(r.text.StripArticle(words), nil); kind != nil && !kind.IsObject() {
		return r.valueToken(token, kind)
	}
	description := r.checker.TryDescription(r.scope, words, nil)
	if description == nil || description.Value != nil && !isInstance(description.Value) {
		r.explainUnknownToken(words)
		return nil
	}
	if token.Form == model.AnyObject && r.text.Is(words.Start, "any") {
		r.report(problems.FilterQuantified, "[%v] says 'any' twice. One is enough, as in [any vehicle].", token.At)
		return nil
	}
	if description.Quantifier != model.Exists {
		r.text.Lenient(leniencies.QuantifiedToken, words)
	}
	r.checker.Accept(r.scope, description)
	token.Description, token.Kind = description, description.Variable.Kind()
	if !token.Kind.IsObject() && token.Kind != r.kinds.Value {
		return r.valueToken(token, token.Kind)
	}
	if token.Form == model.DescribedObject && hasRelativeClause(description) && !r.story.Allows(features.RelationInToken) {
		r.report(problems.OverComplexToken,
			"[%v] is too complicated for a token. Define an adjective with that meaning, and use it here.", words)
		return nil
	}
	if token.Kind == r.kinds.Value {
		token.Kind = r.kinds.Object
	}
	return token
}

func isInstance(value model.Expression) bool {
	_, ok := model.EntityOf[*model.Instance](value)
	return ok
}

func hasRelativeClause(description *model.Description) bool {
	return slices.ContainsFunc(model.Conjuncts(nil, description.Holds), func(part model.Proposition) bool {
		relates, ok := part.(*model.Relates)
		return ok && relates.Relation.Builtin != model.Equality
	})
}

func (r *Reader) explainUnknownToken(words lexer.Span) {
	if r.checker.TryValue(r.scope, words, nil) != nil {
		r.report(problems.BizarreToken,
			"[%v] is a value, but a token has to be a kind, a description, or one defined by an Understand sentence. "+
				"For any object in sight, write [something].", words)
		return
	}
	r.report(problems.UnknownToken,
		"[%v] is not a token that I know: it is not a kind or a description, and no Understand sentence defines it.%v",
		words, r.lexicon.Guess(words))
}

func (r *Reader) valueToken(token *model.GrammarToken, kind *kinds.Kind) *model.GrammarToken {
	if !r.canBeTyped(kind) {
		r.report(problems.UnparsableKind,
			"[%v] asks for a kind of value that the player cannot type. Numbers, times, units and named values can be.", token.At)
		return nil
	}
	token.Form, token.Kind = model.ValueOfKind, kind
	return token
}

func (r *Reader) canBeTyped(kind *kinds.Kind) bool {
	switch kind {
	case r.kinds.Number, r.kinds.Real, r.kinds.Time, r.kinds.TruthState:
		return true
	}
	facts := r.story.Facts(kind)
	return kind.IsEnumerated() || len(facts.Notations) > 0 || len(facts.Instances) > 0 ||
		kind.IsFromKit() && kind.Kit.Parser != ""
}

// related: "something related by" "reversed"? relation
func (r *Reader) related(words, name lexer.Span, use patternUse) *model.GrammarToken {
	token := &model.GrammarToken{Form: model.RelatedObject, At: words}
	if rest, ok := r.text.CutPrefix(name, "reversed"); ok && !rest.Empty() {
		token.Reversed, name = true, rest
	}
	name = r.text.StripThe(name)
	if bare, ok := r.text.CutSuffix(name, "relation"); ok && !bare.Empty() {
		name = bare
	}
	relation, found := readings.Find[*model.Relation](r.lexicon, name)
	switch {
	case !found:
		r.report(problems.GrammarBadRelation, "In [%v], '%v' is not the name of a relation.", words, name)
	case use != namePattern:
		r.report(problems.GrammarObjectlessRelation,
			"[%v] can only be part of the name of an object, since it needs something to be related to.", words)
	case !r.holdsObjects(relation.Right) && relation.Form == model.OneToVarious:
		r.report(problems.GrammarValueRelation2, "[%v] would have to match the name of a value, and only objects can be named this way.", words)
	case !r.holdsObjects(relation.Left) || !r.holdsObjects(relation.Right):
		r.report(problems.GrammarValueRelation, "[%v] needs a relation between objects, and this one involves other values.", words)
	case relation.Builtin == model.Equality:
		r.report(problems.RelatedByEquality, "[%v] would make a thing's name part of itself, without end.", words)
	case relation.Builtin == model.RoomContainment:
		r.report(problems.GrammarTokenCowardice, "The parser cannot follow the relation in [%v]. Containment, support, "+
			"incorporation, possession and your own relations will do.", words)
	default:
		token.Relation = relation
		return token
	}
	return nil
}

func (r *Reader) holdsObjects(kind *kinds.Kind) bool {
	return kind == nil || kind == r.kinds.Value || kind.IsObject()
}

// tokenName returns the name in a meaning such as "[beside]".
func (r *Reader) tokenName(meaning lexer.Span) (string, bool) {
	if meaning.Len() != 1 || !r.text.Has(meaning.Start, lexer.QuotedText) {
		return "", false
	}
	raw := r.text.Raw(meaning.Start)
	inside, opened := strings.CutPrefix(raw, `"[`)
	inside, closed := strings.CutSuffix(inside, `]"`)
	if !opened || !closed || strings.ContainsAny(inside, "[]") || strings.TrimSpace(inside) == "" {
		return "", false
	}
	return r.text.FoldedString(r.text.LexInside(meaning.Start, 2, len(raw)-2)), true
}

func (r *Reader) declareToken(name string) *model.NamedToken {
	if r.tokens[name] == nil {
		r.tokens[name] = &model.NamedToken{Name: name}
		r.tokenOrder = append(r.tokenOrder, r.tokens[name])
	}
	return r.tokens[name]
}

type progress uint8

const (
	unvisited progress = iota
	visiting
	settled
)

// settleTokens works out what each new token produces, after those that it uses.
func (r *Reader) settleTokens() {
	state := map[*model.NamedToken]progress{}
	for _, token := range r.tokenOrder {
		r.settleToken(token, state)
	}
}

func (r *Reader) settleToken(named *model.NamedToken, state map[*model.NamedToken]progress) {
	if state[named] == visiting {
		r.place = named.Lines[0].Sentence.Span
		r.report(problems.GrammarIllFounded,
			"The token [%s] is defined in terms of itself, so the parser would never finish reading it.", named.Name)
		state[named] = settled
	}
	if state[named] == settled {
		return
	}
	state[named] = visiting
	for _, line := range named.Lines {
		for _, token := range line.Tokens {
			if token.Named != nil {
				r.settleToken(token.Named, state)
			}
		}
	}
	state[named] = settled
	for index, line := range named.Lines {
		if !r.addOutcome(named, line, index == 0) {
			break
		}
	}
	named.Lines = r.sorted(named.Lines, longerFirst)
}

// addOutcome widens the token's kind to cover what one of its lines produces.
func (r *Reader) addOutcome(named *model.NamedToken, line *model.GrammarLine, first bool) bool {
	r.place = line.Sentence.Span
	values := line.Values()
	if len(values) > 1 {
		r.report(problems.TwoValuedToken,
			"A token can produce only one value, but this wording of [%s] has %d.", named.Name, len(values))
		return false
	}
	var kind *kinds.Kind
	if len(values) == 1 {
		kind = values[0].Produces()
	}
	switch {
	case first || kind == named.Kind:
		named.Kind = kind
	case kind != nil && named.Kind != nil && kind.IsObject() && named.Kind.IsObject():
		named.Kind = r.kinds.Join(kind, named.Kind)
	default:
		r.report(problems.MixedOutcome,
			"Every wording of [%s] has to produce the same kind of value, or else none of them may produce any.", named.Name)
		return false
	}
	return true
}
