//go:build !wasm

package display

// An aside is the player's own words, which wait until the story has printed something more and ended that line.
type aside struct {
	text string
	due  bool
}

// Aside comments on what the story is about to print.
func (t *Terminal) Aside(text string) {
	t.aside.text += text
}

// noticeForAside follows each character that is printed.
func (t *Terminal) noticeForAside(character rune) {
	switch waiting := t.aside; {
	case waiting.text == "":
	case character != '\n':
		t.aside.due = true
	case waiting.due:
		t.aside = aside{}
		Say(t, waiting.text)
	}
}
