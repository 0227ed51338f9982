package source

import "testing"

func TestEveryByteIsJudgedAlikeWhereverItStands(t *testing.T) {
	for code := range 256 {
		isPlain := code >= ' ' && code <= '~' || code == '\t' || code == '\n'
		for at := range 20 {
			text := []byte("The Lab\tis a~room.\n ")
			text[at] = byte(code)
			want := at
			if isPlain {
				want = len(text)
			}
			if got := plainLength(string(text)); got != want {
				t.Fatalf("with byte %d at %d, got %d and want %d", code, at, got, want)
			}
		}
	}
}
