package declarations

import (
	"nib/english"
	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/readings"
	"nib/sentences"
	"nib/typecheck"
	"nib/world"
	"nib/world/equations"
	"nib/world/units"
)

// longestName is the most words in the name of a relation or a table.
const longestName = 32

// reservedResources is how many numbers come before the first figure or sound: the cover art's, and one that Inform skips.
const reservedResources = 2

// A Reader claims the special sentences of one story.
type Reader struct {
	world   *world.World
	story   *model.Story
	text    *lexer.Text
	kinds   *kinds.Table
	lexicon *readings.Lexicon
	checker *typecheck.Checker

	units     *units.Units
	equations *equations.Solver

	verbSentences map[*model.Verb]*sentences.Sentence
	defaults      map[*model.Rulebook]*sentences.Sentence
	tables        []*table
	tablesByName  map[tableName]*table
	columnOrigins map[*model.Column]lexer.Span
	lastResource  int
	tests         map[string]*model.TestScript
}

// New declares the built-in relations and verbs.
func New(w *world.World, notations *units.Units, solver *equations.Solver) *Reader {
	r := &Reader{
		world:         w,
		story:         w.Story,
		text:          w.Text,
		kinds:         w.Kinds,
		lexicon:       w.Lexicon,
		checker:       w.Checker,
		units:         notations,
		equations:     solver,
		verbSentences: map[*model.Verb]*sentences.Sentence{},
		defaults:      map[*model.Rulebook]*sentences.Sentence{},
		tablesByName:  map[tableName]*table{},
		columnOrigins: map[*model.Column]lexer.Span{},
		lastResource:  reservedResources,
		tests:         map[string]*model.TestScript{},
	}
	r.declareBuiltinRelations()
	r.declareBuiltinVerbs()
	if r.story.Allows(features.StorageKinds) {
		r.lexicon.DeclareKindName(r.text.InternAll("pointer value"), r.kinds.PointerValue)
		r.lexicon.DeclareKindName(r.text.InternAll("word value"), r.kinds.StoredValue)
	}
	w.Table = r.findTable
	w.Later(world.Naming, nil, r.openScenes)
	w.Later(world.Naming, nil, r.openTables)
	w.Later(world.Completed, nil, r.shareVariables)
	w.Later(world.Completed, nil, r.stockTables)
	w.Later(world.Completed, nil, r.inferMaximumScore)
	return r
}

// A clause is a sentence divided at its verb.
type clause struct {
	*sentences.Sentence
	subject, object lexer.Span
}

// Claim reports whether a sentence is a special one, and takes charge of it if so.
func (r *Reader) Claim(sentence *sentences.Sentence) bool {
	switch sentence.Sort {
	case sentences.Assertion:
		return r.claimByOpening(sentence) || r.claimByVerb(sentence)
	case sentences.TableSentence:
		r.readTable(sentence)
	case sentences.EquationSentence:
		r.equations.Declare(sentence)
		r.world.Later(world.Completed, sentence, func() { r.equations.Check(sentence) })
	case sentences.Inclusion:
		r.readInclusion(sentence)
	case sentences.Title:
		r.readTitle(sentence)
	default:
		return false
	}
	return true
}

func (r *Reader) claimByOpening(sentence *sentences.Sentence) bool {
	switch r.text.Folded(r.text.StripThe(sentence.Span).Start) {
	case "use":
		return r.claimUse(sentence)
	case "test":
		return r.claimTest(sentence)
	case "release":
		return r.claimRelease(sentence)
	case "index":
		return r.claimMapHints(sentence)
	case "include", "omit":
		return r.claimDebuggingLog(sentence)
	case "verb", "operator":
		return r.claimVerbMeaning(sentence)
	}
	return false
}

