package lexer_test

import (
	"testing"

	"nib/flat"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
	"nib/standardrules"
)

func TestASnapshotRestoresEveryWord(t *testing.T) {
	files := sentences.FilesOf(standardrules.Library(false))
	other := []*source.File{{Content: "Some other words."}}
	lexed := lexer.NewText(&problems.Log{})
	lexed.Preload(files, "", 0)
	for _, snapshot := range []flat.List{lexer.Snapshot(files), lexer.Snapshot(other)} {
		restored := lexer.NewText(&problems.Log{})
		if restored.Preload(files, snapshot, 0); restored.Len() != lexed.Len() {
			t.Fatalf("there are %d words, not %d", restored.Len(), lexed.Len())
		}
		for index := range lexed.Len() {
			describe := func(text *lexer.Text) [8]any {
				tabs, spaces := text.Indentation(index)
				return [8]any{text.Capitalised(index), text.Word(index), text.Lookup(text.Folded(index)), text.Flags(index), text.Gap(index), tabs, spaces, text.Range(lexer.One(index))}
			}
			if got, want := describe(restored), describe(lexed); got != want {
				t.Fatalf("word %d is %v, not %v", index, got, want)
			}
		}
	}
}
