// Package declarations reads the sentences that have a form of their own, and so are not ordinary assertions:
// relations, verbs, tables, units, equations, actions, activities, rulebooks, scenes, use options, resources,
// translations, inclusions, tests and publication.
//
// Each sentence is offered to Reader.Claim, which recognises it by its first word or by its verb. Whatever
// changes how later sentences are divided, such as a verb or an action's name, is declared at once. The rest
// waits for the stage of package world at which what it mentions exists. "Loving relates one person to another"
// names the relation at once, and looks up "person" when the kinds have been created.
//
// This package is internal to nib and is not offered as an API.
package declarations
