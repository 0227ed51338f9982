package dialects

import (
	"slices"

	"nib/lexer"
	"nib/problems"
	"nib/sentences"
)

// Adapt brings an outline of an old era up to date, as far as the later stages need.
func Adapt(outline *sentences.Outline, era Era) {
	if era == Modern {
		return
	}
	s := NewSurvey(outline, era)
	unwanted := map[*sentences.Heading]bool{}
	for _, supplement := range s.supplements() {
		unwanted[supplement.Heading] = !supplement.wanted
	}
	for _, sentence := range s.authored {
		edits := slices.DeleteFunc(s.EditsOf(sentence), func(edit Edit) bool { return edit.Understood || edit.Advice != "" })
		for _, part := range partsOf(sentence) {
			if len(edits) > 0 && !part.Empty() {
				*part = s.revise(*part, edits)
			}
		}
	}
	outline.Sentences = slices.DeleteFunc(outline.Sentences, func(sentence *sentences.Sentence) bool {
		return unwanted[sentence.Heading] || s.dropFragment(sentence)
	})
	for index, sentence := range outline.Sentences {
		sentence.Index = index
	}
}

// revise returns a copy of some words with edits made. The words that stay keep their places in the file.
func (s *Survey) revise(span lexer.Span, edits []Edit) lexer.Span {
	whole := s.text.Range(span)
	first, _ := slices.BinarySearchFunc(edits, whole.Start-1, func(edit Edit, start int) int { return edit.Where.Start - start })
	if edits = edits[first:]; len(edits) == 0 || edits[0].Where.Start >= whole.End {
		return span
	}
	var passages []lexer.Passage
	for index := span.Start; index < span.End; {
		// The words that the next edits touch are written out and read again.
		touched, end, count := s.text.Range(lexer.One(index)), index+1, 0
		for ; count < len(edits) && edits[count].Where.Start < touched.End; count++ {
			touched.Start = min(touched.Start, edits[count].Where.Start)
			for ; touched.End < edits[count].Where.End && end < span.End; end++ {
				touched.End = s.text.Range(lexer.One(end)).End
			}
		}
		words := lexer.One(index)
		if count > 0 {
			words = s.text.LexStringAt(Apply(touched, edits[:count]), touched)
		}
		passages = append(passages, lexer.Passage{Words: words, SpacedLike: index})
		edits = edits[count:]
		index = end
	}
	return s.text.Compose(passages)
}

// Tolerated gives the problems that are only warnings in an era, because its compilers let them pass. For each,
// what is left after the warning is what those compilers made of the sentence, or else does no harm.
func Tolerated(era Era) []problems.Code {
	codes := []problems.Code{
		"PM_UseElementWithdrawn", "PM_ExtVersionTooLow", "PM_ExtNoVersion", "PM_UnusedTimedEvent", "PM_MatchedAsTooLong",
		"PM_ActivityMisnamed", "PM_UseOptionAtLeastNegative", "PM_TableCoincidesWithKind",
		"PM_PlaceWithMissingRule", "PM_TestDuplicate", "PM_TestBadRequirements", "PM_SlashCutsDigits",
		"PM_MapHintUnknown", "PM_MapUnknownColour", "PM_MapSettingUnknown", "PM_ReleaseAlong", "PM_FilenameUnsafe",
		"PM_HeadingInPlaceOfUnknown", "PM_UODuplicate", "PM_InterSalvaged",
	}
	switch era {
	case Modern:
		return nil
	case Legacy:
		codes = append(codes, "PM_DuplicateVerbs1", "PM_TestContainsUndo", "PM_LiteralPunctuation", "PM_ExtMisidentifiedEnds",
			"PM_MasksRelation", "PM_NoSuchRuleExists", "PM_UnknownUseOption", "PM_SentenceEndsInSemicolon", "PM_SemicolonAfterStop",
			"PM_DefaultOutcomeTwice", "PM_MultiwordCommand", "PM_HeadingStopsBeforeEndOfLine", "PM_UnexpectedSemicolon",
			"PM_DuplicateParentage", "PM_MultipleCCR", "PM_RelationAPL")
	}
	return codes
}
