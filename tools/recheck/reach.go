package recheck

import (
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/sentences"
)

// reachesFurther reports whether changing a body from one reading to another might alter a problem elsewhere, or
// whether what the checker made of the first cannot be undone.
func (k *kept) reachesFurther(definition *sentences.Sentence, was, is *reading) bool {
	// A response that "now" rewords is read in the scope of its own rule.
	if strings.Contains(was.full+is.full, " response ( ") {
		return true
	}
	// A rule that a later one has replaced still leaves it its response letters.
	inForce := definition.Sort == sentences.Definition || k.text.Is(definition.Span.Start, "to")
	for _, rule := range k.result.Story.Rules {
		if rule.Sentence == definition && k.ruleReaches(rule, was) || k.namesEventAnew(rule, was, is) {
			return true
		}
		inForce = inForce || rule.Sentence == definition
	}
	return !inForce || k.changesRarity(was.plain, is.plain) || k.changesRarity(was.full, is.full)
}

func (k *kept) ruleReaches(rule *model.Rule, was *reading) bool {
	// The texts in a preamble are read only once, and a calling can widen the kind of the preamble's own.
	widened := func(local *model.Local) bool {
		name := k.text.FoldedString(local.Name) + " )"
		return strings.Contains(was.full, " called ") && strings.Contains(was.full, name)
	}
	return k.text.SpanFlags(rule.Preamble)&lexer.WithSubstitution != 0 && strings.Contains(k.text.String(rule.Preamble), "entry") ||
		slices.ContainsFunc(rule.Scope.Locals, widened) || k.isResponseNamed(rule)
}

// isResponseNamed reports whether anything mentions a response of a rule.
func (k *kept) isResponseNamed(rule *model.Rule) bool {
	response, name := k.text.Lookup("response"), k.text.Words(rule.Words)
	if len(name) == 0 {
		return false
	}
	words := k.text.Words(lexer.Span{Start: 1, End: k.text.Len()})
	for index := len(name); index < len(words); index++ {
		if words[index] == response && slices.Equal(words[index-len(name):index], name) {
			return true
		}
	}
	return false
}

// namesEventAnew reports whether a timed event is mentioned in only one reading. One that nothing mentions is an error.
func (k *kept) namesEventAnew(rule *model.Rule, was, is *reading) bool {
	if !rule.Timed || rule.Words.Empty() {
		return false
	}
	name := " " + k.text.FoldedString(rule.Words) + " "
	return strings.Contains(was.plain, name) != strings.Contains(is.plain, name) ||
		strings.Contains(was.full, name) != strings.Contains(is.full, name)
}

// changesRarity reports whether a word comes or goes that might be the only other use of one in the name of a thing
// off stage. A thing that is mentioned once is suspected of being a slip.
func (k *kept) changesRarity(was, is string) bool {
	if k.rare == nil {
		k.rare = k.rareWords()
	}
	return slices.ContainsFunc(strings.Fields(was+is), func(word string) bool {
		return k.rare[word] && strings.Contains(was, " "+word+" ") != strings.Contains(is, " "+word+" ")
	})
}

func (k *kept) rareWords() map[string]bool {
	uses := make([]int, k.text.VocabularySize())
	for _, sentence := range k.result.Outline.Sentences {
		for _, word := range k.text.Words(sentence.Span) {
			uses[word]++
		}
	}
	rare, story := map[string]bool{}, k.result.Story
	for _, object := range story.Objects {
		for _, word := range k.text.Words(object.Words) {
			if uses[word] < 2 && object.Kind == story.Known.Thing && object.Place.Holder == nil {
				rare[k.text.Spelling(word)] = true
			}
		}
	}
	return rare
}
