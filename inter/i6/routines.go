package i6

import "iter"

// Routines visits the name of each routine in the file, including any that a condition leaves out.
func (f *File) Routines() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, found := range f.directives {
			if found.keyword == "[" && !yield(found.name) {
				return
			}
		}
	}
}
