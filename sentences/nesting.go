package sentences

import (
	"cmp"
	"fmt"
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/problems"
)

// measureTabs sets each statement's level from its tabs. It reports whether every line has some, and whether any line
// is indented with spaces.
func measureTabs(text *lexer.Text, statements []statement) (tabbed, spaced bool) {
	tabbed = true
	for i := range statements {
		current := &statements[i]
		current.level = runOn
		if text.Gap(current.words.Start) >= lexer.LineGap {
			tabs, spaces := text.Indentation(current.words.Start)
			current.level = tabs
			tabbed, spaced = tabbed && tabs > 0, spaced || spaces > 0
		}
	}
	return tabbed, spaced
}

// measureInnerTabs follows Inform with a phrase that has a tab just before it but is not the first thing on its line,
// as after a comment: that phrase is one step in, wherever it stands. It reports whether there is any.
func measureInnerTabs(text *lexer.Text, statements []statement) (found bool) {
	for i := 1; i < len(statements); i++ {
		place := text.Range(statements[i].words)
		if place.File == nil {
			continue
		}
		before := place.File.Content[:place.Start]
		written := strings.TrimRight(before, " \t")
		if strings.Contains(before[len(written):], "\t") && !strings.HasSuffix(written, "\n") {
			statements[i].level, found = 1, true
		}
	}
	return found
}

// tabWidth is the number of spaces that a tab is taken for, where the two are mixed.
const tabWidth = 4

// measureWidths sets levels for a body that is indented with spaces, however many make a step.
func measureWidths(text *lexer.Text, statements []statement) {
	var widths []int
	for i := range statements {
		current := &statements[i]
		if text.Gap(current.words.Start) < lexer.LineGap {
			current.level = runOn
			if i == 0 && current.role == opener {
				widths = append(widths, 0)
			}
			continue
		}
		tabs, spaces := text.Indentation(current.words.Start)
		width := tabs*tabWidth + spaces
		for len(widths) > 0 && widths[len(widths)-1] > width {
			widths = widths[:len(widths)-1]
		}
		if width > 0 && (len(widths) == 0 || widths[len(widths)-1] < width) {
			widths = append(widths, width)
		}
		current.level = len(widths)
	}
}

// alignCases puts the cases of each "if ... is:" one step in, and their phrases two. Inform also accepts cases that
// are level with the "if", and phrases that are level with their case.
func alignCases(statements []statement) {
	for index, opening := range statements {
		if opening.role != opener || opening.block.Form != Switch || opening.level == runOn {
			continue
		}
		isCase := func(next statement) bool {
			return next.role == caseLabel && (next.level == opening.level || next.level == opening.level+1)
		}
		for rest := statements[index+1:]; len(rest) > 0 && isCase(rest[0]); {
			rest[0].level = opening.level + 1
			length := 1
			for length < len(rest) && !isCase(rest[length]) && (rest[length].level > opening.level || rest[length].level == runOn) {
				length++
			}
			indentTo(rest[1:length], opening.level+2)
			rest = rest[length:]
		}
	}
}

// indentTo moves in the statements that fall short of a level. Inform expects the block of such a statement to be
// where it would have been anyway; if the block falls short too, then everything moves.
func indentTo(statements []statement, level int) {
	together := false
	for index := 1; index < len(statements); index++ {
		above := statements[index-1]
		together = together || above.colon && above.level == level-1 && statements[index].level == level
	}
	for index := range statements {
		if current := &statements[index]; current.level != runOn && (together || current.level < level) {
			current.level++
		}
	}
}

// nester builds a tree of blocks from a list of statements.
type nester struct {
	*Outline
	statements []statement
	next       int
	// chainEnd is, for each If at the head of a chain, the last "otherwise if" added to it.
	chainEnd map[*Block]*Block
	// latestOtherwise is the words of the last clause added to each such If.
	latestOtherwise map[*Block]lexer.Span
	// oneLine marks the Ifs that were written with a comma.
	oneLine map[*Block]bool
}

func (o *Outline) newNester(statements []statement) *nester {
	return &nester{Outline: o, statements: statements, chainEnd: map[*Block]*Block{}, oneLine: map[*Block]bool{},
		latestOtherwise: map[*Block]lexer.Span{}}
}

func (n *nester) peek() *statement {
	if n.next == len(n.statements) {
		return nil
	}
	return &n.statements[n.next]
}

func (o *Outline) nestByIndentation(statements []statement) ([]*Block, *fault) {
	alignCases(statements)
	n := o.newNester(statements)
	blocks, problem := n.indented(1, nil)
	if problem == nil && n.peek() != nil {
		return nil, misaligned(n.peek())
	}
	return blocks, problem
}

func misaligned(current *statement) *fault {
	return newFault(problems.MisalignedIndentation, current.words, "The indentation of this line does not fit the lines "+
		"above it. Phrases start one step in from the margin, and go one step further after each colon.")
}

// indented reads the statements at one level, which belong to owner.
func (n *nester) indented(level int, owner *statement) ([]*Block, *fault) {
	return n.appendIndented(nil, level, owner)
}

