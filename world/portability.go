package world

import (
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
)

// These record, in a strict compilation, the assertions that Inform would read otherwise, and refuse.

// noteLooseTerms looks at the two sides of a sentence, before their new names are created.
func (a *assertion) noteLooseTerms(subjects, objects []*term) {
	if !a.Text.Strict() {
		return
	}
	for _, side := range [...][]*term{subjects, objects} {
		for _, found := range side {
			if len(found.links) == 0 || !found.links[0].exact {
				continue
			}
			if len(found.links) > 1 && found.links[1].exact {
				a.Text.Lenient(leniencies.SeveralRelationships, found.words)
			}
			if found.head == kindHead && found.kind.Within(a.Story.Known.Door) && builtinOf(found.links[0]) == model.Mapping &&
				len(objects) == 1 {
				a.Text.Lenient(leniencies.DoorByDescription, found.words)
			}
		}
	}
}

// noteCapitals looks at words that were a name until their capitals were passed over.
func (a *assertion) noteCapitals(words lexer.Span, found []*term) {
	if found[0].head == newName {
		return
	}
	for index := words.Start; index < words.End; index++ {
		if a.Text.UnexpectedlyUpper(index) {
			a.Text.LenientFor(leniencies.CapitalLetter, lexer.One(index), a.Text.Folded(index))
			return
		}
	}
}
