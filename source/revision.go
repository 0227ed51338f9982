package source

// A Revision is a stretch of a file that has been rewritten. The rest of the new file is the same as the old.
type Revision struct {
	Old Range
	New *File
}

// Replaces reports whether a range starts among what was rewritten.
func (r Revision) Replaces(place Range) bool {
	return place.File == r.Old.File && r.Old.Start <= place.Start && place.Start < r.Old.End
}

// Moved gives the place in the new file of an offset in the old one. What was rewritten shrinks to its start.
func (r Revision) Moved(offset int) int {
	if offset >= r.Old.End {
		return offset + len(r.New.Content) - len(r.Old.File.Content)
	}
	return min(offset, r.Old.Start)
}

// Follow gives the place that a range has after the revision.
func (r Revision) Follow(place Range) Range {
	if place.File != r.Old.File {
		return place
	}
	return Range{File: r.New, Start: r.Moved(place.Start), End: r.Moved(place.End)}
}
