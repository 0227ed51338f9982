package model

import (
	"nib/flat"
	"nib/kinds"
)

// Fingerprint sums up the facts about an entity that a story can change, and that can change the meaning or the code
// of a library definition which names it. A story only adds to lists, so their lengths stand for them.
func Fingerprint(entity Entity) flat.Hash {
	sum := flat.Hash(0).Text(entity.Declared().Name).Text(entity.Declared().Identifier)
	switch named := entity.(type) {
	case *Instance:
		return sum.And(KindFingerprint(named.Kind))
	case *Property:
		sum = sum.And(KindFingerprint(named.Kind)).Int(len(named.OwnerKinds)).Int(len(named.Owners))
		if other := named.Negation; other != nil {
			sum = sum.Int(len(other.OwnerKinds)).Int(len(other.Owners))
		}
	case *Adjective:
		for _, meaning := range named.Meanings {
			sum = sum.And(KindFingerprint(meaning.Domain)).And(VerbSense{Property: meaning.Property}.Fingerprint())
		}
	case *Variable:
		return sum.And(KindFingerprint(named.Kind)).Bool(named.Constant).Bool(named.Constant && named.Initial != nil)
	case *Column:
		return sum.And(KindFingerprint(named.Kind))
	case *Relation:
		return sum.Int(int(named.Form)).And(KindFingerprint(named.Left)).And(KindFingerprint(named.Right))
	case *Verb:
		return sum.And(named.Sense.Fingerprint())
	case *Rule:
		return sum.And(KindFingerprint(named.Kind))
	case *Rulebook:
		sum = sum.And(KindFingerprint(named.Basis)).And(KindFingerprint(named.Result)).Int(int(named.Default))
		return sum.Bool(named.DefaultOutcome != nil).Int(len(named.Outcomes))
	case *Action:
		return sum.Int(len(named.Nouns)).Int(named.clauses())
	}
	return sum
}

func (a *Action) clauses() (count int) {
	if a.Variables != nil {
		for _, variable := range a.Variables.Variables {
			if !variable.MatchedAs.Empty() {
				count++
			}
		}
	}
	return count
}

// Fingerprint sums up a sense.
func (s VerbSense) Fingerprint() flat.Hash {
	sum := flat.Hash(0).Bool(s.Reversed)
	if s.Relation != nil {
		sum = sum.And(Fingerprint(s.Relation))
	}
	if s.Property != nil {
		sum = sum.And(Fingerprint(s.Property))
	}
	return sum
}

// KindFingerprint sums up how a kind is built and named.
func KindFingerprint(kind *kinds.Kind) flat.Hash {
	if kind == nil {
		return 0
	}
	sum := flat.Hash(kind.Form).Text(kind.Name).Int(int(kind.Letter))
	for _, term := range kind.Terms {
		sum = sum.And(KindFingerprint(term))
	}
	return sum
}

// IsLibraryKind reports whether a kind is made only of those that the library declares or that are built in.
func (s *Story) IsLibraryKind(kind *kinds.Kind) bool {
	for _, term := range kind.Terms {
		if !s.IsLibraryKind(term) {
			return false
		}
	}
	if kind.Form != kinds.Base || kind.Identifier != "" && kind.Words.Empty() {
		return true
	}
	declared := s.Facts(kind).Sentence
	return declared != nil && declared.InLibrary()
}
