package english

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLookalikesFindWhatTryingEachWould(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		letters := make([]byte, 3+chance.IntN(5))
		for index := range letters {
			letters[index] = "aelmst"[chance.IntN(6)]
		}
		return string(letters)
	}
	var list Lookalikes
	var words []string
	for range 300 {
		words = append(words, word())
		list.Add(words[len(words)-1])
	}
	for range 500 {
		written := word()
		want := slices.IndexFunc(words, func(meant string) bool { return Resembles(written, meant) })
		if got, found := list.First(written); found != (want >= 0) || found && got != want {
			t.Fatalf("for %q the place is %d, not %d", written, got, want)
		}
	}
}
