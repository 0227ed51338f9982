package phrases

import (
	"fmt"

	"nib/english"
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/world"
)

// adjectiveDefinition is a "Definition:" sentence, cut into its parts.
type adjectiveDefinition struct {
	sentence            *sentences.Sentence
	adjective, antonym  *model.Adjective
	domain, called, how lexer.Span
	unless              bool
}

// definition: domain ("(called" name ")")? "is" adjective ("rather than" antonym)? (("if" | "unless") condition)?
func (r *Reader) claimAdjective(sentence *sentences.Sentence) {
	text := r.text
	definition := &adjectiveDefinition{sentence: sentence}
	domain, name, found := text.Cut(sentence.Span, "is", "are")
	if at := text.Find(name, "if", "unless"); at != lexer.NotFound {
		name, definition.how, definition.unless = name.Before(at), name.After(at), text.Is(at, "unless")
	}
	if !found || domain.Empty() || name.Empty() || definition.how.Empty() == sentence.Body.Empty() {
		text.Report(problems.DefinitionWithoutCondition, sentence.Span, "A definition takes the form 'Definition: a thing "+
			"is heavy if ...', or else 'Definition: a thing is heavy:' followed by phrases that decide yes or no.")
		return
	}
	definition.domain = domain
	if before, inside, bracketed := text.CutBracketed(domain); bracketed && text.Is(inside.Start, "called") {
		definition.domain, definition.called = before, text.StripThe(inside.Drop(1))
	}
	if match, ok := text.Match(name, "... rather than ..."); ok {
		name = match[0]
		if definition.antonym = r.adjective(match[1], sentence); definition.antonym == nil {
			return
		}
	}
	if definition.adjective = r.adjective(name, sentence); definition.adjective != nil {
		definition.adjective.Domains = append(definition.adjective.Domains, definition.domain)
		if definition.antonym != nil {
			definition.antonym.Domains = append(definition.antonym.Domains, definition.domain)
		}
		// It goes to the back of its stage, by when tables have given kinds to the properties that they define.
		r.world.Later(world.Naming, sentence, func() {
			r.world.Later(world.Naming, sentence, func() { r.defineAdjective(definition) })
		})
	}
}

// adjective finds or declares an adjective.
func (r *Reader) adjective(name lexer.Span, sentence *sentences.Sentence) *model.Adjective {
	text := r.text
	if adjective, known := readings.First[*model.Adjective](r.lexicon.Entities(text.StripBrackets(name))); known && text.Bracketed(name) {
		return adjective
	}
	switch {
	case name.Len() == 1 && text.Has(name.Start, lexer.Article):
		text.Report(problems.ArticleAsAdjective, name, "'%v' is an article, and cannot be made an adjective.", name)
		return nil
	case text.Is(name.Last(), ")") && text.Is(text.Opening(name)+1, "rather"):
		text.Report(problems.BracketedAdjective, name, "In '%v', leave out the brackets around 'rather than' and the opposite.", name)
		return nil
	case text.SpanFlags(name)&(lexer.Punctuation|lexer.QuotedText) != 0:
		text.Report(problems.AdjectivePunctuated, name, "An adjective cannot contain punctuation or quoted text, as '%v' does.", name)
		return nil
	}
	name = text.StripArticle(name)
	if adjective, known := readings.First[*model.Adjective](r.lexicon.Entities(name)); known {
		return adjective
	}
	adjective := &model.Adjective{Declaration: model.Declaration{Name: text.String(name), Words: name, Sentence: sentence}}
	r.lexicon.Declare(model.Add(&r.story.Adjectives, adjective))
	return adjective
}

func (r *Reader) defineAdjective(definition *adjectiveDefinition) {
	meaning := &model.Meaning{
		Adjective: definition.adjective,
		Sentence:  definition.sentence,
		Sort:      model.ByCondition,
		Negated:   definition.unless,
		Called:    definition.called,
		Condition: definition.how,
	}
	if !r.readDomain(meaning, definition.domain) || !r.readMeans(meaning, definition) {
		return
	}
	r.addMeaning(meaning)
	if definition.antonym != nil {
		r.addMeaning(&model.Meaning{
			Adjective: definition.antonym,
			Sentence:  meaning.Sentence,
			Sort:      meaning.Sort,
			Domain:    meaning.Domain,
			Only:      meaning.Only,
			Opposite:  meaning,
		})
	}
}

