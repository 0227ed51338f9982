package readings

import (
	"iter"
	"slices"
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/slab"
)

// Lexicon indexes everything that has been declared so far.
type Lexicon struct {
	// FullNamesOnly stops objects from answering to some of their words.
	FullNamesOnly bool

	story *model.Story
	text  *lexer.Text

	// firsts is indexed by the first word of a name.
	firsts   []*node
	slabs    [][]node
	entities slab.Of[model.Entity]
	forms    slab.Of[verbForm]
	rarities slab.Of[rareMeanings]
	spare    spares

	nouns nounNode
	// inNouns is indexed by word, and says which are in the name of some object.
	inNouns  []bool
	wordings *wordings

	// borrowed has the authors' names that are made of the library's words, and shielded is set once they are hidden from it.
	borrowed []*node
	shielded bool
	// watch is set only while the library is precompiled.
	watch *Watch
}

// spares are what each fork of a lexicon makes its results from.
type spares struct {
	spans slab.Of[lexer.Span]
	uses  slab.Of[Use]
	found []Use
}

// node is what one sequence of words means.
type node struct {
	next     branches[node]
	entities []model.Entity
	// rareMeanings is shared, and so must not be changed, until own is called.
	*rareMeanings
	// word is the last of the name, and parent has the others.
	parent *node
	word   lexer.Word
	// beginsVerb is set if this is the first word of some verb or preposition.
	beginsVerb bool
}

// rareMeanings are those that few names have.
type rareMeanings struct {
	kind         *kinds.Kind
	forms        []verbForm
	prepositions []preposition
	character    rune
	// twin is what the words mean in nib's own source text, if they have been ceded to the authors, or in the library,
	// if it has been shielded from them.
	twin *node
}

var noRareMeanings rareMeanings

// own gives a node's rare meanings, for them to be added to.
func (l *Lexicon) own(named *node) *rareMeanings {
	if named.rareMeanings == &noRareMeanings {
		named.rareMeanings = l.rarities.New()
	}
	return named.rareMeanings
}

// NewLexicon returns a lexicon of the built-in kinds.
func NewLexicon(story *model.Story) *Lexicon {

	l := &Lexicon{story: story, text: story.Text, wordings: &wordings{}}
	markKindBuilders(l.text)
	table := story.Kinds
	for _, kind := range table.Builtin {
		l.DeclareKind(kind)
		for _, name := range table.OtherNames(kind) {
			l.DeclareKindName(l.text.InternAll(name), kind)
			l.DeclareKindName(l.text.InternAll(name+"s"), kind)
		}
	}
	return l
}

// Fork gives a lexicon for a goroutine that has its own fork of the text. It must declare nothing.
func (l *Lexicon) Fork(story *model.Story) *Lexicon {
	fork := *l
	fork.story, fork.text, fork.spare = story, story.Text, spares{}
	return &fork
}

// Cede lets the authors give some names a meaning of their own, while the library keeps the one that it gives them.
func (l *Lexicon) Cede(names []string) {
	for _, name := range names {
		named := l.extend(l.text.InternAll(name))
		l.own(named).twin = &node{rareMeanings: &rareMeanings{kind: named.kind}}
		named.kind = nil
	}
}

// readAt gives the meanings that a name has in the file that holds a span.
func (l *Lexicon) readAt(named *node, span lexer.Span) *node {
	if named == nil || named.twin == nil {
		return named
	}
	return l.eitherTwin(named, span)
}

func (l *Lexicon) eitherTwin(named *node, span lexer.Span) *node {
	if l.shielded && l.text.IsPreloaded(span) || !l.shielded && l.IsBuiltIn(span) {
		return named.twin
	}
	return named
}

// IsBuiltIn reports whether some words were written in the library or a bundled extension, or else by the compiler.
func (l *Lexicon) IsBuiltIn(span lexer.Span) bool {
	file := l.text.Range(span).File
	return file == nil || file.IsBuiltIn()
}

// DeclareKind makes a kind known by its Name and its Plural.
func (l *Lexicon) DeclareKind(kind *kinds.Kind) {
	l.DeclareKindName(l.wordsOf(kind.Words, kind.Name), kind)
	l.DeclareKindName(l.wordsOf(lexer.Span{}, kind.Plural), kind)
	// Dictionaries disagree about "-os" and "-oes", so either will do.
	if strings.HasSuffix(kind.Name, "o") {
		l.DeclareKindName(l.wordsOf(lexer.Span{}, kind.Name+"s"), kind)
	}
}

// DeclareKindName gives a kind another name, such as a second plural.
func (l *Lexicon) DeclareKindName(words []lexer.Word, kind *kinds.Kind) {
	if len(words) == 0 {
		return
	}
	if named := l.readAt(l.extend(words), kind.Words); named.kind == nil {
		l.own(named).kind = kind
	}
}

// Declare makes an entity known by its Words, or by its Name if it has no Words.
// Names are given bare: "relation", "rules", "action", "activity", "outcome"
// and "option" are understood after them. An instance must already have a kind
// that says whether it is an object. A verb brings all its forms, and a phrase
// its wording and its ConstantName.
func (l *Lexicon) Declare(entity model.Entity) {
	switch declared := entity.(type) {
	case *model.Verb:
		l.declareVerb(declared)
	case *model.Phrase:
		l.declarePhrase(declared)
	default:
		l.DeclareAs(l.wordsOf(entity.Declared().Words, entity.Declared().Name), entity)
	}
}

