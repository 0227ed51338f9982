package units

import (
	"slices"
	"strings"
	"testing"

	"nib/kinds"
	"nib/model"
)

func TestCutReal(t *testing.T) {
	for _, test := range []struct {
		spelling, rest string
		value          float64
	}{
		{"12kg", "kg", 12}, {"-0.5 m", " m", -0.5}, {"3.", ".", 3}, {"1.5 x 10^-2m", "m", 0.015}, {"2e3", "", 2000}, {"4ell", "ell", 4},
	} {
		if value, rest, found := cutReal(test.spelling); !found || value != test.value || rest != test.rest {
			t.Errorf("%s: got %v and %q", test.spelling, value, rest)
		}
	}
}

func TestOptionalPartsMayBeLeftOut(t *testing.T) {
	dollars, cents := &model.NotationPart{}, &model.NotationPart{Optional: true, PreambleOptional: true}
	notation := &model.Notation{
		Kind:   &kinds.Kind{},
		Tokens: []model.NotationToken{{Text: "$", NewWord: true}, {Part: dollars}, {Text: "."}, {Part: cents}},
		Parts:  []*model.NotationPart{dollars, cents},
	}
	for spelling, want := range map[string][]float64{"$3.05": {3, 5}, "$3": {3}, "$3.": nil, "$": nil, "3.05": nil, "$3.05x": nil} {
		parts, matches := match(notation, spelling, strings.ToLower)
		if matches != (want != nil) || matches && !slices.Equal(parts, want) {
			t.Errorf("%s: got %v, %v", spelling, parts, matches)
		}
		if matches && !slices.Contains(shapesOf(notation), shapeOf(spelling)) {
			t.Errorf("%s matches, but its shape would not be found", spelling)
		}
	}
}
