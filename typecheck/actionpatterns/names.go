package actionpatterns

import (
	"cmp"
	"slices"

	"nib/english"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
)

// name is an action's name in one tense, divided at its "it".
type name struct {
	action     *model.Action
	head, tail []lexer.Word
}

// names indexes actions by their first words.
type names map[lexer.Word][]name

func (n names) add(text *lexer.Text, action *model.Action, words []lexer.Word) {
	if len(words) == 0 {
		return
	}
	added := name{action: action, head: words}
	for i := 1; i < len(words)-1; i++ {
		if text.Spelling(words[i]) == "it" {
			added.head, added.tail = words[:i], words[i+1:]
			break
		}
		if isPronoun(text, words[i]) {
			// It stands for a noun as "it" does, though here it can also be written out.
			n[words[0]] = append(n[words[0]], name{action: action, head: words[:i], tail: words[i+1:]})
		}
	}
	n[words[0]] = append(n[words[0]], added)
	// In "painting it", the "it" is where both nouns go.
	if last := len(words) - 1; last > 0 && added.tail == nil && text.Spelling(words[last]) == "it" {
		n[words[0]] = append(n[words[0]], name{action: action, head: words[:last]})
	}
}

func isPronoun(text *lexer.Text, word lexer.Word) bool {
	switch text.Spelling(word) {
	case "it", "him", "her", "them", "me", "us", "you":
		return true
	}
	return false
}

// toleratesPronoun checks a name that has been written out in full. Inform takes any pronoun in it for the place of a noun.
func (a *attempt) toleratesPronoun(head []lexer.Word, span lexer.Span) bool {
	return !a.checker.Vetting() || !slices.ContainsFunc(head[1:], func(word lexer.Word) bool { return isPronoun(a.text, word) }) ||
		a.checker.Tolerates(leniencies.PronounInAction, span.Take(len(head)))
}

// refresh indexes the actions that have been declared since it last ran.
func (r *Reader) refresh() {
	text := r.text
	if r.starts == nil {
		for _, general := range []string{"doing", "done", "asking"} {
			r.noteStart(text.InternAll(general))
		}
	}
	for ; r.indexed < len(r.story.Actions); r.indexed++ {
		action := r.story.Actions[r.indexed]
		words := text.Words(action.Words)
		if len(words) == 0 {
			words = text.InternAll(action.Name)
		}
		r.present.add(text, action, words)
		if action.Sentence != nil && text.Is(action.Sentence.Span.Start, "the") {
			// The article was part of the name: "The big dance is an action ...".
			r.present.add(text, action, slices.Concat(text.InternAll("the"), words))
		}
		participle := action.Past
		if participle == "" {
			participle = english.PastOfPresentParticiple(action.Name)
		}
		past := text.InternAll(participle)
		r.past.add(text, action, past)
		r.noteStart(words)
		r.noteStart(past)
	}
	for ; r.indexedNamed < len(r.story.NamedActions); r.indexedNamed++ {
		if words := text.StripArticle(r.story.NamedActions[r.indexedNamed].Words); !words.Empty() {
			r.namedStarts[text.Word(words.Start)] = true
			r.noteStart(text.Words(words))
		}
	}
}

func (r *Reader) startsName(at int32, index names) bool {
	word := r.text.Word(at)
	return index[word] != nil || r.namedStarts[word] || r.text.IsAny(at, "doing", "done")
}

// noteStart records a word that may begin an action's name, in a table that is quicker to consult than the maps.
func (r *Reader) noteStart(words []lexer.Word) {
	if len(words) == 0 {
		return
	}
	if missing := int(words[0]) + 1 - len(r.starts); missing > 0 {
		r.starts = append(r.starts, make([]bool, missing)...)
	}
	r.starts[words[0]] = true
}

func (r *Reader) mayStart(word lexer.Word) bool {
	return int(word) < len(r.starts) && r.starts[word]
}

// firstName finds the first word that could begin an action's name. Most spans have none, and are refused at once.
func (r *Reader) firstName(span lexer.Span, index names) int32 {
	if len(r.story.Actions) == 0 {
		return lexer.NotFound
	}
	r.refresh()
	for at := span.Start; at < span.End; at++ {
		if !r.mayStart(r.text.Word(at)) {
			continue
		}
		if r.startsName(at, index) || r.text.Is(at, "asking") {
			return at
		}
	}
	return lexer.NotFound
}

// fit is one way in which some words fit an action's name.
type fit struct {
	action *model.Action
	start  int32
	// inner is the words in the place of "it", and rest is those after the name.
	inner, rest lexer.Span
	hasIt       bool
	// omitted is how many words of the name were left off, and length how many it has.
	omitted, length int
}

// fits gives the ways in which a span starts with an action's name, the fullest first, and of equals the action
// that was declared last.
func (a *attempt) fits(span lexer.Span) []fit {
	if span.Empty() {
		return nil
	}
	words := a.text.Words(span)
	var found []fit
	for _, candidate := range a.names[words[0]] {
		base := fit{action: candidate.action, start: span.Start, length: len(candidate.head) + len(candidate.tail)}
		rest := span.Drop(len(candidate.head))
		shared := 0
		for shared < min(len(words), len(candidate.head)) && words[shared] == candidate.head[shared] {
			shared++
		}
		switch {
		case shared < len(candidate.head):
			base.omitted, base.rest = base.length-shared, span.Drop(shared)
			if candidate.action.Abbreviable && (base.rest.Empty() || a.text.Is(base.rest.Start, "in")) {
				found = append(found, base)
			}
		case !a.toleratesPronoun(candidate.head, span):
		case candidate.tail == nil:
			base.rest = rest
			found = append(found, base)
			if len(candidate.action.Nouns) == 2 {
				found = a.appendSplits(found, base, rest)
			}
		default:
			found = a.appendDivisions(found, base, candidate.tail, rest)
		}
	}
	slices.SortStableFunc(found, func(x, y fit) int {
		return cmp.Or(cmp.Compare(x.omitted, y.omitted), cmp.Compare(y.length, x.length), cmp.Compare(y.action.Index, x.action.Index))
	})
	return found
}

// appendSplits adds a fit for each way to cut some words into two nouns, for a name that has nothing to put between
// them, as in "painting the fence red".
func (a *attempt) appendSplits(found []fit, base fit, rest lexer.Span) []fit {
	for at := range a.text.Outside(rest.Drop(1)) {
		base.inner, base.rest, base.hasIt = rest.Before(at), rest.From(at), true
		found = append(found, base)
	}
	return found
}

// appendDivisions adds a fit for each place where the words after "it" appear, and one without them.
func (a *attempt) appendDivisions(found []fit, base fit, tail []lexer.Word, rest lexer.Span) []fit {
	for at := range a.text.Outside(rest) {
		if slices.Equal(a.text.Words(rest.From(at).Take(len(tail))), tail) {
			divided := base
			divided.inner, divided.rest, divided.hasIt = rest.Before(at), rest.From(at).Drop(len(tail)), true
			found = append(found, divided)
		}
	}
	base.rest, base.omitted = rest, len(tail)
	return append(found, base)
}
