package codegen

import (
	"sync"

	"nib/codegen/emit"
	"nib/flat"
	"nib/inter/i6"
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
func (p *Precompiler) Finish(lexicon *readings.Lexicon) flat.List {
	var fingerprint flat.Writer
	fingerprint.Hash(lexicon.LibraryFingerprint())
	var skimmed []flat.Writer
	for _, file := range p.runtime {
		skimmed = append(skimmed, file.Skimmed())
	}
	pack := p.Recording.Packer.Pack()
	return flat.ListOf([]flat.List{partNames: pack.Names, partHeads: pack.Heads, partTrees: pack.Trees,
		partScripts: p.Recording.Scripts(), partDigest: p.Watch.Digest(), partFingerprint: flat.List(fingerprint),
		partSkimmed: flat.ListOf(skimmed)})
}

// usePrecompiled lets a unit take the definitions that the story leaves as they were.
func usePrecompiled(unit *emit.Unit, lexicon *readings.Lexicon, library flat.List) {
	fingerprint := library.Record(partFingerprint)
	intact := fingerprint.Hash() == lexicon.LibraryFingerprint()
	disturbed := sync.OnceValue(func() map[int]bool { return lexicon.Disturbed(library.List(partDigest)) })
	unit.Replay(library.List(partScripts), func(sentence *sentences.Sentence) bool { return intact && !disturbed()[sentence.Index] })
	unit.Memory = unit
	flat.Prefetch(library.List(partNames), library.List(partHeads), library.List(partScripts))
}
