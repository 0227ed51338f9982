package lexer_test

import (
	"strings"
	"sync"
	"testing"

	"nib/lexer"
	"nib/problems"
)

func TestATextGoesOnWhileItsForksAreInUse(t *testing.T) {
	text := lexer.NewText(&problems.Log{})
	quoted := text.LexString(`"[the lamp]" the lamp`, lexer.Span{}).Start
	var running sync.WaitGroup
	fork := text.Fork(1, running.Wait)[0]
	var theirs lexer.Span
	running.Go(func() {
		pieces, _ := fork.Pieces(quoted)
		theirs = pieces[0].Substitution
	})
	ours := text.LexString("a Brass key", lexer.Span{})
	running.Wait()
	if fork.Lookup("brass") != lexer.NoWord {
		t.Error("the fork sees a later word")
	}
	// This is more than there is room for, so the forks are rejoined.
	long := text.LexString(strings.Repeat("on ", 20_000), lexer.Span{})
	if !text.Says(theirs, "the lamp") || !text.Says(ours, "a brass key") || long.Len() != 20_000 {
		t.Errorf("got %q, %q and %d words", text.String(theirs), text.String(ours), long.Len())
	}
}
