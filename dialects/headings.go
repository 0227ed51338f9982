package dialects

import (
	"strings"

	"nib/lexer"
	"nib/sentences"
)

// FindHeading gives the heading of today's library that an old name such as "Section SR4/10 - Grammar" stands for.
// Numbers have changed from build to build, so it goes by the title.
//
// A section of the old phrasebook is known, but has no heading: its phrases are now spread among several, and the
// library needs the others in those. Phrases that a story defines again take precedence anyway.
func FindHeading(text *lexer.Text, library *sentences.Heading, name lexer.Span) (heading *sentences.Heading, known bool) {
	number := text.Folded(name.Start + 1)
	if !strings.HasPrefix(number, "sr") {
		return nil, false
	}
	if strings.HasPrefix(number, "sr5") {
		return nil, true
	}
	title := titleOf(text, name)
	switch {
	case title == "inform 6 equivalents":
		title = "inter identifier equivalents"
	case title == "primitive kinds":
		title = "kind definitions"
	case title == "final question":
		title = "the final question"
	case title == "unindexed standard rules variables" && number == "sr2/6c":
		return lastTitled(text, library, title), true
	case title == "adjectival definitions" && number == "sr2/12a":
		return nil, true
	}
	return firstTitled(text, library, title), true
}

// titleOf drops a heading's number and qualifiers.
func titleOf(text *lexer.Text, name lexer.Span) string {
	name, _, _ = text.CutBracketed(name)
	name, _ = text.CutSuffix(name, "- unindexed")
	_, title, _ := text.Cut(name, "-")
	return text.FoldedString(title)
}

func titled(text *lexer.Text, under *sentences.Heading, title string) []*sentences.Heading {
	var found []*sentences.Heading
	for _, child := range under.Children {
		if titleOf(text, child.Name) == title {
			found = append(found, child)
		}
		found = append(found, titled(text, child, title)...)
	}
	return found
}

func firstTitled(text *lexer.Text, under *sentences.Heading, title string) *sentences.Heading {
	if found := titled(text, under, title); len(found) > 0 {
		return found[0]
	}
	return nil
}

func lastTitled(text *lexer.Text, under *sentences.Heading, title string) *sentences.Heading {
	if found := titled(text, under, title); len(found) > 0 {
		return found[len(found)-1]
	}
	return nil
}
