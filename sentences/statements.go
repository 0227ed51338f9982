package sentences

import (
	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/problems"
)

// role is the part that a statement plays in the structure of a body.
type role uint8

const (
	simple          role = iota // a phrase, or "if C, P"
	opener                      // an if, switch, while or repeat with a block
	otherwise                   // "otherwise", with a block
	otherwiseIf                 // "otherwise if C", with a block
	otherwisePhrase             // "otherwise P"
	caseLabel                   // "-- V"
	ending                      // "end if", "end while" or "end repeat"
)

// statement is a clause of a body, before the blocks are nested.
type statement struct {
	words        lexer.Span
	role         role
	block        *Block
	colon, begin bool
	// level is the depth of indentation, from 1; or runOn.
	level int
}

// runOn is the level of a statement that does not begin its line.
const runOn = -1

// fault is a problem with a body. It is held back, because indentation may make sense when measured another way.
type fault struct {
	code    problems.Code
	words   lexer.Span
	message string
	// earlier is the statement that this one clashes with, if any.
	earlier lexer.Span
}

func newFault(code problems.Code, words lexer.Span, message string) *fault {
	return &fault{code: code, words: words, message: message}
}

// MaxNesting is how deep blocks can go.
const MaxNesting = 200

// Body gives the statements of a definition. If they do not nest properly it reports that, once, and gives none.
func (o *Outline) Body(sentence *Sentence) []*Block {
	if !sentence.blocksCut {
		var problem *fault
		sentence.blocks, problem = o.cutBlocks(sentence)
		sentence.blocksCut = true
		if problem != nil {
			sentence.blocks = nil
			report := o.Text.Report(problem.code, problem.words, "%s", problem.message)
			report.Note(sentence.Span, "This is in the definition '%v'.", sentence.Span)
			if !problem.earlier.Empty() {
				report.Note(problem.earlier, "This is the earlier one.")
			}
		}
	}
	return sentence.blocks
}

func (o *Outline) cutBlocks(sentence *Sentence) ([]*Block, *fault) {
	text := o.Text
	statements, problem := o.statements(sentence.Body)
	if problem != nil {
		return nil, problem
	}
	var withColon, withBegin *statement
	for i := range statements {
		switch current := &statements[i]; {
		case current.role == opener && current.begin:
			withBegin = current
		case current.role == opener || current.colon && withBegin == nil:
			withColon = current
		}
	}
	switch {
	case withColon == nil:
		o.noteDeepEndings(statements)
		return o.nestByEndings(statements)
	case withBegin != nil:
		return nil, newFault(problems.BothBlockSyntaxes, withColon.words, "This opens a block with a colon, but the same "+
			"definition also uses 'begin' and 'end'. One definition must keep to one style.")
	}
	if tabs, _ := text.Indentation(sentence.Span.Start); tabs > 0 && sentence.Sort == Imperative {
		return nil, newFault(problems.NonflushRule, sentence.Span, "A definition that shows its blocks by indentation "+
			"must itself start at the left margin.")
	}
	tabbed, spaced := measureTabs(text, statements)
	if measureInnerTabs(text, statements) {
		if blocks, problem := o.nestByIndentation(statements); problem == nil {
			o.noteLayout(statements)
			return blocks, nil
		}
		statements, _ = o.statements(sentence.Body)
		measureTabs(text, statements)
	}
	blocks, problem := o.nestByIndentation(statements)
	if problem == nil || !spaced {
		o.noteLayout(statements)
		return blocks, problem
	}
	statements, _ = o.statements(sentence.Body)
	measureWidths(text, statements)
	blocks, spacedProblem := o.nestByIndentation(statements)
	if spacedProblem != nil && tabbed {
		return nil, problem
	}
	text.Lenient(leniencies.SpacedBlocks, withColon.words)
	return blocks, spacedProblem
}

// statements gives a list that lasts until it is called again.
func (o *Outline) statements(body lexer.Span) ([]statement, *fault) {
	breaker := newBreaker(o.Text, o.era)
	statements := o.spare.statements[:0]
	for start, at := body.Start, body.Start; at <= body.End; at++ {
		for at < body.End && !o.Text.Has(at, lexer.Stop) {
			at++
		}
		ending := breaker.stopAt(at)
		if at < body.End && ending == noStop {
			continue
		}
		if at > start {
			current := statement{words: lexer.Span{Start: start, End: at}, colon: ending == colon}
			if problem := o.classify(&current); problem != nil {
				return nil, problem
			}
			statements = append(statements, current)
		}
		start = at + 1
	}
	o.spare.statements = statements
	return statements, nil
}

