package migrate

import (
	"fmt"
	"strings"

	"nib/inter/i6"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/source"
)

// makePortable rewrites the forms that older builds took, as nib does in any dialect, but that Inform 10.1.2 refuses.
func (m *migration) makePortable() {
	m.dropVersions()
	for _, sentence := range m.own {
		switch sentence.Sort {
		case sentences.Assertion:
			m.spellOutKinds(sentence)
			m.dropSpacedCommands(sentence)
		case sentences.TableSentence:
			m.markNames(sentence.Table)
		case sentences.Inclusion:
			m.portInclusion(sentence)
		}
	}
}

// dropVersions stops asking for a version of an extension other than the one that the story has.
func (m *migration) dropVersions() {
	for _, request := range m.Outline.Requests {
		parts, versioned := m.text.Match(request.Words, "include {version} ### of ...")
		if !versioned || m.text.Range(request.Words).File != m.file {
			continue
		}
		wanted, _ := source.ParseVersion(m.text.String(parts[1]))
		if present, _ := source.ParseVersion(request.Extension.Version); present.Fit(wanted) != source.Compatible {
			m.edit(m.text.Range(parts[0]).Start, m.text.Range(parts[2]).Start, "")
		}
	}
}

// dropSpacedCommands stops making "something new" of a command of two words, which there never was.
func (m *migration) dropSpacedCommands(sentence *sentences.Sentence) {
	parts, found := m.text.Match(sentence.Span, "understand the command/commands ... as something new")
	if !found {
		return
	}
	var kept []string
	spaced := false
	for index := range m.text.Outside(parts[0]) {
		switch {
		case !m.text.Has(index, lexer.QuotedText):
		case len(strings.Fields(m.text.Quoted(index))) > 1:
			spaced = true
		default:
			kept = append(kept, m.text.Raw(index))
		}
	}
	if spaced && len(kept) == 0 {
		m.setAside(sentence)
	} else if spaced {
		m.replace(parts[0], strings.Join(kept, " and "))
	}
}

func (m *migration) portInclusion(inclusion *sentences.Sentence) {
	code, whole := m.text.Inform6(inclusion.Span.Start + 1)
	ported, definitions := m.nameEscapes(code)
	if ported = renameReservedLocals(liftConditionalCases(ported)); ported != code {
		m.edit(whole.Start, whole.End, ported)
	}
	for _, definition := range definitions {
		end := m.whole(inclusion).End
		m.edit(end, end, "\n\n"+definition+"\n")
	}
}

// nameEscapes gives a phrase of its own to each "(+ ... +)" that is worked out in play, and calls that instead.
func (m *migration) nameEscapes(code string) (ported string, definitions []string) {
	at := 0
	for _, word := range i6.Words(code) {
		inside, isEscape := strings.CutPrefix(strings.TrimSuffix(word.Text, "+)"), "(+")
		if !isEscape {
			continue
		}
		inside = strings.TrimSpace(inside)
		call, isCall := m.compiled().escape(inside).(*model.Call)
		if !isCall {
			continue
		}
		name := "escaped-" + strings.Join(strings.FieldsFunc(strings.ToLower(inside), func(r rune) bool {
			return (r < 'a' || r > 'z') && (r < '0' || r > '9')
		}), "-")
		if !m.compiled().named[name] {
			m.compiled().named[name] = true
			definitions = append(definitions,
				fmt.Sprintf("To decide which %v is the %s-value (this is %[2]s): decide on %s.", call.Kind(), name, inside))
		}
		ported += code[at:word.Start] + "((+ " + name + " +)-->1)()"
		at = word.End
	}
	return ported + code[at:], definitions
}
