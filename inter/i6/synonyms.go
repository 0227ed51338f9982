package i6

import (
	"strings"

	"nib/inter"
)

// Synonyms gives, keyed in lower case, the name that each "Constant A = B;" in some files makes A stand for.
func Synonyms(files []*File) map[string]string {
	synonyms := map[string]string{}
	for _, file := range files {
		for _, d := range file.directives {
			if d.keyword != "constant" {
				continue
			}
			// The tokens are the keyword, A, "=", B and ";".
			if tokens := tokenise(nil, file.Source, int(d.start), int(d.end), inFile); len(tokens) == 5 && tokens[3].kind == tokenName {
				synonyms[strings.ToLower(d.name)] = tokens[3].text
			}
		}
	}
	return synonyms
}

// Redirect makes every use of a name mean another, in place of what the run-time defines.
func (p *Program) Redirect(name, other string) {
	p.Declare(name, inter.Replacement, p.NextRanks(1), inter.Func(func() *inter.Definition { return inter.Constant(name, p.Name(other)) }))
}
