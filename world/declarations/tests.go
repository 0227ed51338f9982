package declarations

import (
	"slices"
	"strings"

	"nib/english"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/world"
)

// test: "test" name "with" text ("in" object | "holding" objects)*
func (r *Reader) claimTest(sentence *sentences.Sentence) bool {
	parts, found := r.text.Match(sentence.Span, "test ... with ...")
	if !found || r.text.Find(parts[0], "is", "are") != lexer.NotFound {
		return false
	}
	name, script, requirements := parts[0], parts[1].Take(1), parts[1].Drop(1)
	switch {
	case r.text.HasSuffix(name, "( internal )"):
		r.text.Report(problems.UnknownInternalTest, sentence.Span, "Internal tests show Inform's own workings, and nib has none.")
	case r.isQuoted(name):
		r.text.Report(problems.TestQuoted, sentence.Span, "The name of a test does not go in quotation marks.")
	case !r.isQuoted(script):
		if r.text.Find(parts[1], "is", "are") != lexer.NotFound {
			return false
		}
		r.text.Report(problems.TestBadRequirements, sentence.Span, "After 'with' I expected the test's commands, in quotation marks.")
	case name.Len() > 1:
		r.text.Report(problems.TestMultiWord, sentence.Span, "The name of a test must be one word, but '%v' is more.", name)
	default:
		test := &model.TestScript{Sentence: sentence, Name: r.text.Folded(name.Start)}
		runs := strings.Split(r.text.Quoted(script.Start), "[']")
		for index, run := range runs {
			runs[index] = english.ConvertApostrophes(run)
		}
		test.Script = strings.Join(runs, "'")
		r.addTest(test)
		r.world.Later(world.Completed, sentence, func() { r.readRequirements(test, requirements) })
	}
	return true
}

func (r *Reader) addTest(test *model.TestScript) {
	where := test.Sentence.Span
	for command := range strings.SplitSeq(test.Script, "/") {
		if strings.EqualFold(strings.TrimSpace(command), "undo") {
			r.text.Report(problems.TestContainsUndo, where, "A test cannot use UNDO, which would also undo the test's own progress.")
		}
	}
	if earlier := r.tests[test.Name]; earlier != nil {
		noteEarlier(r.text.Report(problems.TestDuplicate, where, "There is already a test called '%s'.", test.Name), earlier.Sentence)
		return
	}
	r.tests[test.Name] = test
	r.story.Publication.Tests = append(r.story.Publication.Tests, test)
}

func (r *Reader) readRequirements(test *model.TestScript, span lexer.Span) {
	where := test.Sentence.Span
	for !span.Empty() {
		if r.text.IsAny(span.Start, ",", "and") {
			span = span.Drop(1)
			continue
		}
		keyword := r.text.Folded(span.Start)
		if keyword == "with" {
			r.text.Report(problems.TestDoubleWith, where, "A test has only one 'with'. To give the player something, write 'holding'.")
			return
		}
		objects, rest := r.leadingObjects(span.Drop(1), test.Sentence)
		switch {
		case keyword == "holding" && len(objects) > 0:
			test.Possessions = append(test.Possessions, objects...)
		case keyword == "in" && len(objects) == 1:
			test.Place = objects[0]
		default:
			r.text.Report(problems.TestBadRequirements, where, "A test can be 'in' a place and 'holding' things, but not '%v'.", span)
			return
		}
		span = rest
	}
	// As in Inform, the player acquires the last one first.
	slices.Reverse(test.Possessions)
}

// leadingObjects reads a list of objects, taking the longest name each time, since a name may hold "in" or "and".
func (r *Reader) leadingObjects(span lexer.Span, sentence *sentences.Sentence) (objects []*model.Instance, rest lexer.Span) {
	for end := span.End; end > span.Start; end-- {
		if end < span.End && !r.text.IsAny(end, ",", "and", "in", "holding", "with") {
			continue
		}
		object := r.objectNamed(span.Before(end), sentence)
		if object == nil {
			continue
		}
		rest = span.From(end)
		for !rest.Empty() && r.text.IsAny(rest.Start, ",", "and") {
			rest = rest.Drop(1)
		}
		if rest.Start > end {
			objects, rest = r.leadingObjects(rest, sentence)
		}
		return append([]*model.Instance{object}, objects...), rest
	}
	return nil, span
}
