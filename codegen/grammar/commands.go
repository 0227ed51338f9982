package grammar

import (
	"slices"

	"nib/inter"
	"nib/model"
)

func (g *Generator) declareCommands() {
	var words, grammars []*inter.Node
	for _, command := range g.grammar.Commands {
		lines := g.Lazy("Command", command.Words[0], func(name string) *inter.Definition {
			return g.lineArray(name, command.Lines)
		})
		for _, word := range command.Words {
			words = append(words, g.Word(word))
			grammars = append(grammars, lines)
		}
	}
	g.Define(inter.Array("CommandWords", inter.TableArray, words...))
	g.Define(inter.Array("CommandGrammars", inter.TableArray, grammars...))
	g.Defer("VerblessGrammar", func() *inter.Definition { return g.lineArray("VerblessGrammar", g.grammar.Verbless) })
	g.Defer("CommandPrepositions", g.prepositions)
}

// prepositions lists the fixed words of all commands, which help the parser to see where a noun ends.
func (g *Generator) prepositions() *inter.Definition {
	var entries []*inter.Node
	seen := map[string]bool{}
	lines := slices.Clone(g.grammar.Verbless)
	for _, command := range g.grammar.Commands {
		lines = append(lines, command.Lines...)
	}
	for _, line := range lines {
		for _, token := range line.Tokens {
			for _, word := range token.Words {
				if isFixed(token) && !seen[word] {
					seen[word] = true
					entries = append(entries, g.Word(word))
				}
			}
		}
	}
	return inter.Array("CommandPrepositions", inter.TableArray, entries...)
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
	if count := len(tokens); count > 0 && isFixed(tokens[count-1]) && (count > 1 || guarded || len(tokens[0].Words) > 1) {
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
