package data

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// sayUnit makes the routine that prints a unit. Its second argument, if any, is the number of a group of notations.
func (g *Generator) sayUnit(name string, kind *kinds.Kind) *inter.Definition {
	notations := g.Story.Facts(kind).Notations
	var usual []*model.Notation
	var groups [][]*model.Notation
	for _, notation := range notations {
		if !notation.Equivalent && (!notation.Alternative || completesPair(usual[len(usual)-1], notation)) {
			usual = append(usual, notation)
		}
		for _, group := range notation.Groups {
			for len(groups) < group {
				groups = append(groups, nil)
			}
			groups[group-1] = append(groups[group-1], notation)
		}
	}
	steps := []*inter.Node{g.Code("size = value; if (size < 0) size = -size;")}
	if kind.IsReal() {
		steps[0] = g.Code("size = value & $7FFFFFFF;")
	}
	for index, group := range groups {
		steps = append(steps, g.If(g.Equal(g.Name("group"), g.Number(index+1)), g.chooseNotation(group, notations[0])))
	}
	if len(usual) > 0 {
		steps = append(steps, g.chooseNotation(usual, notations[0]))
	}
	steps = append(steps, g.Code("print value;"))
	return inter.Routine(name, []string{"value", "group", "size"}, g.Block(steps...))
}

// completesPair reports whether an alternative is the plural of a notation that is only singular, or the reverse.
func completesPair(notation, alternative *model.Notation) bool {
	return !notation.Alternative && (notation.Singular && alternative.Plural || notation.Plural && alternative.Singular)
}

// hasExactDecimals reports whether every fraction of a scale ends within as many places as the scale has digits.
// Other fractions are approximate, and are printed to all those places.
func hasExactDecimals(scale int) bool {
	power := 1
	for power < scale {
		power *= 10
	}
	return power%scale == 0
}

// chooseNotation prints the value in the largest notation of which it is at least one, or else in the smallest. Zero is
// printed in the notation that the kind began with. Sizes are compared as words, which orders positive reals too.
func (g *Generator) chooseNotation(notations []*model.Notation, first *model.Notation) *inter.Node {
	notations = slices.Clone(notations)
	slices.SortStableFunc(notations, func(a, b *model.Notation) int {
		return cmp.Or(cmp.Compare(b.Scale, a.Scale), cmp.Compare(rank(a), rank(b)))
	})
	var steps []*inter.Node
	for index, notation := range notations {
		var large, number *inter.Node
		one := g.unitValue(notation.Kind, notation.Scale)
		smallest := notation.Scale == notations[len(notations)-1].Scale
		if !smallest {
			large = g.Expr("size >= $1", one)
			if notation.Scale == first.Scale {
				large = g.Or(large, g.Expr("size == 0"))
			}
		}
		if index < len(notations)-1 {
			plus := g.unitValue(notation.Kind, notation.Offset+notation.Scale)
			minus := g.unitValue(notation.Kind, notation.Offset-notation.Scale)
			if notation.Singular {
				number = g.Expr("value == $1 or $2", plus, minus)
			} else if notation.Plural {
				number = g.Expr("value ~= $1 or $2", plus, minus)
			}
		}
		print := g.Block(g.printNotation(notation), g.Return(g.Bool(true)))
		if large == nil && number == nil {
			return g.Block(append(steps, print)...)
		}
		steps = append(steps, g.If(g.And(large, number), print))
	}
	return g.Block(steps...)
}

// rank puts a singular that begins its own sentence ahead of the other notations of its size.
func rank(notation *model.Notation) int {
	if notation.Singular && !notation.Alternative {
		return 0
	}
	return 1
}

func (g *Generator) unitValue(kind *kinds.Kind, value float64) *inter.Node {
	if kind.IsReal() {
		return g.Number(int(int32(math.Float32bits(float32(value)))))
	}
	return g.Number(int(math.Round(value)))
}

func (g *Generator) printNotation(notation *model.Notation) *inter.Node {
	kind := notation.Kind
	var steps []*inter.Node
	switch {
	case notation.Offset != 0 && kind.IsReal():
		steps = append(steps, g.Code("value = REAL_NUMBER_TY_Minus(value, $1);", g.unitValue(kind, notation.Offset)))
	case notation.Offset != 0:
		steps = append(steps, g.Code("value = value - $1;", g.unitValue(kind, notation.Offset)))
	}
	if len(notation.Parts) > 1 && notation.Scale > 1 {
		steps = append(steps, g.Code("value = value/$1;", g.unitValue(kind, notation.Scale)))
	}
	for index, token := range notation.Tokens {
		steps = append(steps, g.stopIfOptional(notation, index))
		if token.NewWord && index > 0 {
			steps = append(steps, g.Print(" "))
		}
		if token.Part == nil {
			steps = append(steps, g.Print(token.Text))
		} else {
			steps = append(steps, g.printPart(notation, token))
		}
	}
	return g.Block(steps...)
}

// stopIfOptional ends the printing before a token if the next part is optional and the rest of the value is zero.
func (g *Generator) stopIfOptional(notation *model.Notation, index int) *inter.Node {
	distance := slices.IndexFunc(notation.Tokens[index:], func(token model.NotationToken) bool { return token.Part != nil })
	if distance < 0 || index == 0 {
		return nil
	}
	part := notation.Tokens[index+distance].Part
	if part == notation.Parts[0] {
		return nil
	}
	if part.PreambleOptional && notation.Tokens[index-1].Part != nil || part.Optional && !part.PreambleOptional && distance == 0 {
		return g.Code("if (value % $1 == 0) return;", g.Number(part.Multiplier*part.Range))
	}
	return nil
}

func (g *Generator) printPart(notation *model.Notation, token model.NotationToken) *inter.Node {
	part := token.Part
	scale := g.unitValue(notation.Kind, notation.Scale)
	switch {
	case notation.Kind.IsReal():
		return g.Code("REAL_NUMBER_TY_Say(REAL_NUMBER_TY_Divide(value, $1));", scale)
	case len(notation.Parts) == 1:
		return g.Code("PrintScaledNumber(value, $1, $2);", scale, g.Bool(!hasExactDecimals(int(notation.Scale))))
	case part == notation.Parts[0]:
		return g.Code(`if (value < 0) { print "-"; value = -value; } print value/$1;`, g.Number(part.Multiplier))
	}
	width := len(strconv.Itoa(part.Range - 1))
	if part.WithoutLeadingZeros || token.NewWord {
		width = 1
	}
	return g.Code("PrintPaddedNumber(value/$1 % $2, $3);", g.Number(part.Multiplier), g.Number(part.Range), g.Number(width))
}