func (r *Reader) addMeaning(meaning *model.Meaning) {
	adjective := meaning.Adjective
	for _, earlier := range adjective.Meanings {
		if earlier.Domain == meaning.Domain && earlier.Only == meaning.Only && earlier.Sort > model.ByValue &&
			earlier.Sentence != nil && earlier.Sentence.Extension == meaning.Sentence.Extension {
			r.text.Report(problems.AdjDomainDuplicated, meaning.Sentence.Span, "'%s' is already defined for just the same "+
				"things. Join the two definitions with 'or', or remove one.", adjective.Name).
				Note(earlier.Sentence.Span, "This is the earlier definition.")
			break
		}
	}
	adjective.Meanings = append(adjective.Meanings, meaning)
	if meaning.Only != nil {
		r.particular = append(r.particular, meaning)
	}
}

func (r *Reader) readDomain(meaning *model.Meaning, words lexer.Span) bool {
	text := r.text
	bare := text.StripArticle(words)
	if meaning.Domain = r.lexicon.KindPattern(bare); meaning.Domain == nil && text.Is(bare.Start, "some") {
		meaning.Domain = r.lexicon.KindPattern(text.StripArticle(bare))
	}
	if meaning.Domain == nil && bare.Len() == 1 {
		switch text.Folded(bare.Start) {
		case "something", "anything":
			meaning.Domain = r.story.Known.Thing
		case "someone", "anyone", "somebody", "anybody":
			meaning.Domain = r.story.Known.Person
		case "somewhere", "anywhere":
			meaning.Domain = r.story.Known.Room
		}
	}
	switch {
	case meaning.Domain == r.kinds.Topic:
		text.Report(problems.AdjDomainTopic, words, "An adjective cannot apply to topics, which are patterns rather than "+
			"values. It could apply to snippets.")
		return false
	case meaning.Domain.Is(kinds.Protocol) && !meaning.Sentence.InLibrary():
		text.Report(problems.AdjDomainVague, words, "'%v' covers many kinds. An adjective needs a definition for each "+
			"kind that it applies to.", words)
		return false
	case meaning.Domain != nil:
		return true
	}
	if meaning.Only = r.instanceNamed(bare, meaning.Sentence); meaning.Only != nil {
		meaning.Domain = meaning.Only.Kind
		return true
	}
	if r.story.Allows(features.IgnoredAdjectives) {
		// The adjectives in "an open door" used to be ignored.
		if described := r.checker.TryDescription(&model.Scope{Sentence: meaning.Sentence}, words, r.kinds.Object); described != nil &&
			described.Value == nil {
			meaning.Domain = described.Variable.Kind()
			return true
		}
	}
	r.reportDomain(meaning, words)
	return false
}

func (r *Reader) instanceNamed(name lexer.Span, sentence *sentences.Sentence) *model.Instance {
	if instance, found := readings.Find[*model.Instance](r.lexicon, name); found {
		return instance
	}
	if variable, found := readings.Find[*model.Variable](r.lexicon, name); found && variable == r.story.Known.Player {
		return r.story.Known.Yourself
	}
	return r.lexicon.Object(name, sentence)
}

func (r *Reader) reportDomain(meaning *model.Meaning, words lexer.Span) {
	text := r.text
	description := r.checker.TryDescription(&model.Scope{Sentence: meaning.Sentence}, words, nil)
	switch {
	case text.Equal(text.StripArticle(words).Take(meaning.Adjective.Words.Len()), meaning.Adjective.Words):
		text.Report(problems.AdjectiveCircular, words, "'%s' is used here in its own definition.", meaning.Adjective.Name)
	case description == nil:
		text.Report(problems.AdjDomainUnknown, words, "'%v' is not a kind or a named thing, so I cannot tell what this "+
			"adjective applies to.%v", words, r.lexicon.Guess(words))
	case description.Value != nil:
		text.Report(problems.AdjDomainSurreal, words, "An adjective is defined for a kind or a named thing, and '%v' is "+
			"neither.", words)
	default:
		text.Report(problems.AdjDomainSlippery, words, "What counts as '%v' can change during play. Define the adjective "+
			"for the plain kind, and move the rest into the condition.", words)
	}
}

// means: body | ("I6" | "Inter") ("routine" | "condition") text ("says so" | "makes it so") remark? | measure | condition
func (r *Reader) readMeans(meaning *model.Meaning, definition *adjectiveDefinition) bool {
	text := r.text
	if definition.how.Empty() {
		meaning.Sort = model.ByBody
		return true
	}
	if match, ok := text.Match(definition.how, "i6/inter {routine/condition} <text> {says/makes} it? so ***"); ok {
		meaning.Condition, meaning.Inter = lexer.Span{}, text.Quoted(match[1].Start)
		switch {
		case text.Is(match[0].Start, "condition"):
			meaning.Sort = model.ByInterCondition
		case text.Is(match[2].Start, "says"):
			meaning.Sort = model.ByInterRoutine
		default:
			meaning.Sort = model.ByInterTask
		}
		return true
	}
	if match, ok := text.Match(definition.how, "its/his/her/their ... is/are ..."); ok {
		return r.readMeasurement(meaning, match[0], match[1])
	}
	return true
}

