package migrate

import (
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// makePortable rewrites the forms that older builds took, as nib does in any dialect, but that Inform 10.1.2 refuses.
func (m *migration) makePortable() {
	m.dropVersions()
	m.definePackings()
	for _, sentence := range m.own {
		switch sentence.Sort {
		case sentences.Assertion:
			m.spellOutKinds(sentence)
			m.dropSpacedCommands(sentence)
			m.spellOutChoices(sentence)
		case sentences.TableSentence:
			m.markNames(sentence.Table)
		case sentences.Inclusion:
			m.portInform6(sentence, sentence.Span.Start+1)
		case sentences.Imperative:
			if !sentence.Body.Empty() && m.text.Has(sentence.Body.Start, lexer.Inform6) {
				m.portInform6(sentence, sentence.Body.Start)
			}
			m.aliasScore(sentence)
			m.checkResponses(sentence)
			m.completeActionName(sentence)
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

// spellOutChoices turns Understand "2/two" into Understand "2" or "two".
func (m *migration) spellOutChoices(sentence *sentences.Sentence) {
	offered, _, found := m.text.Cut(sentence.Span, "as")
	for index := offered.Start; found && m.text.Is(offered.Start, "understand") && index < offered.End; index++ {
		if !m.text.Has(index, lexer.QuotedText) {
			continue
		}
		if texts := withoutNumericChoices(strings.Fields(m.text.Quoted(index))); len(texts) > 1 {
			m.replace(lexer.One(index), strings.Join(texts, " or "))
		}
	}
}

// withoutNumericChoices gives a quoted text for each way of making the choices that have a number among them.
func withoutNumericChoices(words []string) (texts []string) {
	isNumber := func(choice string) bool { return choice != "" && strings.Trim(choice, "0123456789") == "" }
	for index, word := range words {
		if choices := strings.Split(word, "/"); len(choices) > 1 && slices.ContainsFunc(choices, isNumber) {
			for _, choice := range choices {
				chosen := strings.Fields(strings.TrimPrefix(choice, "--"))
				texts = append(texts, withoutNumericChoices(slices.Concat(words[:index], chosen, words[index+1:]))...)
			}
			return texts
		}
	}
	return []string{`"` + strings.Join(words, " ") + `"`}
}

// aliasScore gives the score another name where a story without scoring changes it.
func (m *migration) aliasScore(sentence *sentences.Sentence) {
	for index := sentence.Body.Start; index < sentence.Body.End; index++ {
		parts, changes := m.text.Match(m.ConditionAt(sentence.Body.From(index)),
			"increment/decrement/increase/decrease/now the? {score} ***")
		if !changes || !parts[1].Empty() && !m.text.IsAny(parts[1].Start, "by", "is", "instead") ||
			m.compiled().Failed() || m.compiled().Story.Uses("scoring") {
			continue
		}
		m.replace(parts[0], "unannounced-score")
		if m.compiled().claim("unannounced-score") {
			m.addAtTop([]string{`The unannounced-score is a number that varies. The unannounced-score variable translates into Inter as "score".`})
		}
	}
}

// completeActionName turns "putting in the Hall" into "putting on in the Hall", lest the place be taken for a noun.
func (m *migration) completeActionName(sentence *sentences.Sentence) {
	for index := sentence.Span.Start; index < sentence.Span.Last(); index++ {
		if !m.text.Is(index+1, "in") || !strings.HasSuffix(m.text.Folded(index), "ing") {
			continue
		}
		rule := m.compiled().ruleAt(m.text.Range(sentence.Span))
		if rule == nil || rule.Action == nil || len(rule.Action.Actions) != 1 || rule.Action.Noun != nil {
			return
		}
		verb, preposition, hasTwo := strings.Cut(rule.Action.Actions[0].Name, " it ")
		if hasTwo && lastWord(verb) == m.text.Folded(index) && preposition != "in" {
			m.replace(lexer.One(index), m.text.Raw(index)+" "+preposition)
		}
	}
}

// checkResponses reports a phrase that names the response of a rule in source text. Inform takes it for nothing.
func (m *migration) checkResponses(definition *sentences.Sentence) {
	body := definition.Body
	for index := body.Start; index < body.End && m.text.Is(definition.Span.Start, "to"); index++ {
		if !m.text.HasPrefix(body.From(index), "rule response (") || m.compiled().Failed() {
			continue
		}
		named := " " + m.text.FoldedString(body.Before(index+1))
		if slices.ContainsFunc(m.compiled().Story.Rules, func(rule *model.Rule) bool {
			return rule.Name != "" && rule.Identifier == "" && strings.HasSuffix(named, " "+strings.ToLower(rule.Name))
		}) {
			m.leave(m.text.Range(body.From(index).Take(2)), "loses a response that is named in a 'To' phrase. Put this in a rule.")
		}
	}
}

// leave notes something that Inform refuses, and for which there is no faithful rewrite.
func (m *migration) leave(where source.Range, reason string) {
	m.left = append(m.left, &problems.Problem{Code: problems.NotPortable, Range: where, Message: "Inform 10.1.2 " + reason})
}
