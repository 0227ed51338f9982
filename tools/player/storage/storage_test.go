package storage

import "testing"

func TestAStoryCannotLeaveItsFolder(t *testing.T) {
	for given, want := range map[string]string{
		"scores": "scores.glkdata", "../up": "null.glkdata", `/top\down`: "topdown.glkdata", "run.exe": "run.glkdata",
	} {
		if got := ChosenByStory(given, ".glkdata"); got != want {
			t.Errorf("%q became %q, want %q", given, got, want)
		}
	}
}

func TestStoresReplaceAndDeleteFiles(t *testing.T) {
	for _, store := range []Store{Folder{Path: t.TempDir()}, Memory{}} {
		for _, content := range []string{"a long first draft", "second"} {
			if err := store.Write("notes", []byte(content)); err != nil {
				t.Fatal(err)
			}
		}
		if content, _ := store.Read("notes"); string(content) != "second" {
			t.Errorf("%T holds %q", store, content)
		}
		if err := store.Delete("notes"); err != nil {
			t.Fatal(err)
		}
		if _, err := store.Read("notes"); err == nil {
			t.Errorf("%T still has a deleted file", store)
		}
	}
}
