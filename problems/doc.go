// Package problems holds what nib has to say about faulty source text.
//
// A problem is data: a code, a place, a message and related places. Stages add problems to a Log and carry on; the
// command renders the log as text or JSON at the end. The catalogue gives a longer account of each code.
//
// This package is internal to nib and is not offered as an API.
package problems
