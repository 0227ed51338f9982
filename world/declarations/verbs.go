package declarations

import (
	"strings"

	"nib/english"
	"nib/features"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/world"
)

// sentenceVerbs introduce special sentences. They mean no relation, but adaptive text can use them.
const sentenceVerbs = "do specify substitute translate use include omit test begin end understand release index"

const longestPreposition = 30

func (r *Reader) declareBuiltinVerbs() {
	r.newVerb(english.Conjugate("be"), nil).Sense.Relation = r.story.Relation(model.Equality)
	r.newVerb(english.Conjugate("mean"), nil).Sense.Relation = r.story.Relation(model.VerbMeaning)
	r.newVerb(english.Conjugate("imply"), nil).Sense.Relation = r.story.Relation(model.VerbMeaning)
	for infinitive := range strings.FieldsSeq(sentenceVerbs) {
		r.newVerb(english.Conjugate(infinitive), nil)
	}
}

func (r *Reader) newVerb(conjugation *english.Conjugation, sentence *sentences.Sentence) *model.Verb {
	verb := &model.Verb{Declaration: model.Declaration{Name: conjugation.Infinitive, Sentence: sentence}, Conjugation: conjugation}
	r.lexicon.Declare(model.Add(&r.story.Verbs, verb))
	return verb
}

// verb-meaning: "the" ("verb" "to"? | "operator") infinitive ("means" | "implies") meaning
func (r *Reader) claimVerbMeaning(sentence *sentences.Sentence) bool {
	parts, found := r.text.Match(sentence.Span, "the? verb/operator to? ... means/implies ...")
	if !found {
		return false
	}
	if verb := r.readVerb(parts[0], sentence); verb != nil {
		r.text.LenientIfCapital(parts[1].Start - 1)
		r.giveMeaning(verb, parts[1], sentence)
	}
	return true
}

// bare-verb: "in English"? "to"? infinitive "is" "a"? "verb" (("meaning" | "implying") meaning)?
func (r *Reader) claimBareVerb(c clause) bool {
	name, _ := r.text.CutPrefix(c.subject, "in english")
	subject, found := r.text.Match(name, "the? verb? to ...")
	if !found {
		subject[0] = name
	}
	meaning, meaningful := r.text.Match(c.object, "a verb meaning/implying ...")
	if !meaningful && !r.text.Matches(c.object, "a? verb") {
		return false
	}
	if verb := r.readVerb(subject[0], c.Sentence); verb != nil && meaningful {
		r.giveMeaning(verb, meaning[0], c.Sentence)
	}
	return true
}

// bare-adjective: "in English"? name "is an adjective"
func (r *Reader) claimBareAdjective(c clause) bool {
	if !r.text.Says(c.object, "an adjective") {
		return false
	}
	name, _ := r.text.CutPrefix(c.subject, "in english")
	if _, known := readings.Find[*model.Adjective](r.lexicon, name); !known {
		adjective := &model.Adjective{Declaration: r.declaration(name, c.Sentence)}
		adjective.Name = r.text.FoldedString(adjective.Words)
		r.lexicon.Declare(model.Add(&r.story.Adjectives, adjective))
	}
	return true
}

// readVerb finds or makes the verb for an infinitive, which its principal parts may follow in brackets.
func (r *Reader) readVerb(span lexer.Span, sentence *sentences.Sentence) *model.Verb {
	infinitive, spelled, _ := r.text.CutBracketed(span)
	if r.text.Is(infinitive.Start, "be") && infinitive.Len() > 1+longestPreposition {
		r.text.Report(problems.PrepositionLong, sentence.Span, "At most %d words can follow 'to be' in a verb.", longestPreposition)
		return nil
	}
	if infinitive.Empty() || infinitive.Len() > longestName ||
		r.text.SpanFlags(infinitive)&(lexer.QuotedText|lexer.Punctuation) != 0 {
		r.text.Report(problems.VerbMalformed, sentence.Span,
			"'%v' cannot be a verb. Write a few plain words, as in 'to look after'.", span)
		return nil
	}
	if infinitive.Len() > 1 && r.text.Is(infinitive.Start, "be") && !r.text.HasPrefix(infinitive, "be able to") &&
		!spelled.Empty() && !r.story.Allows(features.ConjugatedPreposition) {
		r.text.Report(problems.PrepositionConjugated, sentence.Span,
			"'%v' takes its forms from 'to be', so the parts in brackets should be left out.", infinitive)
		return nil
	}
	parts, valid := r.readPrincipalParts(spelled, sentence)
	if !valid {
		return nil
	}
	verb := r.lexicon.Verb(infinitive)
	switch name := r.text.FoldedString(infinitive); {
	case verb == nil && spelled.Empty():
		return r.newVerb(english.Conjugate(name), sentence)
	case verb == nil:
		return r.newVerb(english.ConjugateWith(name, parts), sentence)
	case !spelled.Empty() && verb.Sense == (model.VerbSense{}):
		verb.Conjugation = english.ConjugateWith(name, parts)
		r.lexicon.Declare(verb)
	}
	return verb
}

