// Package source reads the files of a compilation and finds them on disk.
//
// Every file is brought to one form as it is read: UTF-8, composed accents, "\n" line endings, and plain quotation
// marks, hyphens and spaces. Later stages never see how a file was saved. A position is a byte offset into that form;
// lines and columns are worked out only when a problem needs them.
//
// This package is internal to nib and is not offered as an API.
package source
