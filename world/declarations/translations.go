package declarations

import (
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/world"
)

// translation: subject "translates into" language "as" words
func (r *Reader) claimTranslation(c clause) bool {
	parts, found := r.text.Match(c.object, "into ... as ...")
	if !found {
		return false
	}
	switch r.text.FoldedString(parts[0]) {
	case "i6", "inter", "inform 6":
		return r.claimIdentifier(c, parts[1])
	case "unicode":
		r.nameCharacter(c, parts[1])
	case "english":
		r.text.Report(problems.CantTranslateIntoEnglish, c.Span, "The source text is in English already.")
	default:
		r.world.Later(world.Naming, c.Sentence, func() {
			if _, isInstance := readings.Find[*model.Instance](r.lexicon, c.subject); !isInstance && r.kindNamed(c.subject) == nil {
				r.text.Report(problems.CantTranslateValue, c.Span, "Only the name of a kind or an instance can be translated.")
			} else {
				r.text.Warn(problems.UnusedTranslation, c.Span, "nib reads only English source text, so this name will not be used.")
			}
		})
	}
	return true
}

// inter-name: subject "is" ("accessible to" | "defined by") "Inter as" text
func (r *Reader) claimInterName(c clause) bool {
	parts, found := r.text.Match(c.object, "accessible/defined to/by inter/i6 as ...")
	return found && r.claimIdentifier(c, parts[0])
}

// claimIdentifier leaves rules and the tokens of grammar to the packages that declare them.
func (r *Reader) claimIdentifier(c clause, quoted lexer.Span) bool {
	category, name := r.text.Folded(c.subject.Last()), c.subject.DropLast(1)
	if category == "rule" || r.text.HasPrefix(r.text.StripThe(c.subject), "understand token") {
		return false
	}
	if quoted = r.text.StripArticle(quoted); !r.isQuoted(quoted) || !isIdentifier(r.text.Quoted(quoted.Start)) {
		r.text.Report(problems.TranslatedToNonIdentifier, c.Span,
			"An Inform 6 name is up to 32 letters, digits and underscores, in quotation marks; %v is not one.", quoted)
		return true
	}
	var unknownCode, repeatedCode string
	switch category {
	case "property":
		unknownCode, repeatedCode = problems.NonPropertyTranslated, problems.TranslatedTwice
	case "variable":
		unknownCode, repeatedCode = problems.NonQuantityTranslated, problems.QuantityTranslatedAlready
	case "action":
		unknownCode, repeatedCode = problems.TranslatesNonAction, problems.TranslatesActionAlready
	case "object", "kind", "rulebook", "rules", "activity":
		unknownCode, repeatedCode = problems.BadObjectTranslation, problems.TranslatedTwice
	default:
		r.text.Report(problems.TranslatedUnknownCategory, c.Span,
			"Say what is being translated: a property, variable, object, kind, action, activity, rule or rulebook.")
		return true
	}
	wanted := r.text.Quoted(quoted.Start)
	r.eventually(c.Sentence, func() bool {
		identifier := r.identifierOf(category, name, c.Sentence)
		if identifier != nil && *identifier != "" && *identifier != wanted && category != "kind" {
			r.text.Report(repeatedCode, c.Span, "'%v' already translates as \"%s\".", c.subject, *identifier)
		} else if identifier != nil {
			*identifier = wanted
		}
		return identifier != nil
	}, func() {
		r.text.Report(unknownCode, c.Span, "There is no %s called '%v'.", category, name)
	})
	return true
}

func isIdentifier(name string) bool {
	const longestIdentifier = 32
	return name != "" && len(name) <= longestIdentifier &&
		strings.Trim(name, letters+digits+"_") == "" && !strings.Contains(digits, name[:1])
}

