package typecheck

import (
	"testing"

	"math/rand/v2"

	"nib/lexer"
)

func TestAMemoAgreesWithAMap(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var table memo[int]
		plain := map[lexer.Span]int{}
		for step := range 400 {
			span := lexer.Span{Start: random.Int32N(20), End: random.Int32N(20)}
			want, known := plain[span]
			if got := table.get(span); (got != nil) != known || known && *got != want {
				t.Fatalf("%v is wrong at step %d", span, step)
			}
			table.set(span, step)
			if plain[span] = step; step%150 == 149 {
				table.forget()
				clear(plain)
			}
		}
	}
}