// principal-parts: "she rows, they row, she rowed, it is rowed, she is rowing", in any order
func (r *Reader) readPrincipalParts(span lexer.Span, sentence *sentences.Sentence) (english.Parts, bool) {
	var parts english.Parts
	for _, item := range r.text.Split(span, lexer.Commas) {
		form, found := r.text.Match(item, "{he/she/it/they} {is/are}? ...")
		if !found {
			r.text.Report(problems.VerbMalformed, sentence.Span,
				"Each part of a verb begins with a pronoun, as in 'he loves', but '%v' does not.", item)
			return parts, false
		}
		words, first := r.text.FoldedString(form[2]), r.text.Folded(form[2].Start)
		switch plural := r.text.Is(form[0].Start, "they"); {
		case !form[1].Empty() && strings.HasSuffix(first, "ing"):
			parts.PresentParticiple = words
		case !form[1].Empty():
			parts.PastParticiple = words
		case plural && parts.Plural != "":
			r.text.Report(problems.PresentPluralTwice, sentence.Span,
				"This gives two forms with 'they'. Write the past tense with 'he', as in 'he loved'.")
			return parts, false
		case plural:
			parts.Plural = words
		case strings.HasSuffix(first, "s") && parts.ThirdSingular == "":
			parts.ThirdSingular = words
		default:
			parts.Past = words
		}
	}
	return parts, true
}

// meaning: "reversed"? name "relation" | name "property" | "to" infinitive
func (r *Reader) giveMeaning(verb *model.Verb, meaning lexer.Span, sentence *sentences.Sentence) {
	meaning, reversed := r.text.CutPrefix(r.text.StripArticle(meaning), "reversed")
	// "To mean" and "to imply" were once an author's to define.
	isFree := r.story.Allows(features.OwnMeaningVerbs) && verb.Sense.Relation == r.story.Relation(model.VerbMeaning) && !sentence.InLibrary()
	if verb.Sense != (model.VerbSense{}) && !isFree {
		if relation, _ := r.relationNamed(meaning); !sentence.InLibrary() || relation != verb.Sense.Relation {
			report := r.text.Report(problems.DuplicateVerbs1, sentence.Span, "The verb 'to %s' already has a meaning.", verb.Name)
			noteEarlier(report, r.verbSentences[verb])
		}
		return
	}
	r.verbSentences[verb] = sentence
	if r.text.Strict() {
		r.world.Later(world.Naming, sentence, func() {
			if relation, found := r.relationNamed(meaning); found {
				r.noteOrder(relation.Declaration, meaning, sentence)
				r.noteLooseRelation(relation, meaning)
			}
		})
	}
	if name, isProperty := r.text.CutSuffix(meaning, "property"); isProperty {
		r.meanProperty(verb, name, sentence)
		return
	}
	resolve := func() bool {
		sense, found := r.senseNamed(meaning)
		if found {
			sense.Reversed = sense.Reversed != reversed
			verb.Sense = sense
		}
		return found
	}
	if resolve() {
		return
	}
	// The verb must mean something now, for later sentences to be divided at it.
	verb.Sense = model.VerbSense{Relation: r.story.Relation(model.NeverHolding), Reversed: reversed}
	r.eventually(sentence, resolve, func() {
		code := problems.VerbUnknownMeaning
		if r.text.Says(meaning, "relation") {
			code = problems.VerbRelationVague
		} else if r.text.Is(meaning.Last(), "relation") {
			code = problems.VerbRelationUnknown
		}
		r.text.Report(code, sentence.Span, "A verb must mean a relation or a property, but I know of no '%v'.%v",
			meaning, r.lexicon.Guess(meaning))
	})
}

// senseNamed reads a relation, or another verb, which may be passive: "to be worn by".
func (r *Reader) senseNamed(meaning lexer.Span) (model.VerbSense, bool) {
	if relation, found := r.relationNamed(meaning); found {
		return model.VerbSense{Relation: relation}, true
	}
	other, isVerb := r.text.Match(meaning, "verb? to ...")
	if !isVerb {
		return model.VerbSense{}, false
	}
	if verb := r.lexicon.Verb(other[0]); verb != nil {
		return verb.Sense, true
	}
	if preposition, copular := r.text.CutPrefix(other[0], "be"); copular {
		for _, use := range r.lexicon.PrepositionsAt(nil, readings.VerbUse{}, preposition) {
			if use.Words.End == preposition.End {
				return use.Sense.VerbSense, true
			}
		}
	}
	return model.VerbSense{}, false
}

func (r *Reader) meanProperty(verb *model.Verb, name lexer.Span, sentence *sentences.Sentence) {
	// This stands in for the property, which has yet to be created.
	verb.Sense.Property = &model.Property{Declaration: r.declaration(name, sentence), Kind: r.kinds.Value}
	r.eventually(sentence, func() bool {
		property, found := readings.Find[*model.Property](r.lexicon, name)
		if kind := r.lexicon.BaseKind(name); !found && kind != nil && !kind.IsObject() {
			// The verb may come before the sentence that makes a property of the kind.
			property, found = r.world.NewValueProperty(name, kind, sentence), true
		}
		if found && property.EitherOr {
			r.text.Report(problems.RelationWithEitherOrProperty, sentence.Span,
				"A verb can mean only a property that holds a value, and '%v' is an either/or property.", name)
		} else if found {
			verb.Sense.Property = property
		}
		return found
	}, func() {
		r.text.Report(problems.RelationWithBadProperty, sentence.Span, "There is no property called '%v' for this verb to mean.%v",
			name, r.lexicon.Guess(name))
	})
}
