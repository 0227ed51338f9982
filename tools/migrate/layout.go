package migrate

import (
	"slices"
	"strings"

	"nib/dialects"
	"nib/lexer"
	"nib/sentences"
	"nib/source"
)

// indentation returns the offsets of the white space before a word, if the word begins its line.
func (m *migration) indentation(index int32) (start, end int, first bool) {
	end = m.text.Range(lexer.One(index)).Start
	start = strings.LastIndexByte(m.file.Content[:end], '\n') + 1
	return start, end, strings.TrimSpace(m.file.Content[start:end]) == ""
}

// layOut gives one-line loops their blocks, and puts tabs for spaces where indentation shows what is in a block.
func (m *migration) layOut(sentence *sentences.Sentence) {
	statements := m.Statements(sentence.Body)
	indented := slices.ContainsFunc(statements, func(statement lexer.Span) bool { return m.text.Is(statement.End, ":") })
	depths := m.depths(statements)
	for index, statement := range statements {
		if start, end, first := m.indentation(statement.Start); first && indented &&
			strings.Contains(m.file.Content[start:end], " ") {
			m.edit(start, end, strings.Repeat("\t", depths[index]))
		}
		divider := m.Outline.Divider(statement)
		isLoop := m.text.Is(statement.Start, "while") || m.text.Matches(statement, "repeat with/through ...")
		if !isLoop || divider == lexer.NotFound || m.text.Is(statement.End, ":") || m.text.Is(statement.Last(), "begin") {
			continue
		}
		from, to := m.text.Range(lexer.One(divider-1)).End, m.text.Range(lexer.One(divider+1)).Start
		if indented {
			m.edit(from, to, ":\n"+strings.Repeat("\t", depths[index]+1))
			continue
		}
		m.edit(from, to, " begin; ")
		end := m.text.Range(statement).End
		m.edit(end, end, "; end "+m.text.Folded(statement.Start))
	}
}

// depths counts, for each statement, the narrower lines that it stands beneath.
func (m *migration) depths(statements []lexer.Span) []int {
	const tabWidth = 4
	depths := make([]int, len(statements))
	var widths []int
	for index, statement := range statements {
		if start, end, first := m.indentation(statement.Start); first {
			width := 0
			for _, character := range m.file.Content[start:end] {
				if width++; character == '\t' {
					width = (width + tabWidth - 1) / tabWidth * tabWidth
				}
			}
			for len(widths) > 0 && widths[len(widths)-1] >= width {
				widths = widths[:len(widths)-1]
			}
			widths = append(widths, width)
		}
		depths[index] = max(len(widths), 1)
	}
	return depths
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

// dropVersions stops asking for an old version of an extension that comes with the compiler.
func (m *migration) dropVersions() {
	for _, extension := range m.Outline.Extensions {
		parts, versioned := m.text.Match(extension.IncludedAt, "include {version} ### of ...")
		if !versioned || !extension.Bundled || m.text.Range(extension.IncludedAt).File != m.file {
			continue
		}
		wanted, _ := source.ParseVersion(m.text.String(parts[1]))
		if present, _ := source.ParseVersion(extension.Version); present.Fit(wanted) != source.Compatible {
			m.edit(m.text.Range(parts[0]).Start, m.text.Range(parts[2]).Start, "")
		}
	}
}
