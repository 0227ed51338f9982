package migrate

import (
	"math/rand/v2"
	"strings"
	"testing"

	"nib/source"
)

func TestRetypingChangesOnlyTheForm(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "bc", " ", "\u00a0", "“", "”", `"`, "’", "—", "-", "e\u0301", "é", "\u200b", "\r\n", "\n", "\t", "."}
	text := func() string {
		var typed strings.Builder
		for range chance.IntN(12) {
			typed.WriteString(pieces[chance.IntN(len(pieces))])
		}
		return typed.String()
	}
	for range 500 {
		kept, old, current := text()+"\n", text(), source.Normalise([]byte(text()))
		saved := []byte(kept + old)
		if same, err := Retype(saved, source.Normalise(saved)); err != nil || string(same) != string(saved) {
			t.Fatalf("%q became %q (%v) with no change", saved, same, err)
		}
		migrated := source.Normalise([]byte(kept)) + current
		if got, err := Retype(saved, migrated); err != nil || source.Normalise(got) != migrated {
			t.Fatalf("%q, migrated to %q, became %q (%v)", saved, migrated, got, err)
		}
	}
}
