package readings

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"nib/lexer"
	"nib/model"
	"nib/slab"
)

// Use is one way in which a span fits the wording of a phrase.
type Use struct {
	Phrase *model.Phrase
	// Tokens has the words given for each token.
	Tokens []lexer.Span
	// Crowd is set only by AppendUses. The use then stands for one of each of these phrases, in no special order.
	Crowd *Crowd
}

// wordings has a trie for each sort of phrase. Searches expand it, and forks of the lexicon take turns to do that.
type wordings struct {
	roots     [model.ConditionPhrase + 1]wordingNode
	expanding sync.Mutex
	nodes     slab.Of[wordingNode]
	places    slab.Of[place]
	phrases   slab.Of[*model.Phrase]
}

// wordingNode is a set of places within wordings. It works out where they lead
// only when a span first reaches it, so that alternative words do not multiply.
type wordingNode struct {
	pending  []place
	expanded atomic.Bool
	complete Crowd
	words    branches[wordingNode]
	token    *wordingNode
}

// place is the point in a phrase's wording just before one part.
type place struct {
	phrase *model.Phrase
	part   int
}

func (l *Lexicon) declarePhrase(phrase *model.Phrase) {
	l.wordings.add(&l.wordings.roots[phrase.Sort], place{phrase, firstPart(l.text, phrase)})
	l.DeclareAs(l.text.Words(phrase.ConstantName), phrase)
}

// firstPart passes over a leading "the", which is no part of a name, though it matters in "[the noun]".
func firstPart(text *lexer.Text, phrase *model.Phrase) int {
	if parts := phrase.Wording; phrase.Sort != model.SayPhrase && len(parts) > 1 && len(parts[0].Words) == 1 &&
		text.WordFlags(parts[0].Words[0])&lexer.Definite != 0 {
		return 1
	}
	return 0
}

func (w *wordings) add(n *wordingNode, at place) {
	if n.expanded.Load() {
		w.lead(n, at)
	} else {
		n.pending = w.places.Append(n.pending, at)
	}
}

// lead works out where one place leads.
func (w *wordings) lead(n *wordingNode, at place) {
	if at.part == len(at.phrase.Wording) {
		if len(n.complete) == 0 || n.complete[len(n.complete)-1] != at.phrase {
			n.complete = w.phrases.Append(n.complete, at.phrase)
		}
		return
	}
	part := &at.phrase.Wording[at.part]
	next := place{at.phrase, at.part + 1}
	if part.Token != nil {
		if n.token == nil {
			n.token = w.nodes.New()
		}
		w.add(n.token, next)
		return
	}
	for _, word := range part.Words {
		child := n.words.get(word)
		if child == nil {
			child = w.nodes.New()
			n.words.add(word, child)
		}
		w.add(child, next)
	}
	if part.Optional {
		w.lead(n, next)
	}
}

func (w *wordings) expand(n *wordingNode) {
	w.expanding.Lock()
	defer w.expanding.Unlock()
	// Optional words lead to one place by many ways, and each repeat would multiply further on.
	slices.SortFunc(n.pending, func(a, b place) int { return cmp.Or(a.phrase.Index-b.phrase.Index, a.part-b.part) })
	for _, at := range slices.Compact(n.pending) {
		w.lead(n, at)
	}
	n.pending = nil
	n.expanded.Store(true)
}

const (
	// mostUses bounds the ways in which one span is cut up.
	mostUses = 4096
	// mostSteps bounds the search, most of which may lead nowhere if a wording has many tokens.
	mostSteps = 1 << 16
)

type wordingSearch struct {
	wordings *wordings
	text     *lexer.Text
	end      int32
	found    []Use
	limit    int // on the length of found
	spare    *spares
	steps    int
	crowded  bool
}

// Uses returns every way in which a span fits the wording of a phrase of the
// given sort, in the order of the phrases, and for one phrase with the
// earliest divisions first. No token divides a pair of brackets.
func (l *Lexicon) Uses(sort model.PhraseSort, span lexer.Span) []Use {
	l.spare.found = l.AppendUses(l.spare.found[:0], sort, span)
	return Disperse(l.spare.uses.List(l.spare.found...), Use.Everyone)
}

func byOrder(a, b Use) int { return a.Phrase.Order - b.Phrase.Order }

// AppendUses appends what Uses gives, but with one use for a whole crowd.
func (l *Lexicon) AppendUses(uses []Use, sort model.PhraseSort, span lexer.Span) []Use {
	if l.watch != nil && !span.Empty() {
		l.watch.uses = append(l.watch.uses, passage{sort, span})
	}
	search := wordingSearch{wordings: l.wordings, text: l.text, end: span.End, found: uses, limit: len(uses) + mostUses, spare: &l.spare}
	root := &l.wordings.roots[sort]
	var room [8]lexer.Span
	search.visit(root, span.Start, room[:0])
	if sort != model.SayPhrase && span.Len() > 1 && l.text.Has(span.Start, lexer.Definite) {
		if next := root.words.get(l.text.Word(span.Start + 1)); next != nil {
			search.visit(next, span.Start+2, room[:0])
		}
	}
	if added := search.found[len(uses):]; !search.crowded && !slices.IsSortedFunc(added, byOrder) {
		slices.SortStableFunc(added, byOrder)
	}
	return search.found
}

func (s *wordingSearch) visit(current *wordingNode, index int32, tokens []lexer.Span) {
	if !current.expanded.Load() {
		s.wordings.expand(current)
	}
	if index == s.end {
		if len(current.complete) > 0 {
			s.add(&current.complete, s.spare.spans.List(tokens...))
		}
		return
	}
	if next := current.words.get(s.text.Word(index)); next != nil {
		s.visit(next, index+1, tokens)
	}
	if current.token == nil {
		return
	}
	after := current.token
	if !after.expanded.Load() {
		s.wordings.expand(after)
	}
	depth := 0
	for last := index; last < s.end && depth >= 0 && len(s.found) < s.limit && s.steps < mostSteps; last++ {
		s.steps++
		switch flags := s.text.Flags(last); {
		case flags&lexer.Opener != 0:
			depth++
		case flags&lexer.Closer != 0:
			depth--
		}
		if depth == 0 && (last+1 == s.end || after.token != nil || after.words.get(s.text.Word(last+1)) != nil) {
			s.visit(after, last+1, append(tokens, lexer.Span{Start: index, End: last + 1}))
		}
	}
}

func (s *wordingSearch) add(phrases *Crowd, tokens []lexer.Span) {
	if len(*phrases) >= smallestCrowd {
		s.found, s.crowded = append(s.found, Use{Tokens: tokens, Crowd: phrases}), true
		return
	}
	for _, phrase := range *phrases {
		s.found = append(s.found, Use{Phrase: phrase, Tokens: tokens})
	}
}
