package migrate

import (
	"slices"
	"strings"

	"nib/dialects"
	"nib/features"
	"nib/lexer"
	"nib/sentences"
)

// indentation returns the offsets of the white space before a word, if the word begins its line.
func (m *migration) indentation(index int32) (start, end int, first bool) {
	end = m.text.Range(lexer.One(index)).Start
	start = strings.LastIndexByte(m.file.Content[:end], '\n') + 1
	return start, end, strings.TrimSpace(m.file.Content[start:end]) == ""
}

// layOut gives one-line loops their blocks, and indents each line with tabs to suit the block that it was read as in.
func (m *migration) layOut(sentence *sentences.Sentence) {
	statements := m.Statements(sentence.Body)
	indented := slices.ContainsFunc(statements, func(statement lexer.Span) bool { return m.text.Is(statement.End, ":") })
	depths := m.depths(sentence, statements)
	for index, statement := range statements {
		if start, end, first := m.indentation(statement.Start); first && indented && depths[index] > 0 &&
			(index > 0 || start < end) {
			m.edit(start, end, strings.Repeat("\t", depths[index]))
		}
		divider := m.Outline.Divider(statement)
		isLoop := m.text.Is(statement.Start, "while") || m.text.Matches(statement, "repeat with/through ...")
		// Today a bare "otherwise" would belong to this "if", and not to the block that it is in.
		endsBranch := !indented && m.era.Allows(features.OtherwiseOfBlock) && m.text.IsAny(statement.Start, "if", "unless") &&
			index+1 < len(statements) && statements[index+1].Len() == 1 && m.opensOtherwise(statements[index+1].Start)
		if !isLoop && !endsBranch || divider == lexer.NotFound || m.text.Is(statement.End, ":") || m.text.Is(statement.Last(), "begin") {
			continue
		}
		from, to := m.text.Range(lexer.One(divider-1)).End, m.text.Range(lexer.One(divider+1)).Start
		if indented {
			m.edit(from, to, ":\n"+strings.Repeat("\t", depths[index]+1))
			continue
		}
		m.edits = slices.DeleteFunc(m.edits, func(edit dialects.Edit) bool { return from <= edit.Where.Start && edit.Where.End <= to })
		m.edit(from, to, " begin; ")
		end := m.text.Range(statement).End
		m.edit(end, end, "; end "+m.text.Folded(statement.Start))
	}
}

// depths gives the tabs that each statement needs. They are zero if the body could not be read.
func (m *migration) depths(sentence *sentences.Sentence, statements []lexer.Span) []int {
	type placed struct {
		start int32
		depth int
	}
	var blocks []placed
	var visit func(list []*sentences.Block, depth int)
	visit = func(list []*sentences.Block, depth int) {
		for _, block := range list {
			blocks = append(blocks, placed{block.Span.Start, depth})
			inner := depth + 1
			if block.Form == sentences.If && m.opensOtherwise(block.Span.Start, block.Span.Start-1) {
				inner = depth // "otherwise if" is an "if" within an "otherwise", on one line
			}
			visit(block.Body, inner)
			visit(block.Else, inner)
		}
	}
	visit(m.Outline.Body(sentence), 1)
	depths := make([]int, len(statements))
	for index, statement := range statements {
		next := slices.IndexFunc(blocks, func(block placed) bool { return block.start >= statement.Start })
		if next < 0 || m.text.Is(statement.Start, "end") && statement.Len() == 2 && m.text.IsAny(statement.Last(), "if", "unless", "while", "repeat") {
			continue
		}
		if depths[index] = blocks[next].depth; m.opensOtherwise(statement.Start) {
			depths[index]--
		}
	}
	return depths
}

func (m *migration) opensOtherwise(words ...int32) bool {
	return slices.ContainsFunc(words, func(index int32) bool { return m.text.IsAny(index, "otherwise", "else") })
}

// closeSentence adds the full stop that a text ending in a substitution used not to need.
func (m *migration) closeSentence(sentence *sentences.Sentence) {
	last := sentence.Span.Union(sentence.Body).Last()
	if sentence.Table == nil && strings.HasSuffix(m.text.Raw(last), `]"`) && m.text.Gap(last+1) == lexer.LineGap && m.text.Capitalised(last+1) {
		end := m.text.Range(lexer.One(last)).End
		m.edit(end, end, ".")
	}
}

// renameHeadings follows "in place of" to the library's present headings.
func (m *migration) renameHeadings() {
	var library *sentences.Heading
	for _, extension := range m.Outline.Extensions {
		if extension.Library {
			library = extension.Heading
		}
	}
	var visit func(*sentences.Heading)
	visit = func(heading *sentences.Heading) {
		if m.text.Range(heading.Span).File == m.file {
			m.renameHeading(heading, library)
		}
		for _, child := range heading.Children {
			visit(child)
		}
	}
	visit(m.Outline.Root)
}

func (m *migration) renameHeading(heading, library *sentences.Heading) {
	parts, found := m.text.Match(heading.Span, "... ( in place of ... in the? standard rules by graham nelson ) ***")
	if !found {
		return
	}
	name := parts[1]
	if m.text.Has(name.Start, lexer.QuotedText) {
		name = m.text.LexString(m.text.Quoted(name.Start), name)
	}
	switch present, known := dialects.FindHeading(m.text, library, name); {
	case present != nil:
		level, where := m.text.Range(heading.Span.Take(1)), m.text.Range(parts[1])
		if present.Level != heading.Level {
			m.edit(level.Start, level.End, m.text.Raw(present.Span.Start))
		}
		m.edit(where.Start, where.End, m.text.String(present.Name))
	case known:
		m.edit(m.text.Range(parts[0]).End, m.text.Range(heading.Span.DropLast(parts[2].Len())).End, "")
	}
}
