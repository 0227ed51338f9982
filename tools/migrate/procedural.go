package migrate

import (
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/readings"
	"nib/sentences"
)

// A change is one phrase of a procedural rule, with the conditions under which it is reached.
type change struct {
	words      lexer.Span
	conditions []string
}

// rewriteProcedural replaces a procedural rule by listing sentences, if they can say the same.
func (m *migration) rewriteProcedural(sentence *sentences.Sentence) bool {
	parts, found := m.text.Match(sentence.Span, "a/the? first/last? procedural rule {when/while}? ***")
	if !found || sentence.Sort != sentences.Imperative || parts[0].Empty() != parts[1].Empty() ||
		m.text.Is(sentence.Span.Last(), ")") {
		return false
	}
	var conditions []string
	if !parts[1].Empty() {
		conditions = []string{m.today(sentence, parts[1])}
	}
	changes, plain := m.gatherChanges(sentence, m.Outline.Body(sentence), conditions)
	var lines []string
	for index, each := range changes {
		line, faithful := m.listing(each, changes[:index], changes[index+1:])
		if plain = plain && faithful; line != "" {
			lines = append(lines, line)
		}
	}
	where := m.text.Range(sentence.Span.Union(sentence.Body))
	if !plain || len(lines) == 0 {
		return false
	}
	end := where.End
	if m.text.IsAny(sentence.Body.End, ".", ";") {
		end = m.text.Range(lexer.One(sentence.Body.End)).End
	}
	m.edit(where.Start, end, strings.Join(append(m.commentsIn(sentence), lines...), "\n"))
	return true
}

// commentsIn collects whatever stands between the words of a sentence.
func (m *migration) commentsIn(sentence *sentences.Sentence) []string {
	var comments []string
	for index := sentence.Span.Start; index < sentence.Body.Last(); index++ {
		between := m.file.Content[m.text.Range(lexer.One(index)).End:m.text.Range(lexer.One(index+1)).Start]
		if between = strings.TrimSpace(between); between != "" {
			comments = append(comments, between)
		}
	}
	return comments
}

func (m *migration) gatherChanges(sentence *sentences.Sentence, blocks []*sentences.Block, conditions []string) (changes []change, plain bool) {
	for _, block := range blocks {
		switch {
		case block.Form == sentences.Phrase && !block.Instead:
			changes = append(changes, change{block.Span, conditions})
		case block.Form == sentences.If && m.text.Find(block.Condition, "called") == lexer.NotFound:
			holds := m.today(sentence, block.Condition)
			branches := [2]string{holds, denial(holds)}
			if block.Unless {
				slices.Reverse(branches[:])
			}
			for index, body := range [][]*sentences.Block{block.Body, block.Else} {
				inner, plain := m.gatherChanges(sentence, body, append(slices.Clone(conditions), branches[index]))
				if !plain {
					return nil, false
				}
				changes = append(changes, inner...)
			}
		default:
			return nil, false
		}
	}
	return changes, true
}

func denial(condition string) string {
	return "(whether or not " + condition + ") is false"
}

func conjunction(conditions []string) string {
	parts := slices.Clone(conditions)
	for index, part := range parts {
		if len(parts) > 1 && strings.Contains(part, " or ") && !strings.HasPrefix(part, "(whether") {
			parts[index] = "(" + part + ")"
		}
	}
	return strings.Join(parts, " and ")
}

// listing words one change as a sentence. A "reinstate" has none: it is folded into the "ignore" before it.
func (m *migration) listing(made change, earlier, later []change) (line string, faithful bool) {
	name := func(rule lexer.Span) string { return "the " + m.text.String(m.text.StripThe(rule)) }
	subject := func(rule lexer.Span) string { return "T" + name(rule)[1:] }
	about := func(verb string, rule lexer.Span) func(change) bool {
		return func(other change) bool {
			return m.text.Is(other.words.Start, verb) && strings.EqualFold(name(other.words.Drop(1)), name(rule))
		}
	}
	rule := made.words.Drop(1)
	switch m.text.Folded(made.words.Start) {
	case "reinstate":
		return "", slices.ContainsFunc(earlier, about("ignore", rule))
	case "ignore":
		conditions := slices.Clone(made.conditions)
		for _, other := range later {
			if about("reinstate", rule)(other) {
				exception := slices.DeleteFunc(slices.Clone(other.conditions),
					func(part string) bool { return slices.Contains(made.conditions, part) })
				if len(exception) == 0 {
					return "", true
				}
				conditions = append(conditions, denial(conjunction(exception)))
			}
		}
		if len(conditions) == 0 {
			return subject(rule) + " does nothing.", true
		}
		return subject(rule) + " does nothing when " + conjunction(conditions) + ".", true
	}
	// A listing cannot have a condition, and in Inform 10.1 "substitutes for" does not reliably run its substitute.
	if len(made.conditions) > 0 {
		return "", false
	}
	parts, found := m.text.Match(made.words, "move ... to {before/after} ...")
	relation := m.text.FoldedString(parts[1])
	if !found {
		parts, found = m.text.Match(made.words, "substitute ... {rule} for ...")
		parts[0], relation = parts[0].Union(parts[1]), "instead of"
	}
	if !found {
		return "", false
	}
	var lines []string
	for _, rulebook := range m.rulebooksHolding(parts[2]) {
		lines = append(lines, subject(parts[0])+" is listed "+relation+" "+name(parts[2])+" in the "+rulebook+" rules.")
	}
	return strings.Join(lines, "\n"), len(lines) > 0
}

func (m *migration) rulebooksHolding(name lexer.Span) []string {
	compiled := m.compiled()
	if compiled.Story == nil {
		return nil
	}
	rule, _ := readings.Find[*model.Rule](compiled.Checker.Lexicon,
		compiled.Story.Text.LexString(m.text.String(name), lexer.Span{}))
	var names []string
	for _, rulebook := range compiled.Story.Rulebooks {
		if slices.Contains(rulebook.Rules, rule) {
			names = append(names, rulebook.Name)
		}
	}
	return names
}
