package portability

import (
	"slices"
	"strings"

	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/readings"
)

func (s survey) names() {
	for _, object := range s.Instances {
		// Inform crashes on purpose at these, to test how it crashes.
		if s.Text.Matches(object.Words, "ni--crash--1/ni--crash--10/ni--crash--11") {
			s.Text.Lenient(leniencies.ReservedName, object.Words)
		}
	}
	for _, kind := range s.Kinds.All {
		if len(kind.Terms) == 0 && s.Text.Says(kind.Words, "combination") && len(s.Facts(kind).Notations) > 0 {
			s.Text.Lenient(leniencies.ReservedName, kind.Words)
		}
	}
	for _, column := range s.Columns {
		s.column(column)
	}
	for _, activity := range s.Activities {
		_, isInstance := readings.First[*model.Instance](s.checker.Lexicon.Entities(activity.Words))
		if isInstance || activity.Words.Len() == 1 && s.Text.Has(activity.Words.Start, lexer.Number) {
			s.note(leniencies.ActivityNameTaken, activity.Sentence)
		}
	}
	for _, action := range s.Actions {
		s.participle(action)
	}
	for _, variable := range s.Variables {
		if _, isPhrase := model.EntityOf[*model.Phrase](variable.Initial); isPhrase && variable.Constant {
			s.note(leniencies.PhraseAsConstant, variable.Sentence)
		}
	}
	for _, property := range s.Properties {
		s.property(property)
	}
}

// column finds one such as "question", which makes the library's "container in question" read as a description.
func (s survey) column(column *model.Column) {
	clashes := slices.ContainsFunc(s.Variables, func(variable *model.Variable) bool {
		head, tail, found := s.Text.Cut(variable.Words, "in")
		return found && variable.Sentence != nil && variable.Sentence.InLibrary() && s.Text.Equal(tail, column.Words) &&
			s.checker.Lexicon.BaseKind(head) != nil
	})
	if clashes {
		s.Text.Lenient(leniencies.ReservedName, column.Words)
	}
}

func (s survey) participle(action *model.Action) {
	if action.Sentence == nil {
		return
	}
	words := action.Sentence.Span
	if at := s.Text.Find(words, "participle"); at != lexer.NotFound && s.Text.Is(at-1, "past") && at+2 < words.End &&
		!s.Text.IsAny(at+2, ",", "and", "applying", "out", "requiring", "abbreviable") {
		s.note(leniencies.LongParticiple, action.Sentence)
	}
}

// property finds an either/or property that Inform keeps as an attribute of objects, given to another kind of value.
func (s survey) property(property *model.Property) {
	if !property.EitherOr || !strings.EqualFold(property.Name, "pushable between rooms") {
		return
	}
	for _, kind := range property.OwnerKinds {
		if !kind.IsObject() {
			s.note(leniencies.SpecialProperty, s.Facts(kind).Sentence)
		}
	}
}
