package grammar

import (
	"math"
	"slices"
	"unicode"

	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// builtinValue is a kind that the run-time parses, after trying the story's own names for its values.
type builtinValue struct {
	kind          *kinds.Kind
	parser, lines string
}

func (g *Generator) declareBuiltinValues() {
	table := g.Story.Kinds
	for _, builtin := range []builtinValue{
		{table.Number, "DECIMAL_TOKEN", "NumberGrammar"},
		{table.Real, "FLOAT_TOKEN", "RealNumberGrammar"},
		{table.Time, "TIME_TOKEN", "TimeGrammar"},
		{table.TruthState, "TRUTH_STATE_TOKEN", "TruthStateGrammar"},
	} {
		g.valueParsers[builtin.kind] = g.Name(builtin.parser)
		g.Defer(builtin.lines, func() *inter.Definition { return g.lineArray(builtin.lines, g.grammar.Values[builtin.kind]) })
	}
}

// valueParser gives the general parsing routine for a kind of value.
func (g *Generator) valueParser(kind *kinds.Kind) *inter.Node {
	if kind.IsFromKit() {
		return g.Name(kind.Kit.Parser)
	}
	if g.valueParsers[kind] == nil {
		g.valueParsers[kind] = g.Lazy("Parse", kind.Name, func(name string) *inter.Definition {
			if len(g.Story.Facts(kind).Notations) == 0 {
				return inter.Routine(name, nil, g.Code("return ParseByGrammar($1);", g.namesOfValues(kind)))
			}
			notations := g.Define(g.notations(g.Derived(name, "notations"), kind))
			return inter.Routine(name, nil, g.Code("return ParseUnit($1, $2);", g.namesOfValues(kind), notations))
		})
	}
	return g.valueParsers[kind]
}

// namesOfValues gives the lines for a kind: those understood as its values, then the values' own names.
func (g *Generator) namesOfValues(kind *kinds.Kind) *inter.Node {
	if g.valueLines[kind] == nil {
		g.valueLines[kind] = g.Lazy("Names", kind.Name, func(name string) *inter.Definition {
			var own []*model.GrammarLine
			for _, instance := range g.Story.Facts(kind).Instances {
				if line := lineOfName(instance.Name); len(line.Tokens) > 0 {
					line.Value = model.NamedValue(instance, kind, instance.Words)
					own = append(own, line)
				}
			}
			slices.SortStableFunc(own, func(a, b *model.GrammarLine) int { return len(b.Tokens) - len(a.Tokens) })
			return g.lineArray(name, slices.Concat(g.grammar.Values[kind], own))
		})
	}
	return g.valueLines[kind]
}

func lineOfName(name string) *model.GrammarLine {
	line := &model.GrammarLine{}
	for _, word := range wordsOf(name) {
		line.Tokens = append(line.Tokens, &model.GrammarToken{Words: []string{word}})
	}
	return line
}

// namesOfStates gives the lines for an either/or property, as names of true and false.
func (g *Generator) namesOfStates(stored *model.Property) *inter.Node {
	if g.stateNames[stored] == nil {
		g.stateNames[stored] = g.Lazy("Names", stored.Name, func(name string) *inter.Definition {
			var entries []*inter.Node
			for _, property := range []*model.Property{stored, stored.Negation} {
				if property == nil {
					continue
				}
				for _, line := range append([]*model.GrammarLine{lineOfName(property.Name)}, g.grammar.Properties[property]...) {
					entries = g.appendLine(entries, line, g.Bool(property == stored), valueLine)
				}
			}
			return g.closeLines(name, entries)
		})
	}
	return g.stateNames[stored]
}

// The flags of a notation, as in the run-time's units.i6.
const (
	signedNotation     = 1
	fractionalNotation = 2
	realNotation       = 4
)

// notations lays out the ways to write a unit.
func (g *Generator) notations(name string, kind *kinds.Kind) *inter.Definition {
	var entries []*inter.Node
	for _, notation := range g.Story.Facts(kind).Notations {
		flags := 0
		scale, offset := int(notation.Scale), int(notation.Offset)
		if notation.Signed || notation.Scale > 1 && !kind.IsReal() {
			flags |= signedNotation
		}
		if len(notation.Parts) == 1 && (kind.IsReal() || notation.Scale > 1) {
			flags |= fractionalNotation
		}
		if kind.IsReal() {
			flags |= realNotation
			scale, offset = realBits(notation.Scale), realBits(notation.Offset)
		}
		start := len(entries)
		entries = append(entries, nil, g.Number(flags), g.Number(scale), g.Number(offset))
		entries = append(g.appendSteps(entries, notation), g.Name("NOTATION_END"))
		entries[start] = g.Number((len(entries) - start) * g.WordSize())
	}
	return g.closeLines(name, entries)
}

func realBits(value float64) int {
	return int(int32(math.Float32bits(float32(value))))
}

func (g *Generator) appendSteps(entries []*inter.Node, notation *model.Notation) []*inter.Node {
	parts, mayEnd := 0, false
	for index, token := range notation.Tokens {
		// Between two parts there is only one place to stop.
		if notation.MayEndBefore(index) && !mayEnd {
			mayEnd = true
			entries = append(entries, g.Name("NOTATION_MAY_END"))
		}
		if token.NewWord && index > 0 {
			entries = append(entries, g.Name("NOTATION_SPACE"))
		}
		for _, character := range token.Text {
			entries = append(entries, g.Character(unicode.ToLower(character)))
		}
		if token.Part == nil {
			continue
		}
		limit := token.Part.Range
		if parts == 0 {
			limit = 0
		}
		entries = append(entries, g.Name("NOTATION_PART"), g.Number(limit), g.Number(token.Part.Multiplier))
		parts, mayEnd = parts+1, false
	}
	return entries
}
