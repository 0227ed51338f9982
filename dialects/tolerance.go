package dialects

import (
	"nib/features"
	"nib/problems"
)

// Tolerated gives the problems that are only warnings in old source, because the compilers of its time let them pass.
// For each, what is left after the warning is what those compilers made of the sentence, or else does no harm.
// Few checks can be dated, so both old eras have the same list.
func Tolerated(era features.Era) []problems.Code {
	if era == features.Modern {
		return nil
	}
	return []problems.Code{
		// Punctuation and layout.
		"PM_SentenceEndsInSemicolon", "PM_SemicolonAfterStop", "PM_SemicolonAfterColon", "PM_UnexpectedSemicolon",
		"PM_ParaEndsInColon",
		"PM_HeadingStopsBeforeEndOfLine", "PM_HeadingOverLine", "PM_HeadingInPlaceOfUnknown",
		// Extensions and Inform 6.
		"PM_ExtVersionTooLow", "PM_ExtNoVersion", "PM_ExtMisidentifiedEnds", "PM_ExtSpuriouslyContinues",
		// Options, tests and publication.
		"PM_UnknownUseOption", "PM_UseElementWithdrawn", "PM_UseOptionAtLeastNegative", "PM_UODuplicate", "PM_UONotNumerical",
		"PM_TestDuplicate", "PM_TestBadRequirements", "PM_TestContainsUndo", "PM_TestMultiWord",
		"PM_ReleaseAlong", "PM_FilenameUnsafe", "PM_MapHintUnknown", "PM_MapUnknownColour", "PM_MapSettingUnknown",
		// The world.
		"PM_DuplicateParentage", "PM_RelationAPL", "PM_PersonContaining", "PM_CantContainAndSupport", "PM_RegionInTwoRegions",
		"PM_QuantityKindNothing", "PM_EmptyKind2", "PM_SceneryDoublyDescribed", "PM_VagueAboutSpecific",
		"PM_ImplicationCertain", "PM_EitherOnThree", "PM_PropertyNotPermitted", "PM_InstanceContradiction",
		"PM_NameWithBrackets", "PM_ObjectIncWhen", "PM_DefiniteCommonNoun",
		// Tables.
		"PM_TableKindBelowValue", "PM_TableValueBelowKind", "PM_TableKindTwice", "PM_TableKindlessColumn",
		"PM_TableColumnLocation", "PM_TopicText", "PM_TableCoincidesWithKind",
		// Declarations and definitions.
		"PM_DuplicateVerbs1", "PM_MasksRelation", "PM_MatchedAsTooLong", "PM_ActivityMisnamed", "PM_DefaultOutcomeTwice",
		"PM_NoSuchRuleExists", "PM_PlaceWithMissingRule", "PM_DuplicateRuleName", "PM_UnusedTimedEvent",
		"PM_TruthStateToDecide", "PM_DefaultDecideFails", "PM_AdjDomainDuplicated",
		// Grammar.
		"PM_LiteralPunctuation", "PM_SlashCutsDigits", "PM_MultiwordCommand", "PM_SpacyCommand", "PM_NotOldCommand", "PM_UnderstandEmptyText",
		"PM_TextTokenRestricted", "PM_UnknownUnpermittedProperty", "PM_GrammarMismatchesAction", "PM_TextFollowedBy",
		"PM_MultipleMultiples", "PM_TooManyGrammarLines",
	}
}
