package codegen

import (
	"nib/codegen/emit"
	"nib/flat"
	"nib/inter"
	"nib/inter/i6"
	"nib/readings"
	"nib/sentences"
)

// The parts of the precompiled library that belong to this package.
const (
	partNames = iota
	partHeads
	partTrees
	partSorted
	partScripts
	partDigest
	// partFingerprint is that of the library whose bodies were compiled.
	partFingerprint
	// partSkimmed has the directives of each of the run-time's files.
	partSkimmed
)

// A Precompiler gathers the library's definitions while a bare story is generated.
type Precompiler struct {
	Watch     *readings.Watch
	Recording *emit.Recording

	runtime []*i6.File
}

// Finish gives what ReadRuntime takes.
func (p *Precompiler) Finish(lexicon *readings.Lexicon, linked *inter.Program) flat.List {
	var fingerprint flat.Writer
	fingerprint.Hash(lexicon.LibraryFingerprint())
	var skimmed []flat.Writer
	for _, file := range p.runtime {
		skimmed = append(skimmed, file.Skimmed())
	}
	pack := p.Recording.Packer.Pack(linked.Definitions)
	return flat.ListOf([]flat.List{partNames: pack.Names, partHeads: pack.Heads, partTrees: pack.Trees, partSorted: flat.List(pack.Sorted),
		partScripts: p.Recording.Scripts(), partDigest: p.Watch.Digest(), partFingerprint: flat.List(fingerprint),
		partSkimmed: flat.ListOf(skimmed)})
}

// Compare starts to find out which of the library's sentences a story leaves as they were. It must come before
// Generate, once every name has its meaning.
func (r *Runtime) Compare(lexicon *readings.Lexicon) {
	if r.precompiled == "" {
		return
	}
	if fingerprint := r.precompiled.Record(partFingerprint); fingerprint.Hash() == lexicon.LibraryFingerprint() {
		r.disturbed = lexicon.Compare(r.precompiled.List(partDigest))
	}
}

// usePrecompiled lets a unit take the definitions that the story leaves as they were.
func (r *Runtime) usePrecompiled(unit *emit.Unit) {
	library := r.precompiled
	unit.Replay(library.List(partScripts), func(sentence *sentences.Sentence) bool { return r.disturbed != nil && !r.disturbed()[sentence.Index] })
	unit.Memory = unit
	flat.Prefetch(library.List(partNames), library.List(partHeads), library.List(partScripts))
}
