package nib

import (
	"fmt"
	"time"

	"nib/codegen"
	"nib/flat"
	"nib/lexer"
	"nib/sentences"
	"nib/source"
	"nib/standardrules"
	"nib/target/glulx"
	"nib/target/inform6"
)

//go:generate go run ./standardrules/precompile standardrules/precompiled.bin

// The parts of the precompiled library.
const (
	forCodegen = iota
	forInform6
	forLexer
	forGlulx
	forSentences
)

// Precompile compiles the library and the run-time on their own, and gives what nib embeds so that it need not do that
// for every story. It is for nib's own build.
func Precompile() ([]byte, error) {
	bare := &Project{Source: &source.File{Path: "story.ni", Content: "The Lab is a room.\n"}}
	precompiler := &codegen.Precompiler{}
	result := compile(bare, Options{FromSource: true, Audit: AuditLibrary, Home: noHome, Date: time.Unix(0, 0), precompiler: precompiler})
	if result.Failed() {
		return nil, fmt.Errorf("the library does not compile: %s", result.Problems[0].Message)
	}
	library := standardrules.Library(false)
	program, packer := result.Unit.Program.Program, &precompiler.Recording.Packer
	return []byte(flat.ListOf([]flat.List{
		forCodegen:   precompiler.Finish(result.Checker.Lexicon, program),
		forLexer:     lexer.Snapshot(sentences.FilesOf(library)),
		forSentences: sentences.Snapshot(library),
		forInform6:   inform6.Precompile(program, packer),
		forGlulx:     glulx.Precompile(program, packer),
	})), nil
}

// noHome is a folder that cannot exist, so that the builder's own options and extensions are not read.
const noHome = "standardrules/no home"

// precompiled gives one part of the precompiled library, or nothing if it is not to be used.
func (o Options) precompiled(part int) flat.List {
	whole := flat.List(standardrules.Precompiled)
	// Tools that watch or audit the library's bodies need them to be read.
	if o.FromSource || o.Observer != nil || o.Audit == AuditLibrary || whole == "" {
		return ""
	}
	return whole.List(part)
}
