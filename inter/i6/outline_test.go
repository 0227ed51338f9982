package i6

import "testing"

func TestIsWhole(t *testing.T) {
	for code, want := range map[string]bool{
		`[ One a; print "]"; ! ] [ Not;` + "\n]; [Two; if (a == ']') rtrue; ];": true,
		"Global g; #Ifdef DEBUG; [ One; ]; #Ifnot; [ One; ]; #Endif;":           true,
		"Object o with p [; x = 1; ], q 2; [ One; ];":                           true,
		"":                            true,
		"if (wn > 3) jump Elsewhere;": false,
		"[ Parser results i; i = 0;":  false,
		"#Ifdef NEVER;":               false,
		"#Ifnot; Global g;":           false,
		"#Endif; #Ifdef NEVER;":       false,
		"[ One; #Ifdef DEBUG; ];":     false,
	} {
		if got := IsWhole(code); got != want {
			t.Errorf("IsWhole(%q) = %v", code, got)
		}
	}
}
