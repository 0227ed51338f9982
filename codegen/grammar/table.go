package grammar

import (
	"slices"

	"nib/inter"
)

// The parser does not use Inform 6's grammar table, nor the dictionary's flags for verbs and prepositions. This file
// makes them, from the parser's own arrays, for the stories whose Inform 6 does.

// tableAction is the action of every line in the table, since Inform 6 would number actions in its own way.
const tableAction = "UnusedVerb"

// tableVerb is a grammar in the parser's layout, and the words that lead to it.
type tableVerb struct {
	words []string
	lines []inter.GrammarLine
}

// declareTable defines the verbs of the table. With whole false they are one verb, enough to set the flags.
func (g *Generator) declareTable(words, grammars []*inter.Node, whole bool) {
	words = append(slices.Clone(words), g.Word("no.verb"))
	grammars = append(slices.Clone(grammars), g.Name("VerblessGrammar"))
	if testing := g.Lookup("TestingWords"); testing != nil {
		// Each testing command is listed twice, the second time with its mark.
		lines := g.Lookup("TestingGrammars").Entries
		words = append(words, testing.Entries...)
		grammars = slices.Concat(grammars, lines, lines)
	}
	verbs := g.tableVerbs(words, grammars)
	if !whole {
		verbs = []*tableVerb{g.mergeVerbs(verbs)}
	}
	g.Define(inter.Routine(tableAction+"Sub", nil, g.Block()))
	for _, verb := range verbs {
		g.Define(inter.Grammar(&inter.Verb{Words: verb.words, Lines: verb.lines}))
	}
}

// tableVerbs gathers the words that share a grammar. Of two that the dictionary cannot tell apart, the first stands.
func (g *Generator) tableVerbs(words, grammars []*inter.Node) []*tableVerb {
	var verbs []*tableVerb
	byGrammar := map[string]*tableVerb{}
	seen := map[string]bool{}
	for index, word := range words {
		entry, name := g.dictionaryEntry(word.Text), grammars[index].Text
		if seen[entry] {
			continue
		}
		seen[entry] = true
		if byGrammar[name] == nil {
			byGrammar[name] = &tableVerb{lines: g.tableLines(g.Lookup(name).Entries)}
			if len(byGrammar[name].lines) > 0 {
				verbs = append(verbs, byGrammar[name])
			}
		}
		byGrammar[name].words = append(byGrammar[name].words, word.Text)
	}
	return verbs
}

// dictionaryEntry is as much of a word as the dictionary keeps.
func (g *Generator) dictionaryEntry(word string) string {
	letters := []rune(word)
	return string(letters[:min(len(letters), g.Setting("DICT_WORD_SIZE", 9))])
}

func (g *Generator) mergeVerbs(verbs []*tableVerb) *tableVerb {
	const tokensPerLine = 30
	merged := &tableVerb{}
	var prepositions []string
	for _, verb := range verbs {
		merged.words = append(merged.words, verb.words...)
		for _, line := range verb.lines {
			for _, token := range line.Tokens {
				prepositions = append(prepositions, token.Words...)
			}
		}
	}
	slices.Sort(prepositions)
	for words := range slices.Chunk(slices.Compact(prepositions), tokensPerLine) {
		token := inter.GrammarToken{Sort: inter.TokenPreposition, Words: words}
		merged.lines = append(merged.lines, inter.GrammarLine{Tokens: []inter.GrammarToken{token}, Action: g.Action(tableAction)})
	}
	return merged
}

// tableLines reads the entries of one of the parser's grammars.
func (g *Generator) tableLines(entries []*inter.Node) []inter.GrammarLine {
	const headerWords = 3
	var lines []inter.GrammarLine
	for at := 0; at+headerWords < len(entries); at++ {
		line := inter.GrammarLine{Action: g.Action(tableAction)}
		for at += headerWords; !entries[at].IsName("ENDIT_TOKEN"); at += 2 {
			line.Tokens = append(line.Tokens, g.tableToken(entries[at].Text, entries[at+1]))
		}
		lines = append(lines, line)
	}
	return lines
}

func (g *Generator) tableToken(form string, data *inter.Node) inter.GrammarToken {
	switch form {
	case "PREPOSITION_TT":
		return g.tablePreposition(data)
	case "ALTERNATIVES_TT":
		return g.tablePreposition(g.Lookup(data.Text).Entries...)
	case "ELEMENTARY_TT":
		number, _ := g.Evaluate(data)
		return inter.GrammarToken{Sort: inter.TokenSort(number)}
	case "ROUTINE_FILTER_TT":
		return inter.GrammarToken{Sort: inter.TokenNounFilter, Value: data}
	case "SCOPE_TT":
		return inter.GrammarToken{Sort: inter.TokenScope, Value: data}
	case "GPR_TT", "ATTR_FILTER_TT":
		return inter.GrammarToken{Sort: inter.TokenRoutine, Value: data}
	}
	// Inform 6 has no token of this type, so ParseToken looks it up in the parser's own line.
	return inter.GrammarToken{Sort: inter.TokenRoutine, Value: g.Name("DefaultTopic")}
}

func (g *Generator) tablePreposition(words ...*inter.Node) inter.GrammarToken {
	token := inter.GrammarToken{Sort: inter.TokenPreposition}
	for _, word := range words {
		if word.Op == inter.OpName {
			word = g.Lookup(word.Text).Value
		}
		token.Words = append(token.Words, word.Text)
	}
	return token
}
