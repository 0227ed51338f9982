package sentences

import (
	"nib/lexer"
	"nib/source"
)

// Reread reads by itself the sentence that some words begin with, and gives the index of the word after its stops.
// It gives nil unless that is a definition with a body.
func (o *Outline) Reread(words lexer.Span) (definition *Sentence, next int32) {
	r := &reader{breaker: newBreaker(o.Text, o.era), options: Options{Era: o.era}}
	d := divider{reader: r, heading: &Heading{}}
	next = d.sentence(words)
	if items := d.heading.contents; len(items) == 1 && items[0].sentence != nil && !items[0].sentence.Body.Empty() {
		definition = items[0].sentence
	}
	return definition, next
}

// Rewrite gives a definition another body.
func (s *Sentence) Rewrite(body lexer.Span) {
	s.Body, s.blocks, s.blocksCut = body, nil, false
}

// Revise makes the outline refer to the new version of a file. Its text is revised separately.
func (o *Outline) Revise(revision source.Revision) {
	o.spare = spareBlocks{} // They would keep every earlier version of the body in memory.
	for _, extension := range o.Extensions {
		if extension.File == revision.Old.File {
			extension.File = revision.New
		}
	}
}
