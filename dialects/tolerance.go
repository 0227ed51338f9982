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
		problems.SentenceEndsInSemicolon, problems.SemicolonAfterStop, problems.SemicolonAfterColon, problems.UnexpectedSemicolon,
		problems.ParaEndsInColon,
		problems.HeadingStopsBeforeEndOfLine, problems.HeadingOverLine, problems.HeadingInPlaceOfUnknown,
		// Extensions and Inform 6.
		problems.ExtVersionTooLow, problems.ExtNoVersion, problems.ExtMisidentifiedEnds, problems.ExtSpuriouslyContinues,
		// Options, tests and publication.
		problems.UnknownUseOption, problems.UseElementWithdrawn, problems.UseOptionAtLeastNegative, problems.UODuplicate, problems.UONotNumerical,
		problems.TestDuplicate, problems.TestBadRequirements, problems.TestContainsUndo, problems.TestMultiWord,
		problems.ReleaseAlong, problems.FilenameUnsafe, problems.MapHintUnknown, problems.MapUnknownColour, problems.MapSettingUnknown,
		// The world.
		problems.DuplicateParentage, problems.RelationAPL, problems.PersonContaining, problems.CantContainAndSupport, problems.RegionInTwoRegions,
		problems.QuantityKindNothing, problems.EmptyKind2, problems.SceneryDoublyDescribed, problems.VagueAboutSpecific,
		problems.ImplicationCertain, problems.EitherOnThree, problems.PropertyNotPermitted, problems.InstanceContradiction,
		problems.NameWithBrackets, problems.ObjectIncWhen, problems.DefiniteCommonNoun,
		// Tables.
		problems.TableKindBelowValue, problems.TableValueBelowKind, problems.TableKindTwice, problems.TableKindlessColumn,
		problems.TableColumnLocation, problems.TopicText, problems.TableCoincidesWithKind,
		// Declarations and definitions.
		problems.DuplicateVerbs1, problems.MasksRelation, problems.MatchedAsTooLong, problems.ActivityMisnamed, problems.DefaultOutcomeTwice,
		problems.DuplicateOutcome,
		problems.NoSuchRuleExists, problems.PlaceWithMissingRule, problems.DuplicateRuleName, problems.UnusedTimedEvent,
		problems.TruthStateToDecide, problems.DefaultDecideFails, problems.AdjDomainDuplicated,
		// Grammar.
		problems.LiteralPunctuation, problems.SlashCutsDigits, problems.MultiwordCommand, problems.SpacyCommand, problems.NotOldCommand, problems.UnderstandEmptyText,
		problems.TextTokenRestricted, problems.UnknownUnpermittedProperty, problems.GrammarMismatchesAction, problems.TextFollowedBy,
		problems.MultipleMultiples, problems.TooManyGrammarLines,
	}
}
