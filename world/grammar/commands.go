package grammar

import (
	"slices"
	"strings"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// These are Inform's limits. They are kept so that what nib accepts, Inform does too.
const (
	maxSynonyms        = 32
	maxLinesPerCommand = 32
)

func (r *Reader) addCommand(line *model.GrammarLine) {
	first := line.Tokens[0]
	if first.Words == nil {
		r.grammar.Verbless = append(r.grammar.Verbless, line)
		return
	}
	if len(first.Words) > 1 && first.Form != model.OptionalWord && r.story.Allows(features.SlashedCommand) {
		r.addEachCommand(line)
		return
	}
	if len(first.Words) > 1 || first.Form == model.OptionalWord {
		r.report(problems.SlashedCommand, `The first word of a command cannot have alternatives. Use 'Understand the command "..." as "..."' for synonyms.`)
		return
	}
	command := r.commands[first.Words[0]]
	if command == nil {
		command = &model.CommandGrammar{Words: []string{first.Words[0]}}
		r.commands[first.Words[0]] = command
		r.grammar.Commands = append(r.grammar.Commands, command)
	}
	line.Tokens = line.Tokens[1:]
	command.Lines = append(command.Lines, line)
	if len(command.Lines) == maxLinesPerCommand+1 {
		r.report(problems.TooManyGrammarLines, "The command \"%s\" now has more than %d wordings. Slashes or a new token "+
			"could merge some of them.", first.Words[0], maxLinesPerCommand)
	}
}

// addEachCommand adds a line once for each alternative of its first word.
func (r *Reader) addEachCommand(line *model.GrammarLine) {
	for _, word := range line.Tokens[0].Words {
		one := *line
		one.Tokens = append([]*model.GrammarToken{{Words: []string{word}}}, line.Tokens[1:]...)
		r.addCommand(&one)
	}
}

// "Understand the commands" texts "as" ("something new" | text)
func (r *Reader) renameCommands(list lexer.Span, said statement) {
	texts := r.listedCommands(list)
	switch {
	case len(texts) == 0:
		r.report(problems.NontextualUnderstand,
			"'Understand the command' should be followed by words in quotation marks, and '%v' is not quoted.", list)
	case !said.condition.Empty():
		r.report(problems.UnderstandCommandWhen,
			"A command cannot be a synonym only some of the time. Put the 'when' on each of its wordings instead.")
	case r.text.Says(said.meaning, "something new"):
		for _, index := range texts {
			if word := r.commandWord(index); strings.Contains(word, " ") {
				r.report(problems.SpacyCommand, "A command is one word, so \"%s\" cannot be made something new. Give its first word.", word)
			}
			r.releaseCommand(r.commandWord(index))
		}
	default:
		r.addSynonyms(texts, said.meaning)
	}
}

// listedCommands returns the index of each command in a list. As in Inform, that is the last word of an item, quoted or not.
func (r *Reader) listedCommands(list lexer.Span) []int32 {
	var commands []int32
	for index := list.Start; index < list.End; index++ {
		switch {
		case r.text.IsAny(index, ",", "and", "or"):
		case index == list.Last() || r.text.IsAny(index+1, ",", "and", "or"):
			commands = append(commands, index)
		case r.text.Has(index, lexer.QuotedText):
			r.text.Warn(problems.NontextualUnderstand, list,
				"The command \"%s\" is passed over, because a comma, 'and' or 'as' does not come straight after it.", r.commandWord(index))
		}
	}
	return commands
}

func (r *Reader) commandWord(index int32) string {
	if !r.text.Has(index, lexer.QuotedText) {
		return r.text.Folded(index)
	}
	return strings.ToLower(strings.TrimSpace(r.text.Quoted(index)))
}

// releaseCommand leaves the word's synonyms as they were.
func (r *Reader) releaseCommand(word string) {
	if command := r.commands[word]; command != nil {
		command.Words = slices.DeleteFunc(command.Words, func(other string) bool { return other == word })
		delete(r.commands, word)
	}
}

func (r *Reader) addSynonyms(texts []int32, meaning lexer.Span) {
	var command *model.CommandGrammar
	if meaning.Len() == 1 && r.text.Has(meaning.Start, lexer.QuotedText) {
		command = r.commands[r.commandWord(meaning.Start)]
	}
	if command == nil {
		r.report(problems.NotOldCommand, `%v is not a command yet. After 'as' there should be one that is, in quotation marks, or 'something new'.`, meaning)
		return
	}
	for _, index := range texts {
		word := r.commandWord(index)
		switch existing := r.commands[word]; {
		case word == "":
			r.report(problems.UnderstandEmptyText, "A command needs a word.")
		case strings.Contains(word, " "):
			r.report(problems.MultiwordCommand, `A command is a single word, and "%s" is not. Give each of its wordings with 'Understand "..." as ...' instead.`, word)
		case existing == command:
		case existing != nil && len(existing.Lines) > 0 && !r.mayTakeOver(existing):
			r.report(problems.NotNewCommand, `"%s" is a command already. First say: Understand the command "%s" as something new.`, word, word)
		case len(command.Words) > maxSynonyms:
			r.report(problems.TooManyAliases, "A command can have at most %d synonyms.", maxSynonyms)
		default:
			r.releaseCommand(word)
			r.commands[word] = command
			command.Words = append(command.Words, word)
		}
	}
}

// mayTakeOver lets legacy source make a synonym of a word that only the library uses, since it may not have then.
func (r *Reader) mayTakeOver(command *model.CommandGrammar) bool {
	return r.story.Allows(features.CommandTakeover) && command.Lines[0].Sentence.InLibrary()
}

// "Understand nothing as" action
func (r *Reader) forgetAction(said statement) {
	if !said.condition.Empty() {
		r.report(problems.UnderstandNothingWhen,
			"'Understand nothing as ...' removes commands for the whole story, so it cannot have a condition.")
		return
	}
	for _, name := range r.text.Split(said.meaning, lexer.Commas|lexer.And|lexer.Or) {
		action := r.action(name)
		if action == nil {
			action = r.abbreviatedAction(name)
		}
		if action == nil {
			r.report(problems.UnderstandNothingNonAction,
				"'Understand nothing as ...' needs the name of an action, and '%v' is not one.", name)
			return
		}
		leadsThere := func(line *model.GrammarLine) bool { return line.Action == action }
		r.grammar.Verbless = slices.DeleteFunc(r.grammar.Verbless, leadsThere)
		for _, command := range r.grammar.Commands {
			command.Lines = slices.DeleteFunc(command.Lines, leadsThere)
		}
	}
}

// settleCommands drops the commands that were emptied, and checks and sorts the rest.
func (r *Reader) settleCommands() {
	r.grammar.Commands = slices.DeleteFunc(r.grammar.Commands, func(command *model.CommandGrammar) bool {
		return len(command.Words) == 0 || len(command.Lines) == 0
	})
	faulty := map[lexer.Span]bool{}
	settle := func(lines []*model.GrammarLine) []*model.GrammarLine {
		for _, line := range lines {
			r.place = line.Sentence.Span
			faulty[r.place] = faulty[r.place] || !r.checkCommand(line)
		}
		return r.sorted(lines, shorterFirst)
	}
	for _, command := range r.grammar.Commands {
		command.Lines = settle(command.Lines)
	}
	r.grammar.Verbless = settle(r.grammar.Verbless)
}

func (r *Reader) checkCommand(line *model.GrammarLine) bool {
	values := line.Values()
	switch {
	case len(values) > 2:
		r.report(problems.ThreeValuedLine, "A command can have at most two parts that vary, and this has %d.", len(values))
	case len(values) == 2 && isList(values[0]) && isList(values[1]):
		r.report(problems.MultipleMultiples, "Only one of the tokens in a command can allow several things.")
	case textRunsIntoToken(line):
		r.report(problems.TextFollowedBy, "[text] must come last, or before a fixed word. Otherwise there is no telling where it ends.")
	case line.Reversed && len(values) < 2:
		r.report(problems.CantReverseOne, "The nouns can only be reversed if the command has two of them.")
	case line.Mistake:
		return true
	default:
		if line.Reversed {
			slices.Reverse(values)
		}
		return r.checkNouns(line.Action, values)
	}
	return false
}

// checkNouns allows too few, since an activity may supply the rest.
func (r *Reader) checkNouns(action *model.Action, values []*model.GrammarToken) bool {
	if action.Sentence != nil && r.text.Log.HasErrors() && slices.Contains(r.text.Faulty, action.Sentence.Span) {
		// What the action applies to is unknown.
		return false
	}
	for index, token := range values {
		switch {
		case token.Produces() == r.kinds.Value:
			// There is no telling what a token written in Inform 6 produces.
			return true
		case index >= len(action.Nouns):
			r.report(problems.GrammarMismatchesAction,
				"The action '%s' has no use for [%v]: the command supplies more than it applies to.", action.Name, token.At)
			return false
		case !r.supplies(token.Produces(), action.Nouns[index].Kind):
			r.report(problems.GrammarMismatchesAction, "The action '%s' needs a value of the kind '%v' where this "+
				"command has [%v].", action.Name, action.Nouns[index].Kind, token.At)
			return false
		}
	}
	return true
}

func (r *Reader) supplies(given, wanted *kinds.Kind) bool {
	return given.IsObject() && wanted.IsObject() || r.kinds.Conforms(given, wanted) != kinds.Never
}

func textRunsIntoToken(line *model.GrammarLine) bool {
	for index := 1; index < len(line.Tokens); index++ {
		if line.Tokens[index-1].Is(model.AnyText) && line.Tokens[index].Produces() != nil {
			return true
		}
	}
	return false
}
