package typecheck

import (
	"slices"

	"nib/lexer"
	"nib/model"
)

// An author cannot know which words the library happens to use. So, where the
// library is read, a name that the story declares is only a last resort.

func isForeign(entity model.Entity) bool {
	sentence := entity.Declared().Sentence
	return sentence != nil && !sentence.InLibrary()
}

// writtenInLibrary is false for a response that the story rewords, although that is read in a library rule.
func (c *Checker) writtenInLibrary(span lexer.Span) bool {
	sentence := c.scope.Sentence
	return sentence != nil && sentence.InLibrary() && c.text.Range(span).File == c.text.Range(sentence.Span).File
}

// entitiesNamed gives what a span is the exact name of, but for the last resorts.
func (c *Checker) entitiesNamed(span lexer.Span) []model.Entity {
	entities := c.Lexicon.Entities(span)
	if slices.ContainsFunc(entities, isForeign) && c.writtenInLibrary(span) {
		return slices.DeleteFunc(slices.Clone(entities), isForeign)
	}
	return entities
}

// addForeign lets the library use a name that the story supplies, as it may by replacing one of the library's headings.
func (c *Checker) addForeign(r *reading, entities []model.Entity, span lexer.Span) {
	if len(r.values) > 0 || !slices.ContainsFunc(entities, isForeign) || !c.writtenInLibrary(span) {
		return
	}
	for _, entity := range entities {
		if instance, ok := entity.(*model.Instance); ok {
			r.add(c.namedValue(instance, instance.Kind, span))
		} else {
			c.addEntity(r, entity, span)
		}
	}
}
