// Package textual writes a linked program as textual Inter, and reads that back.
//
// Every definition stands in the package main and is named by its URL, which may refer forward; kinds, instances and
// properties come before the permissions and values that mention them. What Inter has no construct for (an object's
// parent, a property's default, the virtual machine) is metadata, and names that the back end supplies are globs.
// docs/inter.md lists the conventions.
//
// This package is internal to nib and is not offered as an API.
package textual
