package typecheck

import "nib/problems"

// A rank says how much a fault tells of what the author meant. It decides which of several is kept, and whether other
// readings are still worth trying.
type rank uint8

// The ranks, from the least telling.
const (
	// unknownWords make no sense at all.
	unknownWords rank = iota
	// wrongKind and misfit say only that a value does not suit its place.
	wrongKind
	misfit
	// wrongResult is of a phrase whose value does not suit its place.
	wrongResult
	// particular names a mistake.
	particular
	// badCalling is in "(called ...)", and is the fault of whatever holds that.
	badCalling
	// conclusive ends the search, since the words would otherwise be misread.
	conclusive
)

func (f *Fault) rank() rank {
	switch f.Code {
	case problems.Unknown:
		return unknownWords
	case problems.TypeMismatch, problems.LocalMismatch:
		return wrongKind
	case problems.GenericDescription, problems.LiteralDescriptionAsValue, problems.AllInvsFailed:
		return misfit
	case problems.BadIntermediateKind:
		return wrongResult
	case problems.CalledThe, problems.CalledWithDash, problems.CalledOverloaded:
		return badCalling
	case problems.NoMoreRonNewcombMoment:
		return conclusive
	}
	return particular
}

// IsInCalling reports whether a fault is in the name that a calling gives.
func (f *Fault) IsInCalling() bool { return f.rank() == badCalling }

func isMismatch(fault *Fault) bool { return fault.rank() == wrongKind }

func isMisfit(fault *Fault) bool { return fault.rank() == wrongKind || fault.rank() == misfit }

// moreTelling prefers a fault that names a particular mistake to one that only says that a value does not fit.
func moreTelling(earlier, later *Fault) *Fault {
	if earlier == nil || later != nil && isMisfit(earlier) && !isMisfit(later) ||
		later != nil && later.concluded && !earlier.concluded && earlier.rank() == wrongResult {
		return later
	}
	return earlier
}
