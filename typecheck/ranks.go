package typecheck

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
	case "PM_Unknown":
		return unknownWords
	case "PM_TypeMismatch", "PM_LocalMismatch":
		return wrongKind
	case "PM_GenericDescription", "PM_LiteralDescriptionAsValue", "PM_AllInvsFailed":
		return misfit
	case "PM_BadIntermediateKind":
		return wrongResult
	case "PM_CalledThe", "PM_CalledWithDash", "PM_CalledOverloaded":
		return badCalling
	case "PM_NoMoreRonNewcombMoment":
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
