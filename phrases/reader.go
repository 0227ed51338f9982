package phrases

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/readings"
	"nib/sentences"
	"nib/slab"
	"nib/typecheck"
	"nib/typecheck/actionpatterns"
	"nib/world"
)

// Reader claims the sentences that define phrases, adjectives and rules, or that place rules in rulebooks.
type Reader struct {
	world    *world.World
	story    *model.Story
	text     *lexer.Text
	kinds    *kinds.Table
	lexicon  *readings.Lexicon
	checker  *typecheck.Checker
	patterns *actionpatterns.Reader

	// described is the tokens that ask for more than a kind. They wait until objects have their final kinds.
	described []describedToken
	// particular is the meanings defined for one instance, which wait likewise.
	particular []*model.Meaning

	definitions []*ruleDefinition
	// latest is the definition in force for each rule: a story may redefine an extension's.
	latest   model.ByIndex[*model.Rule, *ruleDefinition]
	listings []listing
	ranks    model.ByIndex[*model.Rule, *rank]
	shelves  map[*model.Rulebook]*shelf
	standIns map[*model.Rulebook]*model.Rule
	visible  map[*model.Rulebook][]*model.VariableSet
	// skipped is a sentence whose problem has been reported with the one before.
	skipped *sentences.Sentence
	// outerRegions is the regions that hold others.
	outerRegions map[*model.Instance]bool

	spare spares
}

// spares are what definitions are made from.
type spares struct {
	phrases       slab.Of[model.Phrase]
	parts         slab.Of[model.PhrasePart]
	tokens        slab.Of[model.Token]
	tokenLists    slab.Of[*model.Token]
	rules         slab.Of[model.Rule]
	scopes        slab.Of[model.Scope]
	definitions   slab.Of[ruleDefinition]
	responses     slab.Of[model.Response]
	responseLists slab.Of[*model.Response]
	ranks         slab.Of[rank]
	names         slab.Strings
}

// NewReader makes a reader to pass to the world's Build. Call ReadRules once that has returned.
func NewReader(w *world.World, patterns *actionpatterns.Reader) *Reader {
	r := &Reader{
		world:    w,
		story:    w.Story,
		text:     w.Text,
		kinds:    w.Kinds,
		lexicon:  w.Lexicon,
		checker:  w.Checker,
		patterns: patterns,
		shelves:  map[*model.Rulebook]*shelf{},
		standIns: map[*model.Rulebook]*model.Rule{},
		visible:  map[*model.Rulebook][]*model.VariableSet{},
	}
	w.Later(world.Asserting, nil, r.foreseeRuleKinds)
	w.Later(world.Completed, nil, r.completePhrases)
	return r
}

// Claim takes a sentence if it is one of this package's.
func (r *Reader) Claim(sentence *sentences.Sentence) bool {
	switch {
	case sentence == r.skipped:
	case sentence.Sort == sentences.Imperative && sentence.Body.Empty():
		r.reportEmptyBody(sentence)
	case sentence.Sort == sentences.Definition:
		r.claimAdjective(sentence)
	case sentence.Sort == sentences.Imperative && r.text.Is(sentence.Span.Start, "to"):
		r.world.Later(world.Naming, sentence, func() { r.readPhrase(sentence) })
	case sentence.Sort == sentences.Imperative:
		r.claimRule(sentence)
	case sentence.Sort == sentences.Assertion:
		// Each of these has the word "rule" or the like.
		return r.text.SpanFlags(sentence.Span)&lexer.BuildsKind != 0 && (r.claimInterRule(sentence) || r.claimListing(sentence))
	default:
		return false
	}
	return true
}

func (r *Reader) completePhrases() {
	for _, meaning := range r.particular {
		meaning.Domain = meaning.Only.Kind
	}
	for _, token := range r.described {
		r.readDescribedToken(token)
	}
	r.rankPhrases()
	for _, phrase := range r.story.Phrases {
		r.nameOpenKinds(phrase)
	}
}

// ReadRules reads the preambles of the rules, and puts each rulebook in order.
func (r *Reader) ReadRules() {
	for _, definition := range r.definitions {
		if r.latest.Get(definition.rule) == definition {
			r.text.Focus = definition.sentence.Span
			r.readPreamble(definition)
		}
	}
	for _, definition := range r.definitions {
		r.shelve(definition)
	}
	for _, listing := range r.listings {
		r.text.Focus = listing.sentence.Span
		r.obey(listing)
	}
	for rulebook, shelf := range r.shelves {
		rulebook.Rules = shelf.rules()
	}
	r.checkTimedEvents()
}
