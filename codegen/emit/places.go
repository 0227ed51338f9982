package emit

import (
	"nib/lexer"
	"nib/model"
)

// at notes that the code which follows comes from some words, if a map is wanted and the words are an author's.
func (r *Routine) at(words lexer.Span) {
	if r.Story.Settings.Mapped && r.own && !words.Empty() {
		r.place = words
		r.stream.At(words.Start)
	}
}

func (r *Routine) atStatement(statement model.Statement) {
	if r.Story.Settings.Mapped {
		r.at(model.HeadOf(statement))
	}
}
