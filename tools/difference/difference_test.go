package difference

import "testing"

func TestDiffMarksWords(t *testing.T) {
	filler := "1\n2\n3\n4\n5\n6\n7\n8\n"
	got := Marked("a.out", "You see a cat.\n"+filler+"end\n", "You see a dog.\n"+filler)
	want := "--- a.out (expected)\n+++ a.out (actual)\n" +
		"@@ -1,4 +1,4 @@\n-You see a [-cat-].\n+You see a {+dog+}.\n 1\n 2\n 3\n" +
		"@@ -7,4 +7,3 @@\n 6\n 7\n 8\n-end\n"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestPatchShowsAMissingLineEnding(t *testing.T) {
	want := "--- a\n+++ a\n@@ -1,1 +1,1 @@\n-old\n\\ No newline at end of file\n+old\n"
	if got := Patch("a", "old", "old\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
