// Package i6 reads Inform 6 into Inter: the run-time, authors' inclusions, the templates of inline phrases, and the
// snippets that the code generators are written with.
//
// A file is only skimmed for the names that it defines ([Skim]); a definition is tokenised and parsed when the linker
// reaches it. A template is tokenised once ([ParseTemplate]) into runs of tokens with holes between them. A body is
// assembled in a [Stream] from such runs, snippets and finished trees, and parsed as a whole, so that one template may
// close a construct that another opened, and an argument, being one token, needs no brackets.
//
// This package is internal to nib and is not offered as an API.
package i6