func (n *nester) appendIndented(blocks []*Block, level int, owner *statement) ([]*Block, *fault) {
	if level > MaxNesting {
		return nil, tooDeep(owner.words)
	}
	inSwitch := owner != nil && owner.role == opener && owner.block.Form == Switch
	for current := n.peek(); current != nil; current = n.peek() {
		if current.level == runOn && (current.role == otherwise || current.role == otherwiseIf) && owner != nil ||
			current.level == runOn && current.role == caseLabel && !inSwitch && owner != nil ||
			current.level != runOn && current.level < level {
			break
		}
		problem := checkPlace(current, level, inSwitch)
		if problem != nil {
			return nil, problem
		}
		if last := len(blocks) - 1; inSwitch && last >= 0 && blocks[last].Condition.Empty() {
			return nil, newFault(problems.DefaultCaseNotLast, current.words,
				"This case comes after '-- otherwise', which has already covered every remaining value.")
		}
		n.next++
		switch current.role {
		case simple:
			blocks = n.spare.lists.Append(blocks, current.block)
			if current.block.Form == If {
				n.oneLine[current.block] = true
				problem = n.continueBranch(&current.block.Body, level+1, current)
			}
		case opener, caseLabel:
			blocks = n.spare.lists.Append(blocks, current.block)
			current.block.Body, problem = n.indented(level+1, current)
		default:
			problem = n.indentedOtherwise(blocks, current, level, owner)
		}
		if problem != nil {
			return nil, problem
		}
	}
	if len(blocks) == 0 && owner != nil && owner.role != caseLabel && !n.era.Allows(features.EmptyBlock) {
		if following := n.peek(); following != nil && following.level == 0 {
			return nil, misaligned(following)
		}
		return nil, newFault(problems.EmptyIndentedBlock, owner.words, "Nothing is indented beneath this line. "+
			"The phrases that it controls must be one step further in than it is.")
	}
	return blocks, nil
}

// continueBranch adds the lines indented beneath "if C, P" or "otherwise P" to the branch that P begins. In a definition
// that has colons, Inform reads such a line as if it had one too.
func (n *nester) continueBranch(branch *[]*Block, level int, owner *statement) (problem *fault) {
	if first := (*branch)[0]; first.Form == If {
		problem = n.continueBranch(&first.Body, level+1, owner)
	}
	if next := n.peek(); problem == nil && next != nil && next.level == level {
		*branch, problem = n.appendIndented(*branch, level, owner)
	}
	return problem
}

func checkPlace(current *statement, level int, inSwitch bool) *fault {
	switch {
	case current.role == caseLabel && !inSwitch:
		return newFault(problems.MisalignedCase, current.words,
			"A case like this must be one step further in than a line of the form 'if ... is:'.")
	case current.level > level:
		return misaligned(current)
	case current.role == caseLabel && !current.colon:
		return newFault(problems.BadOldSyntax, current.words, "A case needs a colon after its value.")
	case current.role != caseLabel && inSwitch:
		return newFault(problems.NonCaseInIf, current.words,
			"Only cases, such as '-- 1:' and '-- otherwise:', can come directly beneath 'if ... is:'.")
	case current.role == ending:
		return newFault(problems.BothBlockSyntaxes, current.words,
			"This definition shows its blocks by colons and indentation, so they need no 'end'.")
	}
	return nil
}

func (n *nester) indentedOtherwise(blocks []*Block, current *statement, level int, owner *statement) *fault {
	if len(blocks) == 0 || blocks[len(blocks)-1].Form != If {
		if owner != nil && current.role != otherwisePhrase {
			return newFault(problems.MisalignedOtherwise, current.words,
				"This 'otherwise' must line up with the 'if' that it belongs to.")
		}
		return withoutIf(current)
	}
	head := blocks[len(blocks)-1]
	if current.role == otherwiseIf {
		delete(n.oneLine, head)
	}
	body, problem := n.attach(head, current)
	switch {
	case problem != nil:
		problem.code = indentedCode(problem.code)
	case current.role == otherwisePhrase:
		problem = n.continueBranch(body, level+1, current)
	default:
		*body, problem = n.indented(level+1, current)
	}
	return problem
}

// indentedCode gives the one code that covers both ways of following a final "otherwise" in an indented body.
func indentedCode(code string) string {
	if code == problems.DoubleOtherwise || code == problems.OtherwiseIfAfterOtherwise {
		return problems.MisarrangedOtherwise
	}
	return code
}

func withoutIf(current *statement) *fault {
	return newFault(problems.OtherwiseWithoutIf, current.words, "This 'otherwise' has no 'if' just before it to belong to.")
}