// DeclareAs makes an entity known by the given words, such as "table 2".
func (l *Lexicon) DeclareAs(words []lexer.Word, entity model.Entity) {
	if len(words) > 1 && l.text.WordFlags(words[0])&lexer.Definite != 0 {
		words = words[1:]
	}
	if len(words) == 0 {
		return
	}
	named := l.extend(words)
	l.noteMeaning(named, entity)
	named = l.readAt(named, entity.Declared().Words)
	instance, isInstance := entity.(*model.Instance)
	if !isInstance && slices.Contains(named.entities, entity) {
		return
	}
	named.entities = l.entities.Append(named.entities, entity)
	if isInstance && instance.Kind.IsObject() {
		l.declareNoun(words, instance)
	}
}

// DeclareCharacter gives a name to a Unicode character.
func (l *Lexicon) DeclareCharacter(name lexer.Span, character rune) {
	l.own(l.extend(l.text.Words(name))).character = character
}

// Character finds a Unicode character by its name.
func (l *Lexicon) Character(name lexer.Span) (rune, bool) {
	if named := l.lookup(name); named != nil && named.character != 0 {
		return named.character, true
	}
	return l.officialCharacter(l.text.FoldedString(name))
}

// Entities returns everything whose exact name is the span, oldest first. The
// caller strips any article, and must not change the result.
func (l *Lexicon) Entities(span lexer.Span) []model.Entity {
	if named := l.lookup(span); named != nil && len(named.entities) > 0 {
		return named.entities
	}
	return nil
}

// Find returns the oldest entity of type E whose exact name is the span, with or without an article.
func Find[E model.Entity](l *Lexicon, span lexer.Span) (E, bool) {
	if entity, found := First[E](l.Entities(span)); found {
		return entity, true
	}
	if bare := l.text.StripArticle(span); bare != span {
		return First[E](l.Entities(bare))
	}
	var none E
	return none, false
}

// First returns the first entity of type E.
func First[E model.Entity](entities []model.Entity) (E, bool) {
	for _, entity := range entities {
		if found, ok := entity.(E); ok {
			return found, true
		}
	}
	var none E
	return none, false
}

// Prefixes visits each name that the span starts with, shortest first, giving
// the index of the word after the name and what has that name.
func (l *Lexicon) Prefixes(span lexer.Span) iter.Seq2[int32, []model.Entity] {
	return func(yield func(int32, []model.Entity) bool) {
		var named *node
		for index := span.Start; index < span.End; index++ {
			if named = l.step(named, l.text.Word(index)); named == nil {
				return
			}
			if entities := l.readAt(named, span).entities; len(entities) > 0 && !yield(index+1, entities) {
				return
			}
		}
	}
}

func (l *Lexicon) wordsOf(span lexer.Span, name string) []lexer.Word {
	switch {
	case !span.Empty():
		return l.text.Words(span)
	case strings.ContainsAny(name, `.,:;?!(){}"`):
		return l.text.Words(l.text.LexString(name, lexer.Span{}))
	}
	return l.text.InternAll(name)
}

// step follows one word from a node, or from the root if the node is nil.
func (l *Lexicon) step(from *node, word lexer.Word) *node {
	switch {
	case from == nil && int(word) < len(l.firsts):
		return l.firsts[word]
	case from == nil:
		return nil
	}
	return from.next.get(word)
}

func (l *Lexicon) lookup(span lexer.Span) *node {
	words := l.text.Words(span)
	if len(words) == 0 || int(words[0]) >= len(l.firsts) {
		return nil
	}
	named := l.firsts[words[0]]
	for index := 1; index < len(words) && named != nil; index++ {
		named = named.next.get(words[index])
	}
	return l.readAt(named, span)
}

func (l *Lexicon) newNode(parent *node, word lexer.Word) *node {
	const slab = 227 // These fill 16 KB.
	if len(l.slabs) == 0 || len(l.slabs[len(l.slabs)-1]) == slab {
		l.slabs = append(l.slabs, make([]node, 0, slab))
	}
	last := &l.slabs[len(l.slabs)-1]
	*last = (*last)[:len(*last)+1]
	made := &(*last)[len(*last)-1]
	made.parent, made.word, made.rareMeanings = parent, word, &noRareMeanings
	return made
}

func (l *Lexicon) extend(words []lexer.Word) *node {
	if int(words[0]) >= len(l.firsts) {
		const wordsToCome = 512
		l.firsts = append(l.firsts, make([]*node, l.text.VocabularySize()+wordsToCome-len(l.firsts))...)
	}
	named := l.firsts[words[0]]
	if named == nil {
		named = l.newNode(nil, words[0])
		l.firsts[words[0]] = named
	}
	for _, word := range words[1:] {
		next := named.next.get(word)
		if next == nil {
			next = l.newNode(named, word)
			named.next.add(word, next)
		}
		named = next
	}
	return named
}