func (o *Outline) classify(current *statement) (problem *fault) {
	text := o.Text
	words := current.words
	if opensBlock(text, words) {
		words, current.begin = text.CutSuffix(words, "begin")
	}
	opens := current.colon || current.begin
	switch first := text.Folded(words.Start); {
	case first == "end" && words.Len() == 2 && text.IsAny(words.Last(), "if", "unless", "while", "repeat"):
		current.role = ending
	case first == "--" && words.Len() > 1:
		current.role, current.block = caseLabel, &Block{Form: Case, Span: words}
		if !text.Matches(words, "-- otherwise/else") {
			current.block.Condition = words.Drop(1)
		}
	case first == "otherwise" || first == "else":
		rest, _ := text.CutPrefix(words.Drop(1), ",")
		switch {
		case rest.Empty():
			current.role = otherwise
		case text.IsAny(rest.Start, "if", "unless") && (opens || phraseComma(text, rest) == lexer.NotFound):
			current.role, current.block = otherwiseIf, o.controlBlock(rest)
			current.block.Form, current.block.Condition = If, rest.Drop(1)
		case opens:
			return newFault(problems.MisarrangedOtherwise, words,
				"Only 'otherwise' and 'otherwise if ...' can open a block. Put the rest on a line of its own, beneath.")

		default:
			current.role = otherwisePhrase
			current.block, problem = o.simpleBlock(rest, 0)
		}
	case opens:
		current.role, current.block = opener, o.controlBlock(words)
	default:
		current.block, problem = o.simpleBlock(words, 0)
	}
	return problem
}

func (o *Outline) controlBlock(words lexer.Span) *Block {
	text, block := o.Text, o.spare.blocks.New()
	block.Form, block.Span, block.Condition = If, words, words.Drop(1)
	switch text.Folded(words.Start) {
	case "repeat":
		block.Form, block.Condition = Repeat, lexer.Span{}
	case "while":
		block.Form = While
	case "unless":
		block.Unless = true
	default:
		if value, found := text.CutSuffix(block.Condition, "is"); found {
			block.Form, block.Condition = Switch, value
		}
	}
	return block
}

// simple: ("if" | "unless") condition "," simple | "instead"? phrase "instead"?
func (o *Outline) simpleBlock(words lexer.Span, depth int) (*Block, *fault) {
	text := o.Text
	conditional := text.IsAny(words.Start, "if", "unless")
	loop := text.Is(words.Start, "while") || text.Is(words.Start, "repeat") && text.Matches(words, "repeat with/through ...")
	// A phrase may begin with "while", so a loop that merely lacks its colon is left for the checker to find.
	if !conditional && (!loop || o.Divider(words) == lexer.NotFound) {
		block := o.spare.blocks.New()
		if block.Span, block.Instead = text.CutPrefix(words, "instead"); !block.Instead {
			block.Span, block.Instead = text.CutSuffix(words, "instead")
		}
		return block, nil
	}
	divider := o.Divider(words)
	switch {
	case depth > MaxNesting:
		return nil, tooDeep(words)
	case loop && !o.era.Allows(features.ThenAndRepeatedly):
		return nil, newFault(problems.LoopWithoutBody, words, "This loop has no block of phrases to repeat. "+
			"End it with a colon, and indent the phrases on the lines beneath.")
	case divider == lexer.NotFound:
		return nil, newFault(problems.IfWithoutBody, words, "This tests a condition but does not say what then happens. "+
			"Follow it with a comma and a phrase, or with a colon and an indented block.")
	}
	block := o.controlBlock(words.Before(divider))
	if block.Form == Switch {
		block.Form, block.Condition = If, block.Span.Drop(1)
	}
	consequence, problem := o.simpleBlock(words.After(divider), depth+1)
	block.Body = o.spare.lists.List(consequence)
	return block, problem
}

// Divider finds what parts the condition of a one-line "if" or "while" from its phrase, or gives NotFound.
func (o *Outline) Divider(statement lexer.Span) int32 {
	comma := phraseComma(o.Text, statement)
	if !o.era.Allows(features.ThenAndRepeatedly) {
		return comma
	}
	// A comma after "then" belongs to the phrase, and introduces its options.
	if word := o.Text.Find(statement.DropLast(1), "then", "repeatedly"); word != lexer.NotFound && (comma == lexer.NotFound || word < comma) {
		return word
	}
	return comma
}

// phraseComma finds the comma of "if C, P". Commas before "and", "or" and the option "case insensitively" are in C.
func phraseComma(text *lexer.Text, words lexer.Span) int32 {
	for at := range text.Outside(words.DropLast(1)) {
		if text.Is(at, ",") && !text.IsAny(at+1, "and", "or") && !text.HasPrefix(words.After(at), "case insensitively") {
			return at
		}
	}
	return lexer.NotFound
}

func tooDeep(words lexer.Span) *fault {
	return newFault(problems.BlockNestingTooDeep, words,
		"Blocks are nested too deeply here. Move some of the inner ones into a phrase of their own.")
}
