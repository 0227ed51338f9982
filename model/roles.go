package model

import "strings"

// A Role is a part that one of the library's entities plays in the compiler's own work. This table is the only place
// that knows their names, and a test sees to it that the library fills each one.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	Going
	SettingActionVariables
	DoesThePlayerMean
	Score
	MaximumScore
	StoryAuthor
	PrintedName
	PrintedPluralName
	IndefiniteArticle
	ProperNamed
	PluralNamed
	PrivatelyNamed
	PubliclyNamed
	ItsDescription
	InitialAppearance
	Scenery
	Portable
	Wearable
	Opposite
	MapRegion
	LeadsTo
	Recurring
	RoleCount
)

// roleOf gives the role of an entity that is being declared, if it has one.
func roleOf(entity Entity) Role {
	declared := entity.Declared()
	if declared.Sentence == nil || !declared.Sentence.SpeaksForLibrary() {
		return NoRole
	}
	switch entity.(type) {
	case *Action:
		switch strings.ToLower(declared.Name) {
		case "going":
			return Going
		}
	case *Rulebook:
		switch strings.ToLower(declared.Name) {
		case "setting action variables":
			return SettingActionVariables
		case "does the player mean":
			return DoesThePlayerMean
		}
	case *Variable:
		switch strings.ToLower(declared.Name) {
		case "score":
			return Score
		case "maximum score":
			return MaximumScore
		case "story author":
			return StoryAuthor
		}
	case *Property:
		switch strings.ToLower(declared.Name) {
		case "printed name":
			return PrintedName
		case "printed plural name":
			return PrintedPluralName
		case "indefinite article":
			return IndefiniteArticle
		case "proper-named":
			return ProperNamed
		case "plural-named":
			return PluralNamed
		case "privately-named":
			return PrivatelyNamed
		case "publicly-named":
			return PubliclyNamed
		case "description":
			return ItsDescription
		case "initial appearance":
			return InitialAppearance
		case "scenery":
			return Scenery
		case "portable":
			return Portable
		case "wearable":
			return Wearable
		case "opposite":
			return Opposite
		case "map region":
			return MapRegion
		case "leading-through destination":
			return LeadsTo
		case "recurring":
			return Recurring
		}
	}
	return NoRole
}
