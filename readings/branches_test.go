package readings

import (
	"testing"

	"math/rand/v2"

	"nib/lexer"
)

func TestBranchesAgreeWithAMap(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var table branches[int]
		plain := map[lexer.Word]*int{}
		for range 400 {
			word := lexer.Word(random.IntN(300))
			if table.get(word) != plain[word] {
				t.Fatalf("word %d leads astray", word)
			}
			if plain[word] == nil {
				plain[word] = new(int)
				table.add(word, plain[word])
			}
		}
	}
}