// identifierOf finds where the Inform 6 name of something is kept.
func (r *Reader) identifierOf(category string, name lexer.Span, sentence *sentences.Sentence) *string {
	switch category {
	case "property":
		property, found := readings.Find[*model.Property](r.lexicon, name)
		// Inform 6 code will test the attribute by this name, so this must be the one of its pair that is stored.
		if found && property.Negated && property.Negation.Identifier == "" {
			property.Negated = false
			property.Negation.Negated = true
		}
		return identifierIn(property, found)
	case "variable":
		return identifierIn(readings.Find[*model.Variable](r.lexicon, name))
	case "action":
		return identifierIn(r.actionNamed(name))
	case "activity":
		return identifierIn(readings.Find[*model.Activity](r.lexicon, name))
	case "rulebook", "rules":
		return identifierIn(readings.Find[*model.Rulebook](r.lexicon, name))
	}
	if kind := r.lexicon.BaseKind(r.text.StripArticle(name)); kind != nil {
		return &kind.Identifier
	}
	instance := r.objectNamed(name, sentence)
	return identifierIn(instance, instance != nil)
}

func identifierIn[E model.Entity](entity E, found bool) *string {
	if !found {
		return nil
	}
	return &entity.Declared().Identifier
}

func (r *Reader) nameCharacter(c clause, number lexer.Span) {
	const highestCharacter = 0xFFFF
	code, valid := r.integer(number)
	switch earlier, exists := r.lexicon.Character(c.subject); {
	case !valid:
		r.text.Report(problems.UnicodeNonLiteral, c.Span, "A Unicode character is given by its number, and '%v' is not one.", number)
	case code < 0 || code > highestCharacter:
		r.text.Report(problems.UnicodeOutOfRange, c.Span, "A Unicode character's number must be from 0 to %d.", highestCharacter)
	case exists && earlier != rune(code):
		r.text.Report(problems.UnicodeAlready, c.Span, "'%v' is already the name of character %d.", c.subject, earlier)
	default:
		r.lexicon.DeclareCharacter(c.subject, rune(code))
	}
}

// inclusion: "include" inform6 ("when defining" name | "replacing" text | ("before" | "after") place)?
func (r *Reader) readInclusion(sentence *sentences.Sentence) {
	inclusion := &model.Inclusion{Sentence: sentence, Code: sentence.Span.Drop(1).Take(1)}
	place := sentence.Span.Drop(2)
	switch owner, defining := r.text.CutPrefix(place, "when defining"); {
	case place.Empty(), r.text.Matches(place, "before/after <text>"), r.text.Matches(place, "before/after <text> in <text>"):
		// The linker puts everything where it is needed.
	case r.text.Matches(place, "replacing <text>"):
		inclusion.Replacing = r.text.Quoted(place.Last())
	case defining:
		r.world.Later(world.Completed, sentence, func() {
			if inclusion.Kind = r.kindNamed(owner); inclusion.Kind == nil {
				inclusion.Instance = r.objectNamed(owner, sentence)
			}
			if inclusion.Instance == nil && (inclusion.Kind == nil || !inclusion.Kind.IsObject()) {
				r.text.Report(problems.WhenDefiningUnknown, sentence.Span, "'%v' is neither an object nor a kind of object.", owner)
			}
		})
	case r.text.HasPrefix(place, "instead of") && r.story.Allows(features.InclusionInsteadOf):
		if r.isOtherMachines(place) {
			return
		}
		inclusion.Superseding = true
	case r.text.HasPrefix(place, "instead of"):
		r.text.Report(problems.IncludeInsteadOf, sentence.Span,
			`Inform 6 can no longer stand 'instead of' part of a template. Name what it replaces: replacing "Routine".`)
		return
	case r.text.Says(place, "before the library"):
		r.text.Report(problems.BeforeTheLibrary, sentence.Span,
			"Inform 6 can no longer go 'before the library'. Leave those words out.")
		return
	default:
		r.text.Report(problems.BadI6Inclusion, sentence.Span,
			`After Inform 6 code I expected nothing, 'when defining ...' or 'replacing "Name"', not '%v'.`, place)
		return
	}
	r.story.Inclusions = append(r.story.Inclusions, inclusion)
}

// isOtherMachines reports whether a place is in the old template that only the other virtual machine reads.
func (r *Reader) isOtherMachines(place lexer.Span) bool {
	unread := "ZMachine.i6t"
	if r.story.Settings.ZMachine {
		unread = "Glulx.i6t"
	}
	last := lexer.One(place.Last())
	return r.isQuoted(last) && strings.EqualFold(r.text.Quoted(last.Start), unread)
}
