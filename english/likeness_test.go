package english

import "testing"

func TestLikeness(t *testing.T) {
	for pair, want := range map[[2]string]Likeness{
		{"thign", "thing"}:     VeryAlike,
		{"litt", "lit"}:        VeryAlike,
		{"scenary", "scenery"}: Alike,
		{"brake", "break"}:     Alike,
		{"gold", "good"}:       FaintlyAlike,
		{"gold", "hold"}:       Unlike,
		{"sword", "word"}:      Unlike,
		{"lamp", "lamp"}:       Unlike,
		{"", "a"}:              Unlike,
	} {
		if got := LikenessOf(pair[0], pair[1]); got != want {
			t.Errorf("%q: got %d, want %d", pair, got, want)
		}
	}
}
