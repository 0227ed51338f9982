package dialects

import (
	"slices"

	"nib/problems"
)

// Tolerated gives the problems that are only warnings in an era, because its compilers let them pass. For each,
// what is left after the warning is what those compilers made of the sentence, or else does no harm.
func Tolerated(era Era) []problems.Code {
	switch era {
	case Of6M62:
		return toleratedIn6M62()
	case Legacy:
		return slices.Concat(toleratedIn6M62(), toleratedInLegacy())
	}
	return nil
}

func toleratedIn6M62() []problems.Code {
	return []problems.Code{
		// Extensions, headings and Inform 6.
		"PM_ExtVersionTooLow", "PM_ExtNoVersion", "PM_HeadingInPlaceOfUnknown", "PM_InterSalvaged",
		// Options, tests and publication.
		"PM_UseElementWithdrawn", "PM_UseOptionAtLeastNegative", "PM_UODuplicate", "PM_UONotNumerical",
		"PM_TestDuplicate", "PM_TestBadRequirements", "PM_ReleaseAlong", "PM_FilenameUnsafe",
		"PM_MapHintUnknown", "PM_MapUnknownColour", "PM_MapSettingUnknown",
		// Declarations and definitions.
		"PM_UnusedTimedEvent", "PM_MatchedAsTooLong", "PM_ActivityMisnamed", "PM_TableCoincidesWithKind",
		"PM_PlaceWithMissingRule", "PM_TruthStateToDecide", "PM_AdjDomainDuplicated", "PM_DefaultDecideFails", "PM_DefiniteCommonNoun",
		// Grammar, where the library's own share of each limit has changed.
		"PM_SlashCutsDigits", "PM_TooManyGrammarLines",
	}
}

func toleratedInLegacy() []problems.Code {
	return []problems.Code{
		// Punctuation and layout.
		"PM_SentenceEndsInSemicolon", "PM_SemicolonAfterStop", "PM_SemicolonAfterColon", "PM_UnexpectedSemicolon",
		"PM_HeadingStopsBeforeEndOfLine", "PM_HeadingOverLine", "PM_ExtMisidentifiedEnds",
		// Options and tests.
		"PM_UnknownUseOption", "PM_TestContainsUndo", "PM_TestMultiWord",
		// The world.
		"PM_DuplicateParentage", "PM_RelationAPL", "PM_PersonContaining", "PM_CantContainAndSupport",
		"PM_QuantityKindNothing", "PM_EmptyKind", "PM_SceneryDoublyDescribed", "PM_VagueAboutSpecific",
		"PM_ImplicationCertain", "PM_EitherOnThree", "PM_NameWithBrackets", "PM_ObjectIncWhen", "PM_PropertyNotPermitted",
		"PM_InstanceContradiction", "PM_RegionInTwoRegions",
		// Tables.
		"PM_TableKindBelowValue", "PM_TableValueBelowKind", "PM_TableKindTwice", "PM_TableKindlessColumn",
		"PM_TableColumnLocation", "PM_TopicText",
		// Definitions.
		"PM_DuplicateVerbs1", "PM_MasksRelation", "PM_NoSuchRuleExists", "PM_DefaultOutcomeTwice", "PM_DuplicateRuleName",
		// Grammar.
		"PM_LiteralPunctuation", "PM_MultiwordCommand", "PM_NotOldCommand", "PM_UnderstandEmptyText",
		"PM_TextTokenRestricted", "PM_UnknownUnpermittedProperty", "PM_GrammarMismatchesAction", "PM_TextFollowedBy",
		"PM_MultipleMultiples",
	}
}
