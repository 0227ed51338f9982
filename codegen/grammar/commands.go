package grammar

import (
	"slices"
	"sync"

	"nib/inter"
	"nib/model"
)

// command is some synonyms and their lines, with any that Inform 6 puts before or after those.
type command struct {
	words         []string
	lines         []*model.GrammarLine
	before, after []inter.GrammarLine
}

func (g *Generator) declareCommands() {
	var included []func() *inter.Verb
	g.TakeVerb = func(parse func() *inter.Verb) { included = append(included, parse) }

	// The inclusions have all been loaded by the time that either table is wanted.
	var commands []*command
	tables := sync.OnceValues(func() (words, grammars []*inter.Node) {
		for _, own := range g.grammar.Commands {
			commands = append(commands, &command{words: own.Words, lines: own.Lines})
		}
		for _, parse := range included {
			if verb := parse(); verb != nil {
				commands = g.adoptVerb(commands, verb)
			}
		}
		return g.commandTables(commands)
	})
	if whole := g.Defined("GRAMMAR_TABLE"); whole || g.OwnCodeMentions("#dict_par1") {
		const marker = "GrammarTable__Made"
		g.Defer(marker, func() *inter.Definition {
			words, grammars := tables()
			g.declareTable(words, grammars, whole)
			return inter.Constant(marker, nil)
		})
		g.Keep(marker)
	}
	g.Defer("CommandWords", func() *inter.Definition {
		words, _ := tables()
		return inter.Array("CommandWords", inter.TableArray, words...)
	})
	g.Defer("CommandGrammars", func() *inter.Definition {
		_, grammars := tables()
		return inter.Array("CommandGrammars", inter.TableArray, grammars...)
	})
	g.Defer("VerblessGrammar", func() *inter.Definition { return g.lineArray("VerblessGrammar", g.grammar.Verbless) })
	g.Defer("CommandPrepositions", func() *inter.Definition {
		tables()
		return g.wordArray("CommandPrepositions", g.prepositionWords(commands))
	})
}

func (g *Generator) commandTables(commands []*command) (words, grammars []*inter.Node) {
	for _, each := range commands {
		if len(each.words) == 0 {
			continue
		}
		lines := g.Lazy("Command", each.words[0], func(name string) *inter.Definition {
			entries := g.appendLines(g.appendIncludedLines(nil, each.before), each.lines)
			return g.closeLines(name, g.appendIncludedLines(entries, each.after)).Described("", anyOwn(each.lines))
		})
		for _, word := range each.words {
			words = append(words, g.Word(word))
			grammars = append(grammars, lines)
		}
	}
	return words, grammars
}

// prepositionWords lists the fixed words of all commands, which help the parser to see where a noun ends.
func (g *Generator) prepositionWords(commands []*command) []string {
	var words []string
	lines := slices.Clone(g.grammar.Verbless)
	for _, command := range commands {
		lines = append(lines, command.lines...)
		for _, line := range slices.Concat(command.before, command.after) {
			for _, token := range line.Tokens {
				words = append(words, token.Words...)
			}
		}
	}
	for _, line := range lines {
		for _, token := range line.Tokens {
			if isFixed(token) {
				words = append(words, token.Words...)
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func isFixed(token *model.GrammarToken) bool {
	return token.Form == model.FixedWord
}

// commandFlags works out once what the parser would otherwise scan the line for on every turn.
func commandFlags(line *model.GrammarLine) int {
	flags := 0
	tokens := line.Tokens
	guarded := line.When != nil || line.Mistake
	if line.Reversed {
		flags |= reversedLine
	}
	if count := len(tokens); count > 0 && isFixed(tokens[count-1]) {
		flags |= fixedEndLine
	}
	varies := func(token *model.GrammarToken) bool { return !isFixed(token) }
	first := slices.IndexFunc(tokens, varies)
	if first < 0 || guarded {
		return flags
	}
	rest := tokens[first+1:]
	if tokens[first].Is(model.OtherThings, model.ThingsInside) && len(rest) > 0 && isFixed(rest[0]) {
		flags |= lookAheadLine
	}
	if tokens[first].Is(model.Things) && !slices.ContainsFunc(rest, varies) {
		flags |= takeAllLine
	}
	return flags
}
