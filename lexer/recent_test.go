package lexer

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestALongFileHasTheWordsOfItsLines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := []string{"a", "Ab", "lamp", "LAMP", "abcdefgh", "abcdefg", "Z", "-", "'", "7", "_", "é", "@", "`", " ", " ", " ", ".", ",", "/", "\t"}
	lines := make([]string, 2000)
	for index := range lines {
		for range 8 {
			lines[index] += parts[random.IntN(len(parts))]
		}
		lines[index] = "x " + lines[index] + " x\n"
	}
	whole, words := lex(strings.Join(lines, ""))
	if whole.recentWords == nil {
		t.Fatal("the file is too short to be read the quick way")
	}
	at := words.Start
	for _, line := range lines {
		alone, span := lex(line)
		for index := span.Start; index < span.End; index, at = index+1, at+1 {
			if whole.Raw(at) != alone.Raw(index) || whole.Folded(at) != alone.Folded(index) || whole.Capitalised(at) != alone.Capitalised(index) {
				t.Fatalf("%q has %q, which is %q in a long file", line, alone.Folded(index), whole.Folded(at))
			}
		}
	}
}
