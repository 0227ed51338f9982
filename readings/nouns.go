package readings

import (
	"slices"
	"sort"

	"nib/lexer"
	"nib/model"
	"nib/sentences"
)

// noun is one name of an object.
type noun struct {
	instance *model.Instance
	// words is sorted, without repeats.
	words   []lexer.Word
	length  int
	heading int
}

// nounNode holds the nouns that contain every word on the path to it. When
// they are too many to search, it passes them on to children keyed by one more
// word, and keeps only the shortest.
type nounNode struct {
	last     lexer.Word
	nouns    []*noun
	children *branches[nounNode]
}

const (
	// crowdedNode is the most nouns that are searched one by one.
	crowdedNode = 24
	// deepestNode stops many long, nearly equal names from filling every subset of their words.
	deepestNode = 4
)

func (l *Lexicon) declareNoun(words []lexer.Word, instance *model.Instance) {
	l.inNouns = append(l.inNouns, make([]bool, l.text.VocabularySize()-len(l.inNouns))...)
	for _, word := range words {
		l.inNouns[word] = true
	}
	l.nouns.add(&noun{instance: instance, words: sortedSet(nil, words), length: len(words), heading: headingOf(instance)}, 0)
}

func headingOf(instance *model.Instance) int {
	if instance.Sentence == nil {
		return 0
	}
	return instance.Sentence.Heading.Index
}

func sortedSet(room, words []lexer.Word) []lexer.Word {
	room = append(room, words...)
	slices.Sort(room)
	return slices.Compact(room)
}

func (n *nounNode) add(added *noun, depth int) {
	if n.children != nil {
		n.passOn(added, depth)
		return
	}
	n.nouns = append(n.nouns, added)
	if len(n.nouns) > crowdedNode && depth < deepestNode {
		crowd := n.nouns
		n.nouns = nil
		n.children = &branches[nounNode]{}
		for _, member := range crowd {
			n.passOn(member, depth)
		}
	}
}

func (n *nounNode) passOn(added *noun, depth int) {
	if depth > 0 {
		n.nouns = keepShortest(n.nouns, added)
	}
	for _, word := range added.words {
		if word <= n.last {
			continue
		}
		child := n.children.get(word)
		if child == nil {
			child = &nounNode{last: word}
			n.children.add(word, child)
		}
		child.add(added, depth+1)
	}
}

// keepShortest adds to a list of equally short nouns, ordered by heading and then by age.
func keepShortest(shortest []*noun, added *noun) []*noun {
	switch {
	case len(shortest) == 0 || added.length < shortest[0].length:
		return append(shortest[:0], added)
	case added.length > shortest[0].length:
		return shortest
	}
	at := sort.Search(len(shortest), func(index int) bool { return shortest[index].heading > added.heading })
	return slices.Insert(shortest, at, added)
}

// Object finds the object that a span names in full or in part, or nil. The
// name with the fewest words left out wins, and then the one nearest to the
// sentence among the headings. The caller strips any article.
func (l *Lexicon) Object(span lexer.Span, from *sentences.Sentence) *model.Instance {
	found := l.anyObject(span, from)
	if found != nil && l.shielded && from != nil && from.InLibrary() && isAuthorsAlone(found) && l.text.IsPreloaded(span) {
		return nil
	}
	return found
}

func (l *Lexicon) anyObject(span lexer.Span, from *sentences.Sentence) *model.Instance {
	// Even an assembly's name, which includes its owners', is shorter than this.
	const longestName = 128
	if span.Len() > longestName {
		return nil
	}
	if span.Empty() {
		return nil
	}
	if span.Len() == 1 && l.text.Has(span.Start, lexer.Number|lexer.Article) {
		instance, _ := First[*model.Instance](l.Entities(span))
		return instance
	}
	if l.FullNamesOnly {
		return l.objectInFull(span, from)
	}
	for _, word := range l.text.Words(span) {
		if int(word) >= len(l.inNouns) || !l.inNouns[word] {
			return nil
		}
	}
	var wordRoom [12]lexer.Word
	words := sortedSet(wordRoom[:0], l.text.Words(span))
	current, rest := &l.nouns, words
	for ; current.children != nil && len(rest) > 0; rest = rest[1:] {
		if current = current.children.get(rest[0]); current == nil {
			return nil
		}
	}
	shortest := current.nouns
	if current.children == nil {
		var nounRoom [crowdedNode]*noun
		shortest = nounRoom[:0]
		for _, candidate := range current.nouns {
			if candidate.length >= span.Len() && containsAll(candidate.words, rest) {
				shortest = keepShortest(shortest, candidate)
			}
		}
	}
	if len(shortest) == 0 {
		return nil
	}
	return nearest(shortest, from).instance
}

// objectInFull finds the nearest object whose whole name is the span, or nil.
func (l *Lexicon) objectInFull(span lexer.Span, from *sentences.Sentence) *model.Instance {
	var namesakes []*noun
	for _, entity := range l.Entities(span) {
		if instance, ok := entity.(*model.Instance); ok && instance.Kind.IsObject() {
			namesakes = keepShortest(namesakes, &noun{instance: instance, heading: headingOf(instance)})
		}
	}
	if len(namesakes) == 0 {
		return nil
	}
	return nearest(namesakes, from).instance
}

func containsAll(sorted, wanted []lexer.Word) bool {
	for _, word := range wanted {
		if !slices.Contains(sorted, word) {
			return false
		}
	}
	return true
}

// nearest searches the sentence's heading and all beneath it, then likewise each heading above.
func nearest(tied []*noun, from *sentences.Sentence) *noun {
	if from == nil || len(tied) == 1 {
		return tied[0]
	}
	for heading := from.Heading; heading != nil; heading = heading.Parent {
		at := sort.Search(len(tied), func(index int) bool { return tied[index].heading >= heading.Index })
		if at < len(tied) && tied[at].heading <= heading.LastIndex {
			return tied[at]
		}
	}
	return tied[0]
}
