// Package syntax is the parser of equations, which ANTLR 4.13 generates from Formula.g4.
//
// This package is internal to nib and is not offered as an API.
package syntax

//go:generate antlr4 -Dlanguage=Go -package syntax -no-listener Formula.g4
//go:generate rm Formula.interp Formula.tokens FormulaLexer.interp FormulaLexer.tokens

// ANTLR keeps a label in use with an unreachable jump, to which go vet objects.
//go:generate perl -0pi -e "s/(\\treturn localctx\\n)\\tgoto errorExit .*\\n/\\tif false {\\n\\t\\tgoto errorExit\\n\\t}\\n$DOLLAR{1}/g" formula_parser.go
//go:generate gofmt -w .
