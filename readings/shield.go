package readings

import (
	"slices"

	"nib/features"
	"nib/lexer"
	"nib/model"
)

// An author cannot know which words the library happens to use, and may well have a table column called "number" or a
// verb "to continue". Unless the story replaces a part of it, the library has no use for any such name. Its texts
// are the exception: as in Inform, a story's verb "to score" changes what "[score]" says in a response.

// ShieldLibrary hides the authors' names and verbs from the library, outside its texts, from now on. Its definitions
// then mean what they did when they were precompiled.
func (l *Lexicon) ShieldLibrary() {
	if l.story.Settings.Era != features.Modern || l.story.Outline.AltersLibrary {
		return
	}
	l.shielded = true
	for _, named := range l.borrowed {
		if named.twin != nil {
			continue
		}
		own := l.own(named)
		own.twin = &node{
			parent: named.parent, word: named.word,
			entities: slices.DeleteFunc(slices.Clone(named.entities), isAuthorsAlone),
			rareMeanings: &rareMeanings{
				kind:         named.kind,
				character:    own.character,
				forms:        slices.DeleteFunc(slices.Clone(own.forms), func(form verbForm) bool { return isAuthorsAlone(form.verb) }),
				prepositions: slices.DeleteFunc(slices.Clone(own.prepositions), preposition.isAuthors),
			},
		}
	}
}

// noteMeaning is told of each meaning that a name is given.
func (l *Lexicon) noteMeaning(named *node, meaning model.Entity) {
	switch {
	case !isAuthorsAlone(meaning):
		if l.shielded && named.twin != nil {
			named.twin = nil // It would lack this meaning.
		}
	case l.isInLibrarysWords(named):
		l.borrowed = append(l.borrowed, named)
	}
}

func (l *Lexicon) isInLibrarysWords(named *node) bool {
	return named == nil || l.text.PreloadedHas(named.word) && l.isInLibrarysWords(named.parent)
}

// isAuthorsAlone reports whether the library has no share in something.
func isAuthorsAlone(entity model.Entity) bool {
	switch shared := entity.(type) {
	case *model.Rule: // It may be the library's, defined again.
		return false
	case *model.Adjective: // Whoever first gives it a meaning declares it.
		if slices.ContainsFunc(shared.Meanings, func(meaning *model.Meaning) bool { return meaning.Sentence == nil || meaning.Sentence.InLibrary() }) {
			return false
		}
	}
	sentence := entity.Declared().Sentence
	return sentence != nil && !sentence.InLibrary()
}

func (p preposition) isAuthors() bool { return p.verb != nil && isAuthorsAlone(p.verb) }

// verbsAt is readAt for verbs, which are never ceded.
func (l *Lexicon) verbsAt(named *node, span lexer.Span) *node {
	if l.shielded {
		return l.readAt(named, span)
	}
	return named
}