// attach adds an "otherwise" of any form to a chain of Ifs, and gives the list that the following phrases go in.
func (n *nester) attach(head *Block, current *statement) (*[]*Block, *fault) {
	last := head
	if end := n.chainEnd[head]; end != nil {
		last = end
	}
	chained := current.block != nil && current.block.Form == If
	switch {
	case last.Else != nil && chained:
		problem := newFault(problems.OtherwiseIfAfterOtherwise, current.words,
			"This comes after a plain 'otherwise', which has already covered every remaining case.")
		problem.earlier = n.latestOtherwise[head]
		return nil, problem
	case last.Else != nil:
		return nil, newFault(problems.DoubleOtherwise, current.words, "This 'if' already has an 'otherwise'.")
	case chained && n.oneLine[head] && !n.era.Allows(features.OtherwiseIfAfterOneLine):
		return nil, newFault(problems.OtherwiseIfMisplaced, current.words, "'Otherwise if' cannot follow the one-line form "+
			"'if ..., ...'. Give each 'if' a colon and an indented block.")
	}
	n.latestOtherwise[head] = current.words
	if current.block == nil {
		last.Else = []*Block{}
		return &last.Else, nil
	}
	last.Else = []*Block{current.block}
	if !chained {
		return &last.Else, nil
	}
	n.chainEnd[head] = current.block
	return &current.block.Body, nil
}

func (o *Outline) nestByEndings(statements []statement) ([]*Block, *fault) {
	var blocks []*Block
	problem := o.newNester(statements).untilEnding(&blocks, nil, 0)
	return blocks, problem
}

// untilEnding reads statements into body, up to the "end" that closes owner.
func (n *nester) untilEnding(body *[]*Block, owner *Block, depth int) *fault {
	if depth > MaxNesting {
		return tooDeep(owner.Span)
	}
	for current := n.peek(); current != nil; current = n.peek() {
		n.next++
		var problem *fault
		switch {
		case current.role == ending:
			return n.checkEnding(current, owner)
		case current.role == caseLabel || current.role == opener && current.block.Form == Switch:
			return newFault(problems.NotInOldSyntax, current.words, "'If ... is:' and its cases can be written only with "+
				"colons and indentation, not with 'begin' and 'end'.")
		case current.role == simple:
			n.oneLine[current.block] = current.block.Form == If
			*body = append(*body, current.block)
		case current.role == opener:
			*body = append(*body, current.block)
			problem = n.untilEnding(&current.block.Body, current.block, depth+1)
		case n.followsOneLineIf(*body) && current.role == otherwisePhrase && (*body)[len(*body)-1].Body[0].Form == If &&
			!n.era.Allows(features.OtherwiseIfAfterOneLine):
			head := (*body)[len(*body)-1]
			n.Text.Warn(problems.OtherwiseAfterOneLine, current.words, "After two 'if's on one line, this phrase is carried out "+
				"whenever the first condition holds. Give each 'if' a block of its own.")
			head.Body = append(head.Body, current.block)
			delete(n.oneLine, head)
		case n.followsOneLineIf(*body) && (current.role == otherwisePhrase || owner == nil && current.role == otherwiseIf):
			_, problem = n.attach(n.innermost((*body)[len(*body)-1]), current)
		case n.followsOneLineIf(*body) && current.role == otherwise && !n.era.Allows(features.OtherwiseOfBlock):
			n.Text.Warn(problems.OtherwiseAfterOneLine, current.words, "This 'otherwise' belongs to the one-line 'if' just before it, "+
				"and so has no effect on the phrases that follow. Give that 'if' a 'begin' and an 'end if'.")
			_, problem = n.attach((*body)[len(*body)-1], current)
		case owner == nil:
			return withoutIf(current)
		case owner.Form != If:
			return newFault(problems.OtherwiseInNonIf, current.words, "This 'otherwise' is directly inside a loop, not an 'if'.")
		default:
			body, problem = n.attach(owner, current)
		}
		if problem != nil {
			return problem
		}
	}
	if owner != nil {
		return newFault(problems.BeginWithoutEnd, owner.Span,
			fmt.Sprintf("This block begins, but the definition finishes before its 'end %s'.", endingWord(owner)))
	}
	return nil
}

// innermost finds the "if B" of "if A, if B, P", which is what an "otherwise" belongs to unless it has one already.
func (n *nester) innermost(head *Block) *Block {
	if inner := head.Body[0]; inner.Form == If && n.chainEnd[head] == nil {
		if inner = n.innermost(inner); inner.Else == nil {
			return inner
		}
	}
	return head
}

func (n *nester) followsOneLineIf(blocks []*Block) bool {
	if len(blocks) == 0 {
		return false
	}
	head := blocks[len(blocks)-1]
	return n.oneLine[head] && cmp.Or(n.chainEnd[head], head).Else == nil
}

func (n *nester) checkEnding(current *statement, owner *Block) *fault {
	if owner == nil {
		return newFault(problems.EndWithoutBegin, current.words, "This ends a block that was never begun.")
	}
	word := current.words.Last()
	if n.Text.Is(word, endingWord(owner)) || owner.Form == If && n.Text.Is(word, "unless") {
		return nil
	}
	return newFault(problems.WrongEnd, current.words,
		fmt.Sprintf("The block that is open here needs 'end %s'.", endingWord(owner)))
}

func endingWord(block *Block) string {
	switch block.Form {
	case While:
		return "while"
	case Repeat:
		return "repeat"
	}
	return "if"
}