func (r *Reader) claimByVerb(sentence *sentences.Sentence) bool {
	span := sentence.Span
	if r.text.Is(span.Start, "understand") {
		return false
	}
	// After another verb, "relates" or "specifies" belongs to a subordinate clause.
	first := true
	for index := range r.text.Outside(span.DropLast(1)) {
		claim := claimerFor(r.text.Folded(index), first)
		if claim == nil || index == span.Start || r.text.UnexpectedlyUpper(index) {
			continue
		}
		if claim(r, clause{sentence, span.Before(index), span.After(index)}) {
			return true
		}
		first = false
	}
	return false
}

func claimerFor(verb string, first bool) func(*Reader, clause) bool {
	switch verb {
	case "is", "are":
		return (*Reader).claimCopular
	case "has", "have":
		return (*Reader).claimPossession
	case "translates":
		return (*Reader).claimTranslation
	case "begins", "begin", "ends", "end":
		return (*Reader).claimSceneEnd
	case "does", "substitutes":
		return func(*Reader, clause) bool { return false }
	case "relates", "relate":
		if first {
			return (*Reader).claimRelation
		}
	case "specifies", "specify":
		if first {
			return (*Reader).claimSpecification
		}
	}
	return nil
}

func (r *Reader) claimCopular(c clause) bool {
	if r.claimRulebook(c) {
		return true
	}
	switch r.text.Folded(r.text.StripArticle(c.object).Start) {
	case "verb":
		return r.claimBareVerb(c)
	case "adjective":
		return r.claimBareAdjective(c)
	case "activity":
		return r.claimActivity(c)
	case "action":
		return r.claimAction(c)
	case "file":
		return r.claimFigureOrSound(c)
	case "called":
		return r.claimExternalFile(c)
	case "episode":
		return r.claimEpisode(c)
	case "accessible", "defined":
		return r.claimInterName(c)
	}
	return false
}

func (r *Reader) claimSpecification(c clause) bool {
	r.world.Later(world.Creating, c.Sentence, func() { r.units.Specify(c.Sentence, c.subject, c.object) })
	return true
}

// declaration names something by words of the source text.
func (r *Reader) declaration(name lexer.Span, sentence *sentences.Sentence) model.Declaration {
	return model.Declaration{Name: r.text.String(name), Words: name, Sentence: sentence}
}

// eventually tries a step in its place among the creations, and if it must, once more when every name exists.
func (r *Reader) eventually(sentence *sentences.Sentence, try func() bool, fail func()) {
	r.world.Later(world.Creating, sentence, func() {
		if try() {
			return
		}
		r.world.Later(world.Naming, sentence, func() {
			if !try() {
				fail()
			}
		})
	})
}

// kindNamed reads a kind, with or without an article.
func (r *Reader) kindNamed(span lexer.Span) *kinds.Kind {
	if kind := r.lexicon.Kind(span, nil); kind != nil || !r.text.Has(span.Start, lexer.Article) {
		return kind
	}
	return r.lexicon.Kind(r.text.StripArticle(span), nil)
}

// objectNamed finds an object by its whole or shortened name.
func (r *Reader) objectNamed(span lexer.Span, sentence *sentences.Sentence) *model.Instance {
	if instance, found := readings.Find[*model.Instance](r.lexicon, span); found && instance.Kind.IsObject() {
		return instance
	}
	return r.lexicon.Object(r.text.StripArticle(span), sentence)
}

// integer reads a whole number, in digits or as a word.
func (r *Reader) integer(span lexer.Span) (int, bool) {
	if span.Len() != 1 {
		return 0, false
	}
	return english.ParseCardinal(r.text.Folded(span.Start))
}

func (r *Reader) isQuoted(span lexer.Span) bool {
	return span.Len() == 1 && r.text.Has(span.Start, lexer.QuotedText)
}

// noteEarlier points a problem at the sentence that it clashes with, if the author wrote one.
func noteEarlier(report lexer.Report, earlier *sentences.Sentence) {
	if earlier != nil && !earlier.InLibrary() {
		report.Note(earlier.Span, "This is the earlier sentence.")
	}
}
