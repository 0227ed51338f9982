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

// Revised gives the one stretch that has all the differences between two versions of a file.
func Revised(old, revised *File) Revision {
	a, b := old.Content, revised.Content
	start, tail := 0, 0
	for start < min(len(a), len(b)) && a[start] == b[start] {
		start++
	}
	for tail < min(len(a), len(b))-start && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return Revision{Old: Range{File: old, Start: start, End: len(a) - tail}, New: revised}
}
