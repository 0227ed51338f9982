package sentences

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"nib/lexer"
	"nib/problems"
	"nib/source"
)

const bells = `Version 2 of Bells by Ann Other begins here.

"Rings."

Include Ropes by Ann Other.

Section 1 - Old

Old is here.

Section 2 - Extra (for use without Ropes by Ann Other)

Extra is here.

Bells ends here.

---- Documentation ----

An "unclosed text.`

func read(story string) *Outline {
	nest := source.Nest{Files: fstest.MapFS{
		"Ann Other/Bells.i7x": {Data: []byte(bells)},
		"Ann Other/Ropes.i7x": {Data: []byte("Ropes by Ann Other begins here.\nInclude Bells by Ann Other.\nRope is here.\nRopes ends here.")},
	}}
	text := lexer.NewText(&problems.Log{})
	return Read(text, source.NewFile("story.ni", []byte(story)), Options{Nests: []source.Nest{nest}})
}

func sketch(text *lexer.Text, blocks []*Block) string {
	var parts []string
	for _, block := range blocks {
		part := text.String(block.Span)
		if block.Instead {
			part += "!"
		}
		if block.Form != Phrase {
			part += "{" + sketch(text, block.Body) + "}"
		}
		if block.Else != nil {
			part += "else{" + sketch(text, block.Else) + "}"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ";")
}

func describe(outline *Outline) string {
	text := outline.Text
	var parts []string
	for _, sentence := range outline.Sentences {
		part := text.String(sentence.Span)
		if !sentence.Body.Empty() {
			part += ":" + sketch(text, outline.Body(sentence))
		}
		if table := sentence.Table; table != nil {
			part += fmt.Sprintf(":%d columns,%d cells,%s blank", len(table.Columns), len(table.Rows[0]), text.String(table.BlankRows))
		}
		parts = append(parts, part)
	}
	if found := text.Log.Problems(); len(found) > 0 {
		return fmt.Sprintf("%s at %d", found[0].Code, found[0].Range.Position().Line)
	}
	return strings.Join(parts, "|")
}

func TestOutlines(t *testing.T) {
	for story, want := range map[string]string{
		`Lab is a room. "Dark." It is lit.`:                                              `Lab is a room|"Dark."|It is lit`,
		`Instead of a, b or c, say "x"; stop. Lab is here`:                               `Instead of a, b or c:say "x";stop|Lab is here`,
		"To a: x;\nTo b: y instead.":                                                     "To a:x|To b:y!",
		"Definition: a cat is fat: yes.":                                                 "a cat is fat:yes",
		"To a: if b, c; otherwise d.":                                                    "To a:if b{c}else{d}",
		"To a: while b begin; if c begin; d; else; e; end if; end while.":                "To a:while b{if c{d}else{e}}",
		"To a:\n\tif b:\n\t\tc;\n\totherwise if d:\n\t\te;\n\totherwise:\n\t\tf;\n\tg.":  "To a:if b{c}else{if d{e}else{f}};g",
		"To a:\n  if b is:\n    -- 1: c;\n      d;\n    -- otherwise:\n      e.":         "To a:if b is{-- 1{c;d};-- otherwise{e}}",
		"Table of T\nx y\tz\n1\t{1, 2}\nwith 3 blank rows.\n\nA is here.":                "Table of T:2 columns,2 cells,3 blank|A is here",
		"Table 1 - T\nx y   z\n\"a  b\"   2":                                             "Table 1 - T:2 columns,2 cells, blank",
		"Part 1 (for Z-machine only)\n\nSection 1\n\nA is here.\n\nPart 2\n\nB is here.": "B is here",
		"A is here. Include Bells by Ann Other. B is here.":                              "A is here|Rope is here|Old is here|B is here",
		"Include Bells by Ann Other. A is here.\n\nSection X (in place of Section 1 - Old in Bells by Ann Other)\n\nNew is here.": "Rope is here|New is here|A is here",

		"Include version 3 of Bells by Ann Other.": "PM_ExtVersionTooLow at 1",
		"\nInclude Drums by Ann Other.":            "PM_BogusExtension at 2",
		"A is here;\nB is here.":                   "PM_UnexpectedSemicolon at 1",
		"To a:\n\tif b:\n\tc.":                     "PM_EmptyIndentedBlock at 2",
		"To a:\n\tif b:\n\t\t\tc.":                 "PM_MisalignedIndentation at 3",
		"To a:\n\tif b begin;\n\tc.":               "PM_BeginWithoutEnd at 2",
	} {
		if got := describe(read(story)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", story, got, want)
		}
	}
}
