package grammar

import (
	"slices"
	"strings"

	"nib/inter"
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
		flags |= includedFlags(line.Tokens)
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

// includedFlags is commandFlags for a line written in Inform 6.
func includedFlags(tokens []inter.GrammarToken) int {
	varies := func(token inter.GrammarToken) bool { return token.Sort != inter.TokenPreposition }
	first := slices.IndexFunc(tokens, varies)
	if first < 0 {
		return 0
	}
	sort, rest := tokens[first].Sort, tokens[first+1:]
	switch {
	case sort == inter.TokenMulti && !slices.ContainsFunc(rest, varies):
		return takeAllLine
	case (sort == inter.TokenMultiExcept || sort == inter.TokenMultiInside) && len(rest) > 0 && !varies(rest[0]):
		return lookAheadLine
	}
	return 0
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
