package dialects

import (
	"slices"
	"testing"
)

func TestDefinitionsIn(t *testing.T) {
	for _, test := range []struct {
		code     string
		routines []string
		others   int
		whole    bool
	}{
		{`[ One a; print "]"; ! ] [ Not;` + "\n]; [Two; if (a == ']') rtrue; ];", []string{"One", "Two"}, 0, true},
		{"Global g; #Ifdef DEBUG; [ One; ]; #Endif;", []string{"One"}, 3, true},
		{"Object o with p [; x = 1; ], q 2; [ One; ];", []string{"One"}, 1, true},
		{"if (wn > 3) jump Elsewhere;", nil, 0, false},
		{"[ Parser results i; i = 0;", nil, 0, false},
	} {
		routines, others, whole := definitionsIn(test.code)
		if !slices.Equal(routines, test.routines) || others != test.others || whole != test.whole {
			t.Errorf("%s: got %v, %d, %v", test.code, routines, others, whole)
		}
	}
}
