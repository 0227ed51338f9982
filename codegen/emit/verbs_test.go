package emit

import (
	"testing"

	"nib/english"
)

func TestOnlyAuxiliariesNeedFullTables(t *testing.T) {
	for infinitive, want := range map[string]bool{
		"take": true, "have": true, "go": true, "carry": true,
		"be": false, "be able to": false, "might": false, "aren't": false, "'re": false,
	} {
		if got := isRegular(english.Conjugate(infinitive)); got != want {
			t.Errorf("isRegular(%q) = %v, want %v", infinitive, got, want)
		}
	}
}
