package sentences

import (
	"nib/features"
	"nib/lexer"
	"nib/slab"
	"nib/source"
)

// Outline is the whole source text, library and extensions included.
type Outline struct {
	Text *lexer.Text
	// Sentences are in reading order, with each extension at the place where it was first included.
	Sentences []*Sentence
	// Root is the heading above all others. Its children are the File headings of the library, the story and the
	// extensions.
	Root *Heading
	// Story is the File heading of the author's own source.
	Story *Heading
	// Extensions are in the order in which they were included, the library first.
	Extensions []*Extension
	// Credited has the same, each after those that it includes.
	Credited []*Extension
	// Requests are the sentences that include them, of which an extension may have several.
	Requests []Request
	// LibraryFiles are those of the library's three parts.
	LibraryFiles []*source.File
	// AltersLibrary is set if some heading stands in place of one of theirs.
	AltersLibrary bool

	era   features.Era
	spare spareBlocks
}

// spareBlocks are what bodies are cut into.
type spareBlocks struct {
	blocks     slab.Of[Block]
	lists      slab.Of[*Block]
	statements []statement
}

// Fork gives an outline with which another goroutine can cut bodies into blocks, using its own fork of the text.
func (o *Outline) Fork(text *lexer.Text) *Outline {
	fork := *o
	fork.Text, fork.spare = text, spareBlocks{}
	return &fork
}

// A Request is an "Include Title by Author" sentence that was obeyed.
type Request struct {
	Words     lexer.Span
	Extension *Extension
}

// Sort says what a sentence is, as far as its punctuation and first word can tell.
type Sort uint8

// The sorts of sentence.
const (
	// Assertion is any sentence with a main verb, including Use, Understand, Test and Release, and a text on its own.
	Assertion Sort = iota
	// Imperative is a rule or a "To" phrase. Span is the preamble and Body is what follows the colon or comma.
	Imperative
	// Definition is "Definition: ...". Span is what follows that colon, and Body is what follows a second colon, if any.
	Definition
	// TableSentence is a table. Span is its title line.
	TableSentence
	// EquationSentence is an equation. Span is its title line.
	EquationSentence
	// Inclusion is "Include (- ... -) ...". Span is all of it, so the code is its second word.
	Inclusion
	// Title is the story's opening line: a quoted title, perhaps followed by "by" and an author.
	Title
)

// Sentence is one sentence, or one whole definition, table or equation.
type Sentence struct {
	Sort Sort
	// blocksCut goes with blocks, and stands here because it then takes no room.
	blocksCut bool
	// Index is the sentence's place in Outline.Sentences.
	Index int
	// Span leaves out the closing punctuation.
	Span lexer.Span
	Body lexer.Span
	// Heading is never nil.
	Heading *Heading
	// Extension is nil in the author's own source.
	Extension *Extension
	Table     *Table
	Equation  *Equation

	blocks []*Block
}

// InLibrary reports whether the sentence is in nib's own Basic Inform, English Language or Standard Rules.
func (s *Sentence) InLibrary() bool {
	return s.Extension != nil && s.Extension.Library
}

// SpeaksForLibrary reports whether the sentence is in the library or stands in place of a part of it,
// and so may declare the kinds, properties and variables that the compiler treats specially.
func (s *Sentence) SpeaksForLibrary() bool {
	for heading := s.Heading; heading != nil; heading = heading.Parent {
		if heading.replacesLibrary {
			return true
		}
	}
	return s.InLibrary()
}

// Level is the rank of a heading.
type Level uint8

// The levels, from the highest down.
const (
	Root Level = iota
	File
	Volume
	Book
	Part
	Chapter
	Section
)

// Heading is a node of the tree of headings.
type Heading struct {
	Level Level
	// Span is the whole line, and Name is the line without its qualifiers. Both are zero for Root and File headings.
	Span, Name lexer.Span
	Parent     *Heading
	Children   []*Heading
	// Index numbers the headings in tree order, from 0 for the root. The headings from Index to LastIndex are this one
	// and all beneath it.
	Index, LastIndex int
	Extension        *Extension
	Unindexed        bool
	NotForRelease    bool
	// Used is set if the sentences under the heading are part of the story.
	Used bool

	conditions      qualifiers
	replacesLibrary bool
	// live is set if its material is in use, and emitted once that has been added to the outline.
	live, emitted bool
	contents      []item
}

// Extension is an included extension, or one of the three parts of the library.
type Extension struct {
	Index         int
	Title, Author string
	// Version is as written, or "".
	Version string
	// Rubric and Credit are the quoted texts that may follow the opening sentence, without their quotation marks.
	Rubric, Credit string
	// Library is set for Basic Inform, English Language and the Standard Rules.
	Library bool
	// Bundled is set for the other extensions that come with nib.
	Bundled bool
	// File is the extension's file, or the first of them for the library.
	File *source.File
	// Opening is the "begins here" sentence, and IncludedAt the sentence that asked for the extension.
	Opening, IncludedAt lexer.Span
	Heading             *Heading
}

// Table is a table cut into cells.
type Table struct {
	// Number is the "2.1" of "Table 2.1 - Prices", and Name the "Prices" of that or of "Table of Prices". Either may be
	// empty.
	Number, Name lexer.Span
	Relationship TableRelationship
	// Columns are the cells of the first row, each with its bracketed kind if it has one.
	Columns []lexer.Span
	// Rows may be shorter or longer than Columns. A blank cell is the word "--".
	Rows [][]lexer.Span
	// BlankRows is the N of a last line "with N blank rows", and BlankRowsForEach the K of "with blank rows for each K".
	BlankRows, BlankRowsForEach lexer.Span
}

// TableRelationship says how a table stands to an earlier one of the same name.
type TableRelationship uint8

// The relationships.
const (
	NewTable TableRelationship = iota
	Continued
	Amended
	Replaced
)

// Equation is a displayed equation.
type Equation struct {
	// Number and Name are as for a table.
	Number, Name lexer.Span
	// Formula is the equation itself, and Where is what follows the word "where".
	Formula, Where lexer.Span
}

// Form says what a Block is.
type Form uint8

// The forms of block.
const (
	// Phrase is a single phrase, such as "say ...", "now ..." or "let ...". A lone "instead" has an empty Span.
	Phrase Form = iota
	// If has a Condition, a Body and perhaps an Else. "Otherwise if" is an Else that holds one If.
	If
	// Switch is "if V is:". Condition is V, and Body holds only Case blocks.
	Switch
	// Case is "-- V:". Condition is V, or is empty for "-- otherwise".
	Case
	// While has a Condition and a Body.
	While
	// Repeat has a Body. Its Span, which starts with "repeat", is the invocation of a loop phrase.
	Repeat
)

// Block is a statement in a body.
type Block struct {
	Form Form
	// Span is the phrase without any "instead", or the head of a control structure without its colon, comma or "begin".
	Span      lexer.Span
	Condition lexer.Span
	// Unless is set when an If was written with "unless".
	Unless bool
	// Instead is set when a Phrase starts or ends with "instead": the rule then stops with failure.
	Instead    bool
	Body, Else []*Block
}
