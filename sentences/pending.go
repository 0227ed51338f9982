package sentences

type qualifiers struct{}
type item struct{}

// Body gives the statements of a definition.
func (o *Outline) Body(sentence *Sentence) []*Block { return sentence.blocks }
