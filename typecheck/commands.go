package typecheck

import (
	"slices"
	"strings"

	"nib/english"
	"nib/lexer"
	"nib/model"
)

// ActionAdvice is a sentence that names the action meant by words that are worded like a command, such as "hitting Bob"
// or "pick up the lamp". It is empty if no command fits, or if the grammar has yet to be read.
func (e *Environment) ActionAdvice(span lexer.Span) string {
	for index := span.Start; index < span.End; index++ {
		if action := e.commandedAction(span.From(index)); action != nil {
			return " The action for that command is called '" + action.Name + "'."
		}
		if strings.HasSuffix(e.text.Folded(index), "ing") {
			break
		}
	}
	return ""
}

// commandedAction finds the action of the command that shares the most words with a span.
func (e *Environment) commandedAction(span lexer.Span) *model.Action {
	first := e.text.Folded(span.Start)
	isForm := func(word string) bool {
		return len(word) > 1 && (first == word || first == english.PresentParticiple(word) || first == english.ThirdPerson(word))
	}
	var best *model.Action
	bestScore := -1
	for _, command := range e.Story.Grammar.Commands {
		if !slices.ContainsFunc(command.Words, isForm) {
			continue
		}
		for _, line := range command.Lines {
			if score := e.agreement(line, span.Drop(1)); line.Action != nil && score > bestScore {
				best, bestScore = line.Action, score
			}
		}
	}
	if best == nil || e.holdsName(span, best) {
		return nil
	}
	return best
}

func (e *Environment) holdsName(span lexer.Span, action *model.Action) bool {
	return !slices.ContainsFunc(strings.Fields(action.Name), func(word string) bool {
		return word != "it" && e.text.Find(span, word) == lexer.NotFound
	})
}

// agreement scores how well a line of grammar fits some words. It is negative if they lack one of its fixed words.
func (e *Environment) agreement(line *model.GrammarLine, span lexer.Span) int {
	score := 0
	if span.Empty() == (len(line.Tokens) == 0) {
		score++
	}
	for _, token := range line.Tokens {
		if token.Form != model.FixedWord {
			continue
		}
		if e.text.Find(span, token.Words...) == lexer.NotFound {
			return -1
		}
		score += 2
	}
	return score
}

// AdviseOnAction adds ActionAdvice to a problem, once the grammar is known.
func (c *Checker) AdviseOnAction(report lexer.Report, span lexer.Span) {
	c.advising = append(c.advising, func() {
		if report.Problem.Fix == nil {
			report.Problem.Message += c.ActionAdvice(span)
		}
	})
}
