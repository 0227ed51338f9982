// Package output is the one place that decides whether a path may be written, and that writes it.
//
// A Guard never replaces one of its inputs, nor source text. Any other file is replaced only by its own Sort of thing,
// so that a slip such as "--junit notes.txt" loses nothing. In a Folder, nib keeps a record of what it wrote, and
// replaces or removes nothing else.
//
// A write follows links, keeps the file's permissions, and takes effect all at once. A pipe or a device is written to.
//
// This package is internal to nib and is not offered as an API.
package output
