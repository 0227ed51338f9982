// Package features is the one table of the language's withdrawn forms, with the eras that have each.
//
// A stage that reads an old form asks for it by name, as in story.Allows(features.RuleInRoom), and never asks which
// era the source is from. So the table is a whole account of the dialects.
//
// This package is internal to nib and is not offered as an API.
package features

// An Era is a stretch of the language's history. Each accepts the forms of those after it.
type Era uint8

// The eras, from the newest back.
const (
	Modern Era = iota
	Of6M62     // 2014 to 2015
	Legacy     // 2006 to 2013
)

// String gives the name of the era's dialect.
func (e Era) String() string {
	return [...]string{Modern: "modern", Of6M62: "6M62", Legacy: "legacy"}[e]
}

// A Feature is a form that Inform once accepted.
type Feature uint8

// An Entry describes a feature, in the words of the manual.
type Entry struct {
	// Era is the newest that has it.
	Era  Era
	Form string
	// Migrated is what "nib migrate" writes. It is empty if there is no faithful rewrite.
	Migrated string
}

// Allows reports whether source of this era may use a feature.
func (e Era) Allows(feature Feature) bool {
	return e >= feature.Era()
}

// Era gives the newest era that has the feature.
func (f Feature) Era() Era {
	return table[f].Era
}
