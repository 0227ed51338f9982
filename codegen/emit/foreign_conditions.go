package emit

import (
	"strings"

	"nib/inter"
	"nib/model"
	"nib/problems"
)

// interCondition compiles the quoted Inform 6 that defines an adjective, in which "*1" is the subject.
func (r *Routine) interCondition(meaning *model.Meaning, subject *inter.Node) *inter.Node {
	before := len(r.Errors)
	// Any other "$" begins a hexadecimal number, which needs two digits in a snippet.
	test := r.Expr(strings.NewReplacer("*1", "$1", "$$", "$$", "$", "$0").Replace(meaning.Inter), subject)
	if len(r.Errors) > before {
		r.Story.Text.Report(problems.InterSyntax, meaning.Sentence.Span, "In the Inform 6 condition, %s.", r.Errors[before].Message)
		r.Errors = r.Errors[:before]
	}
	return test
}
