package grammar

import (
	"slices"
	"strings"

	"nib/codegen/emit"
	"nib/inter"
	"nib/lexer"
)

// adoptVerb obeys a Verb or Extend directive from the story's own Inform 6.
func (g *Generator) adoptVerb(commands []*command, verb *inter.Verb) []*command {
	target := &command{}
	if earlier := verb.SameAs; earlier != "" || verb.Extension != inter.NewVerb {
		if earlier == "" {
			earlier = verb.Words[0]
		}
		at := slices.IndexFunc(commands, func(other *command) bool { return slices.Contains(other.words, earlier) })
		if at < 0 {
			g.Report(inter.UnknownName, nil, 0, "there is no earlier grammar for the verb '%s'", earlier)
			return commands
		}
		if verb.Only {
			*target = *commands[at]
			target.words = nil
		} else {
			target = commands[at]
		}
	}
	if !slices.Contains(commands, target) {
		commands = append(commands, target)
	}
	for _, other := range commands {
		other.words = slices.DeleteFunc(slices.Clone(other.words),
			func(word string) bool { return slices.Contains(verb.Words, word) })
	}
	target.words = append(target.words, verb.Words...)
	switch verb.Extension {
	case inter.ExtendFirst:
		target.before = slices.Concat(verb.Lines, target.before)
	case inter.ExtendReplace:
		target.before, target.lines, target.after = nil, nil, verb.Lines
	default:
		target.after = slices.Concat(target.after, verb.Lines)
	}
	return commands
}

// appendIncludedLines lays out lines written in Inform 6. An action that Inform 7 does not know is just its routine.
func (g *Generator) appendIncludedLines(entries []*inter.Node, lines []inter.GrammarLine) []*inter.Node {
	for _, line := range lines {
		name := strings.TrimPrefix(line.Action.Text, "##")
		result, flags := g.Name(inter.ActionPrefix+name), 0
		if !g.Defined(result.Text) {
			result, flags = g.Name(name+"Sub"), routineLine
		}
		if line.Reverse {
			flags |= reversedLine
		}
		start := len(entries)
		entries = append(entries, nil, result, g.Number(flags))
		for _, token := range line.Tokens {
			form, data := g.includedToken(token)
			entries = append(entries, form, data)
		}
		entries = g.endLine(entries, start, "ENDIT_TOKEN")
	}
	return entries
}

func (g *Generator) includedToken(token inter.GrammarToken) (form, data *inter.Node) {
	switch token.Sort {
	case inter.TokenPreposition:
		return g.fixedToken(token.Words)
	case inter.TokenNounFilter:
		return g.Name("ROUTINE_FILTER_TT"), token.Value
	case inter.TokenScope:
		return g.Name("SCOPE_TT"), token.Value
	case inter.TokenRoutine:
		if named := g.Lookup(token.Value.Text); named != nil && named.Sort == inter.SortAttribute {
			return g.Name("ATTR_FILTER_TT"), token.Value
		}
		return g.Name("GPR_TT"), token.Value
	}
	return g.Name("ELEMENTARY_TT"), g.Number(int(token.Sort))
}

// declareSwitches turns on the parts of the parser that only other people's Inform 6 needs.
func (g *Generator) declareSwitches() {
	if g.ownCodeMentions("add_to_scope") {
		g.Define(inter.Constant("OBJECTS_ADD_TO_SCOPE", g.Number(1)))
	}
	if g.ownCodeMentions("TryGivenObject", "Refers", "MatchTextAgainstObject", "DoScopeAction", "parser_inflection") {
		g.Define(inter.Constant("MATCH_EVERY_OBJECT", g.Number(1)))
	}
	if g.ownCodeMentions("dict_par1") {
		g.Define(inter.Grammar(g.dictionaryMarks()))
		g.Define(inter.Routine("UnusedVerbSub", nil, g.Block()))
	}
}

func (g *Generator) ownCodeMentions(names ...string) bool {
	mentions := func(word lexer.Span) bool {
		code, _ := g.Story.Text.Inform6(word.Start)
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(code, name) })
	}
	for _, inclusion := range g.Story.Inclusions {
		if emit.IsOwn(inclusion.Sentence) && mentions(inclusion.Code) {
			return true
		}
	}
	for _, phrase := range g.Story.Phrases {
		if emit.IsOwn(phrase.Sentence) && !phrase.Template.Empty() && mentions(phrase.Template) {
			return true
		}
	}
	return false
}

// dictionaryMarks is a verb that is never parsed. It makes the dictionary say which words are
// commands and prepositions, as code written for Inform 6's own grammar table expects.
func (g *Generator) dictionaryMarks() *inter.Verb {
	const tokensPerLine = 30
	verb := &inter.Verb{}
	seen := map[string]bool{}
	for _, command := range g.grammar.Commands {
		for _, word := range command.Words {
			if entry := g.dictionaryEntry(word); !seen[entry] {
				seen[entry] = true
				verb.Words = append(verb.Words, word)
			}
		}
	}
	for words := range slices.Chunk(g.prepositionWords(), tokensPerLine) {
		token := inter.GrammarToken{Sort: inter.TokenPreposition, Words: words}
		verb.Lines = append(verb.Lines, inter.GrammarLine{Tokens: []inter.GrammarToken{token}, Action: g.Action("UnusedVerb")})
	}
	return verb
}

// dictionaryEntry is as much of a word as the dictionary keeps.
func (g *Generator) dictionaryEntry(word string) string {
	letters := []rune(word)
	return string(letters[:min(len(letters), g.Setting("DICT_WORD_SIZE", 9))])
}
