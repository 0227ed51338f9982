// Package syntax is the parser of textual Inter, which ANTLR 4.13 generates from Inter.g4.
//
// This package is internal to nib and is not offered as an API.
package syntax

//go:generate antlr4 -Dlanguage=Go -package syntax -no-listener Inter.g4
//go:generate rm Inter.interp Inter.tokens InterLexer.interp InterLexer.tokens

// ANTLR keeps a label in use with an unreachable jump, to which go vet objects.
//go:generate perl -0pi -e "s/(\\treturn localctx\\n)\\tgoto errorExit .*\\n/\\tif false {\\n\\t\\tgoto errorExit\\n\\t}\\n$DOLLAR{1}/g" inter_parser.go
//go:generate gofmt -w .
