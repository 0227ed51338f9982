package sentences_test

import (
	"fmt"
	"slices"
	"testing"

	"nib/features"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
	"nib/standardrules"
)

func libraryOf(content string) []sentences.LibraryPart {
	return []sentences.LibraryPart{{Title: "Basics", Files: []*source.File{{Content: content}}}}
}

func divided(options sentences.Options, earlier ...string) (found []string) {
	text := lexer.NewText(&problems.Log{})
	for _, words := range earlier {
		text.LexString(words, lexer.Span{})
	}
	text.Preload(sentences.FilesOf(options.Library), "", 0)
	for _, each := range sentences.Read(text, &source.File{Content: "The Lab is a room."}, options).Sentences {
		found = append(found, fmt.Sprint(each.Sort, each.Heading.Index, each.Span, each.Body, text.Words(each.Span), text.Words(each.Body)))
	}
	return found
}

func TestASnapshotChangesNoSentence(t *testing.T) {
	whole := standardrules.Library(false)
	// An old dialect ends a sentence at the bracket.
	bracketed := libraryOf("The motto is \"Go[line break]\"\nThe rest is silence.")
	for name, options := range map[string]sentences.Options{
		"the library":     {Library: whole, Snapshot: sentences.Snapshot(whole)},
		"another machine": {Library: whole, Snapshot: sentences.Snapshot(whole), ZMachine: true, Release: true},
		"other words":     {Library: libraryOf("A cat is here. A dog is too."), Snapshot: sentences.Snapshot(libraryOf("A cat is not here."))},
		"another dialect": {Library: bracketed, Snapshot: sentences.Snapshot(bracketed), Era: features.Legacy},
	} {
		restored := divided(options)
		if options.Snapshot = ""; !slices.Equal(restored, divided(options)) {
			t.Errorf("with %s, the sentences depend on the snapshot", name)
		}
	}
	const earlier = "for Glulx only"
	if !slices.Equal(divided(sentences.Options{Library: whole, Snapshot: sentences.Snapshot(whole)}, earlier), divided(sentences.Options{Library: whole}, earlier)) {
		t.Error("after other words, the sentences depend on the snapshot")
	}
}
