package player

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nib/target/iff"
	"nib/tools/player/quetzal"
	"nib/tools/player/storage"
)

func playWith(t *testing.T, story []byte, files storage.Store, input string) string {
	t.Helper()
	var output strings.Builder
	if _, err := Play(story, Options{Input: strings.NewReader(input), Output: &output, Files: files}); err != nil {
		t.Fatal(err)
	}
	return output.String()
}

// saver restores a game if it can, and otherwise saves one.
func saver(t *testing.T, target, serial, numbers string) []byte {
	code := `[ Main result; @restore -> result; @save -> result; print "result ", result; ];`
	if target == "G" {
		code = glulxStart + `[ Open mode; return Glk($42, Glk($62, 1, mode, 0), mode, 0); ];
			[ Test file result; file = Open(2); @restore file result; file = Open(1); @save file result; print "result ", 1 - result; ];`
	}
	return compile(t, `Serial "`+serial+`"; Array numbers --> `+numbers+";"+code, target)
}

func TestASaveOutlivesTheDateButNotTheBuild(t *testing.T) {
	for _, target := range []string{"G", "v8"} {
		files := storage.Memory{}
		playWith(t, saver(t, target, "991231", "3 4"), files, "\nnew.sav\n")
		form, err := iff.Read(files["new.sav"], quetzal.FormType)
		if err != nil {
			t.Fatal(err)
		}
		form.Chunks = slices.DeleteFunc(form.Chunks, func(chunk iff.Chunk) bool { return chunk.Name == "nibD" })
		files["standard.sav"] = form.Bytes()

		for _, name := range []string{"new.sav", "standard.sav"} {
			if got := playWith(t, saver(t, target, "000101", "3 4"), files, name); !strings.HasSuffix(got, "result 2") {
				t.Errorf("%s, %s on the next day: %s", target, name, got)
			}
		}
		// Numbers that change places leave the checksum as it was.
		for name, numbers := range map[string]string{"new.sav": "4 3", "standard.sav": "3 5"} {
			if got := playWith(t, saver(t, target, "991231", numbers), files, name); !strings.Contains(got, "another build") {
				t.Errorf("%s, %s in another build: %s", target, name, got)
			}
		}
	}
}

func TestSavingLosesNothingUnasked(t *testing.T) {
	for _, target := range []string{"G", "v8"} {
		story, folder := saver(t, target, "000101", "0 0"), storage.Folder{Path: t.TempDir()}
		for _, step := range []struct {
			name, answer, says string
			survives           bool
		}{
			{"story.ni", "y", "is source text", true},
			{"notes.txt", "n", "is not a saved game. Replace it?", true},
			{"notes.txt", "y", "result 1", false},
		} {
			path := filepath.Join(folder.Path, step.name)
			if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
				t.Fatal(err)
			}
			got := playWith(t, story, folder, "\n"+step.name+"\n"+step.answer+"\n")
			if left, _ := os.ReadFile(path); !strings.Contains(got, step.says) || (string(left) == "mine") != step.survives {
				t.Errorf("%s, %+v: said %q", target, step, got)
			}
		}
		if got := playWith(t, story, folder, "\nnotes.txt\n"); strings.Contains(got, "Replace") || !strings.HasSuffix(got, "result 1") {
			t.Errorf("%s, over a saved game: %s", target, got)
		}
	}
}

func TestTheTranscriptBitStartsATranscript(t *testing.T) {
	story := compile(t, `[ Main; do { 0-->8 = 0-->8 | 1; } until (0-->8 & 1); print "kept"; 0-->8 = 0-->8 & ~1; print "not"; ];`, "v5")
	folder := storage.Folder{Path: t.TempDir()}
	if err := folder.Write("log.txt", []byte("earlier ")); err != nil {
		t.Fatal(err)
	}
	playWith(t, story, folder, "no/such/folder\nlog\n")
	if got, _ := folder.Read("log.txt"); string(got) != "earlier kept" {
		t.Errorf("the transcript is %q", got)
	}
}
