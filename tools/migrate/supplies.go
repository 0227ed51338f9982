package migrate

import (
	"slices"
	"strings"

	"nib/dialects"
	"nib/inter/i6"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/standardrules"
)

// supply copies in what the library no longer has, near the top, so that it comes first as the library's did.
func (m *migration) supply() string {
	var parts []string
	for _, supplement := range m.Wanted() {
		if supplement.Portable && (m.isStory || !supplement.Default) {
			parts = append(parts, m.Source(supplement))
		}
	}
	m.addAtTop(append(parts, m.withdrawnPhrases()...))
	return m.edited()
}

// checkSupplies reports a story that compiles without a part of the old library, but still relies on it to be called.
func (m *migration) checkSupplies() {
	for _, supplement := range m.Wanted() {
		if supplement.Hooks {
			m.leave(m.text.Range(m.own[0].Span), "does not have "+supplement.Subject+". Change each message with 'The ... rule response (A) is ...'.")
		}
	}
}

// withdrawnPhrases gives the definitions of those phrases of every old story's library that no edit has done away with.
func (m *migration) withdrawnPhrases() (definitions []string) {
	old := m.compiled()
	if old.Story == nil {
		return nil
	}
	text := old.Story.Text
	for _, phrase := range old.Story.Phrases {
		sentence := phrase.Sentence
		if old.used[phrase] && dialects.IsWithdrawn(text.Range(sentence.Span).File) && !dialects.IsSupplement(text, sentence.Heading) {
			where := text.Range(sentence.Span.Union(sentence.Body))
			definitions = append(definitions, where.File.Content[where.Start:where.End]+".")
		}
	}
	return definitions
}

// supplyInform6 copies in the definitions from the old dialects' run-time that some problems say are missing.
func (m *migration) supplyInform6(list []*problems.Problem) {
	var missing, parts []string
	for _, problem := range list {
		if where := problem.Range; problem.Code == problems.InterUnknownName && where.File != nil {
			if words := i6.Words(where.File.Content[where.Start:where.End]); len(words) > 0 {
				missing = append(missing, strings.ToLower(strings.Trim(words[0].Text, `#"`)))
			}
		}
	}
	for _, file := range standardrules.WithdrawnRuntime() {
		// The others call on the insides of nib's own run-time.
		if !strings.HasSuffix(file.Path, "/names.i6") && !strings.HasSuffix(file.Path, "/messages.i6") {
			continue
		}
		for _, directive := range i6.Directives(file.Content) {
			if !slices.Contains(missing, strings.ToLower(directive.Name)) {
				continue
			}
			code := strings.TrimSuffix(file.Content[directive.Start:directive.End], ";") + ";"
			// Inform's kits may have the name too. Only a constant can be defined beside theirs.
			if directive.Keyword == "[" || directive.Keyword == "global" {
				parts = append(parts, "Include (-\n"+code+"\n-) replacing \""+directive.Name+"\".")
			} else {
				parts = append(parts, "Include (- "+code+" -).")
			}
		}
	}
	m.addAtTop(parts)
}

func (m *migration) addAtTop(paragraphs []string) {
	if len(paragraphs) == 0 {
		return
	}
	added := strings.Join(paragraphs, "\n\n")
	switch at := m.openingEnd(); {
	case at == 0:
		m.edit(at, at, added+"\n\n")
	case strings.HasPrefix(m.file.Content[at:]+"\n\n", "\n\n"):
		m.edit(at, at, "\n\n"+added)
	default:
		m.edit(at, at, "\n\n"+added+"\n")
	}
}

// openingEnd finds the end of the line that holds the title, or an extension's opening and rubric.
func (m *migration) openingEnd() int {
	first := m.own[0]
	last := first.Span.Last()
	if !m.isStory {
		last = first.Extension.Opening.Last()
		for m.text.Is(last+1, ".") || m.text.Has(last+1, lexer.QuotedText) {
			last++
		}
	} else if first.Sort != sentences.Title {
		return 0
	}
	end := m.text.Range(lexer.One(last)).End
	return end + strings.IndexByte(m.file.Content[end:]+"\n", '\n')
}
