package sentences

import (
	"strings"
	"testing"

	"nib/source"
)

func TestDocumentationLineMayRunOn(t *testing.T) {
	for line, want := range map[string]bool{
		"---- DOCUMENTATION ----":               true,
		"---- Documentation ---- [read this]":   true,
		"---- documentation of the parser ----": false,
	} {
		file := &source.File{Content: "Lamps ends here.\n\n" + line + "\n\nProse."}
		code, _ := CutDocumentation(file)
		if cut := !strings.Contains(file.Content[:code.End], "Prose"); cut != want {
			t.Errorf("%q: cut is %v, want %v", line, cut, want)
		}
	}
}

func TestDocumentationMarkerInsideCodeDoesNotCount(t *testing.T) {
	const marker = "---- DOCUMENTATION ----\n"
	for _, code := range []string{"[old [notes]\n" + marker + "]\n", `say "` + marker + `".` + "\n", "(- ! " + marker + "-)\n", "[never closed\n"} {
		file := &source.File{Content: code + marker + "Read me."}
		if got, _ := CutDocumentation(file); got.End != len(code) {
			t.Errorf("the code of %q ends at %d, want %d", file.Content, got.End, len(code))
		}
	}
}
