package codegen

import (
	"sync"

	"nib/codegen/emit"
	"nib/flat"
	"nib/readings"
	"nib/sentences"
)

// The parts of the precompiled library that belong to this package.
const (
	partNames = iota
	partHeads
	partTrees
	partScripts
	partDigest
	// partFingerprint is that of the library whose bodies were compiled.
	partFingerprint
)

// A Precompiler gathers the library's definitions while a bare story is generated.
type Precompiler struct {
	Watch     *readings.Watch
	Recording *emit.Recording
}

// Finish gives what ReadRuntime takes.
func (p *Precompiler) Finish(lexicon *readings.Lexicon) flat.List {
	var fingerprint flat.Writer
	fingerprint.Hash(lexicon.LibraryFingerprint())
	pack := p.Recording.Packer.Pack()
	return flat.ListOf([]flat.List{partNames: pack.Names, partHeads: pack.Heads, partTrees: pack.Trees,
		partScripts: p.Recording.Scripts(), partDigest: p.Watch.Digest(), partFingerprint: flat.List(fingerprint)})
}

// usePrecompiled lets a unit take the definitions that the story leaves as they were.
func usePrecompiled(unit *emit.Unit, lexicon *readings.Lexicon, library flat.List) {
	fingerprint := library.Record(partFingerprint)
	intact := fingerprint.Hash() == lexicon.LibraryFingerprint()
	disturbed := sync.OnceValue(func() map[int]bool { return lexicon.Disturbed(library.List(partDigest)) })
	unit.Replay(library.List(partScripts), func(sentence *sentences.Sentence) bool { return intact && !disturbed()[sentence.Index] })
	unit.Memory = unit
}
