package readings

import (
	"slices"

	"nib/model"
)

const smallestCrowd = 32

// A Crowd is the phrases of a wording that has very many.
type Crowd []*model.Phrase

// IsOfCrowd reports whether a use stands for many.
func (u Use) IsOfCrowd() bool { return u.Crowd != nil }

// Everyone gives the whole of a use's crowd.
func (u Use) Everyone() []*model.Phrase { return *u.Crowd }

// Disperse replaces each use of a crowd with uses of the phrases that are chosen from it.
func Disperse(uses []Use, choose func(Use) []*model.Phrase) []Use {
	if !slices.ContainsFunc(uses, Use.IsOfCrowd) {
		return uses
	}
	var single []Use
	for _, use := range uses {
		if use.Crowd == nil {
			single = append(single, use)
			continue
		}
		for _, phrase := range choose(use) {
			single = append(single, Use{Phrase: phrase, Tokens: use.Tokens})
		}
	}
	slices.SortStableFunc(single, byOrder)
	return single
}