// measure: "its" property "is" value ("or more" | "or less")?
func (r *Reader) readMeasurement(meaning *model.Meaning, name, value lexer.Span) bool {
	text := r.text
	comparison := model.Equality
	if amount, found := text.CutSuffix(value, "or more"); found {
		comparison, value = model.AtLeast, amount
	} else if amount, found := text.CutSuffix(value, "or less"); found {
		comparison, value = model.AtMost, amount
	}
	property, _ := readings.Find[*model.Property](r.lexicon, name)
	var threshold model.Expression
	if property != nil && !property.EitherOr {
		threshold = r.checker.TryConstant(&model.Scope{Sentence: meaning.Sentence}, value, property.Kind)
	}
	code, message := r.measurementFault(meaning, property, threshold, value)
	switch {
	case code != "" && comparison == model.Equality:
		return true
	case code != "":
		text.Report(code, meaning.Sentence.Span, "A definition that ends with 'or more' or 'or less' sets up a scale "+
			"for comparing things, so %s.", message)
		return false
	}
	meaning.Sort, meaning.Condition = model.ByMeasurement, lexer.Span{}
	meaning.Property, meaning.Comparison, meaning.Threshold = property, comparison, threshold
	switch {
	case text.IsAny(name.Start, "a", "an", "some") && name.Len() > 1:
		text.LenientFor(leniencies.StrayArticle, name.Take(1), "")
	case comparison == model.Equality || !text.Has(value.Start+1, lexer.HasDigit):
	case text.Has(value.Start, lexer.Article):
		text.LenientFor(leniencies.StrayArticle, value.Take(1), "")
	case text.Is(value.Start, "(") && threshold.Span() != value:
		text.Lenient(leniencies.StrayBrackets, value)
	}
	if comparison != model.Equality && meaning.Adjective.Words.Len() == 1 {
		r.declareGrades(meaning)
	}
	return true
}

func (r *Reader) measurementFault(meaning *model.Meaning, property *model.Property, threshold model.Expression,
	value lexer.Span) (code, message string) {
	switch {
	case r.text.Is(value.Start, "not"):
		return problems.GradingMisphrased, "it cannot say 'not'; use the opposite ending"
	case property == nil || property.EitherOr:
		return problems.GradingUnknownProperty, "'its' must be followed by a property that has a value"
	case !property.Kind.IsArithmetic() && !property.Kind.IsEnumerated():
		return problems.GradingNonarithmeticKOV, "the property must hold numbers, units or named values"
	case threshold == nil && r.checker.TryConstant(&model.Scope{Sentence: meaning.Sentence}, value, nil) != nil:
		return problems.GradingWrongKOV, "the amount must be of the kind that the property holds"
	case threshold == nil:
		return problems.GradingNonLiteral, "the amount must be a constant of the property's kind"
	case meaning.Adjective.Words.Len() > 1 && value.End < meaning.Condition.End && !r.story.Allows(features.MultiwordGrading):
		return problems.MultiwordGrading, "the adjective must be one word, which can take '-er' and '-est'"
	case !meaning.Called.Empty():
		return problems.GradingCalled, "it cannot use 'called'"
	case meaning.Negated:
		return problems.GradingUnless, "it must use 'if' and not 'unless'"
	}
	return "", ""
}

// declareGrades gives "tall" its "taller than" and "tallest".
func (r *Reader) declareGrades(meaning *model.Meaning) {
	text := r.text
	adjective := text.Folded(meaning.Adjective.Words.Start)
	comparison, sign := model.GreaterThan, ">"
	if meaning.Comparison == model.AtMost {
		comparison, sign = model.LessThan, "<"
	}
	sense := readings.Sense{VerbSense: model.VerbSense{Property: meaning.Property}, Comparison: comparison}
	r.lexicon.DeclarePreposition(english.Comparative(adjective)+" than", sense)

	domain := r.kinds.Weaken(meaning.Domain)
	at := meaning.Sentence.Span
	superlative := english.Superlative(adjective)
	token := &model.Token{Name: text.LexString("S", at), Kind: r.kinds.DescriptionOf(domain)}
	template := fmt.Sprintf("(- {-primitive-definition:extremal%s%s} -)", sign, meaning.Property.Name)
	r.addPhrase(&model.Phrase{
		Declaration: model.Declaration{Name: superlative, Sentence: meaning.Sentence},
		Sort:        model.ValuePhrase,
		Wording:     []model.PhrasePart{{Words: text.InternAll(superlative)}, {Token: token}},
		Tokens:      []*model.Token{token},
		Result:      domain,
		Template:    text.LexString(template, at),
	})
}
