// Package units reads "specifies" sentences, and then the values that are written in their notations.
//
// "$9.99 specifies a price" is cut into fixed characters and numbers. Each number after the first gives the
// range of its part, so "$1.50" is stored as 1 x 100 + 50. A notation that is scaled down makes the stored unit
// finer, and so multiplies the scale of every earlier notation of its kind.
//
// This package is internal to nib and is not offered as an API.
package units

import (
	"fmt"
	"slices"

	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/typecheck"
	"nib/world/inline"
)

// Units holds the notations of one story.
type Units struct {
	checker *typecheck.Checker
	story   *model.Story
	text    *lexer.Text
	kinds   *kinds.Table

	// byShape finds notations by their characters, with each number reduced to a mark.
	byShape  map[string][]*model.Notation
	longest  int // in words
	groups   map[*kinds.Kind][]lexer.Key
	products map[[2]*kinds.Kind]*sentences.Sentence
}

// New returns an empty set of notations.
func New(checker *typecheck.Checker) *Units {
	story := checker.Story
	return &Units{
		checker:  checker,
		story:    story,
		text:     story.Text,
		kinds:    story.Kinds,
		byShape:  map[string][]*model.Notation{},
		groups:   map[*kinds.Kind][]lexer.Key{},
		products: map[[2]*kinds.Kind]*sentences.Sentence{},
	}
}

// A specification is what follows "specifies".
type specification struct {
	sentence *sentences.Sentence
	kind     *kinds.Kind
	// Each of these is empty unless its clause was given.
	up, down, at, equivalent, offset, parts lexer.Span
}

// Specify reads a sentence, given the words before and after its verb.
//
//	product:  kind "times" kind "specifies" kind
//	notation: example ("or" example)* "specifies" kind clause*
func (u *Units) Specify(sentence *sentences.Sentence, subject, object lexer.Span) {
	if left, right, found := u.text.Cut(subject, "times"); found && (u.kindNamed(left) != nil || u.kindNamed(right) != nil) {
		u.specifyProduct(sentence, [3]lexer.Span{left, right, object})
		return
	}
	spec, valid := u.readSpecification(sentence, object)
	if !valid {
		return
	}
	var primary *model.Notation
	for _, example := range u.text.Split(subject, lexer.Or) {
		notation := &model.Notation{Kind: spec.kind, Sentence: sentence, Alternative: primary != nil}
		example, groups := u.cutOptions(notation, example)
		example = u.lastOfRunTogether(spec, example)
		floating, valid := u.readExample(notation, example)
		if !valid || !u.makeUnit(spec, floating) {
			return
		}
		if primary != nil {
			notation.Scale = primary.Scale
			notation.Offset = primary.Offset
			notation.Equivalent = primary.Equivalent
		} else if primary = notation; !u.scale(notation, spec) {
			return
		}
		if !spec.parts.Empty() && !u.nameParts(notation, spec.parts) {
			return
		}
		u.add(notation, example, groups)
	}
}

func (u *Units) kindNamed(span lexer.Span) *kinds.Kind {
	return u.checker.Lexicon.Kind(u.text.StripArticle(span), nil)
}

func (u *Units) specifyProduct(sentence *sentences.Sentence, words [3]lexer.Span) {
	var terms [3]*kinds.Kind
	for index, span := range words {
		switch terms[index] = u.kindNamed(span); {
		case terms[index] == nil:
			u.text.Report(problems.MultiplyingNonKOVs, sentence.Span, "Only kinds can be multiplied, and '%v' is not one.", span)
			return
		case !terms[index].Is(kinds.Base):
			u.text.Report(problems.DimensionNotBaseKOV, sentence.Span,
				"Only plain kinds of value can be multiplied, and '%v' is not one.", span)
			return
		}
	}
	for index, kind := range terms {
		if !kind.IsArithmetic() {
			u.text.Report(problems.NonDimensional, sentence.Span,
				"'%v' has no numerical notation yet, so it cannot be multiplied.", words[index])
			return
		}
	}
	pair := [2]*kinds.Kind{terms[0], terms[1]}
	if earlier := u.products[pair]; earlier != nil {
		u.text.Report(problems.DimensionRedundant, sentence.Span, "An earlier sentence has already said what this product is.").
			Note(earlier.Span, "This is the earlier sentence.")
	} else if u.kinds.Derive(terms[0], terms[1], terms[2]) == kinds.Contradictory {
		u.text.Report(problems.DimensionsInconsistent, sentence.Span, "This does not agree with the products that came before it.")
	}
	u.products[pair] = sentence
}

// clause: "scaled" ("up by" | "down by" | "at") number | "equivalent to" value | "offset by" value | "with parts" names
func (u *Units) readSpecification(sentence *sentences.Sentence, span lexer.Span) (specification, bool) {
	spec := specification{sentence: sentence}
	clauses := []struct {
		opening string
		words   *lexer.Span
	}{
		{"scaled up by", &spec.up}, {"scaled down by", &spec.down}, {"scaled at", &spec.at},
		{"equivalent to", &spec.equivalent}, {"offset by", &spec.offset}, {"with parts", &spec.parts},
	}
	for index := span.Last(); index > span.Start; index-- {
		for _, clause := range clauses {
			if words, found := u.text.CutPrefix(span.From(index), clause.opening); found {
				*clause.words = words
				for span = span.Before(index); u.text.IsAny(span.Last(), ",", "and"); {
					span = span.DropLast(1)
				}
			}
		}
	}
	switch spec.kind = u.kindNamed(span); {
	case spec.kind == nil:
		u.text.Report(problems.LPNotKOV, sentence.Span, "A notation specifies a kind of value, and '%v' is not one.%v",
			span, u.checker.Lexicon.Guess(span))
	case !spec.kind.Is(kinds.Base) || spec.kind.Words.Empty() && !spec.kind.IsArithmetic() || spec.kind.IsObject():
		u.text.Report(problems.LPBuiltInKOVHidden, sentence.Span, "'%v' is built in, and cannot be given a notation.", span)
	case spec.kind.Words.Empty():
		u.text.Report(problems.LPBuiltInKOV, sentence.Span, "'%v' is built in, and cannot be given another notation.", span)
	case spec.kind.IsEnumerated():
		u.text.Report(problems.LPEnumeration, sentence.Span,
			"The values of '%v' already have names, so they cannot be numerical too.", span)
	default:
		if u.text.Is(span.Start, "the") {
			u.text.LenientFor(leniencies.DefiniteDeclaration, span.Take(1), "a")
		}
		return spec, true
	}
	return spec, false
}

func (u *Units) makeUnit(spec specification, floating bool) bool {
	switch {
	case floating && u.story.Settings.ZMachine:
		u.text.Report(problems.LPRealOnZ, spec.sentence.Span, "This notation needs real numbers, which the Z-machine does not have.")
		return false
	case u.kinds.IsUndecided(spec.kind):
		u.kinds.MakeUnit(spec.kind, floating)
	case floating && !spec.kind.IsReal():
		u.text.Report(problems.LPNeedsReal, spec.sentence.Span,
			"This uses a real number, but the first notation for %s did not.", spec.kind)
		return false
	}
	return true
}

// lastOfRunTogether deals with a missing "or", as in "1 qt (in quarts) 1 quart (singular)". Inform takes that for one
// notation with two numbers, which no value of a real kind can be written in, so only the last has any use.
func (u *Units) lastOfRunTogether(spec specification, example lexer.Span) lexer.Span {
	for at := example.Last() - 1; at > example.Start && spec.kind.IsReal(); at-- {
		if u.text.Is(at, ")") && u.text.SpanFlags(example.After(at))&u.text.SpanFlags(example.Before(at))&lexer.HasDigit != 0 {
			u.text.Warn(problems.LPRealWithParts, example, "'%v' is ignored, since no 'or' follows it.", example.Before(at+1))
			return example.After(at)
		}
	}
	return example
}

// options: "(" ("singular" | "plural" | "in" name) ("," ...)* ")"
func (u *Units) cutOptions(notation *model.Notation, span lexer.Span) (example lexer.Span, groups []lexer.Span) {
	example, options, found := u.text.CutBracketed(span)
	if !found || example.Empty() || u.text.SpanFlags(example)&lexer.HasDigit == 0 || u.text.SpanFlags(options)&lexer.HasDigit != 0 {
		return span, nil
	}
	for _, option := range u.text.Split(options, lexer.Commas) {
		switch {
		case u.text.Says(option, "singular"):
			notation.Singular = true
		case u.text.Says(option, "plural"):
			notation.Plural = true
		case u.text.Matches(option, "in ..."):
			groups = append(groups, option)
		default:
			u.text.Report(problems.BadLPNameOption, notation.Sentence.Span,
				"A notation can be 'singular', 'plural' or 'in' some name, but not '%v'.", option)
		}
	}
	return example, groups
}

// add makes a notation known, with a phrase to say a value in each of its named groups.
func (u *Units) add(notation *model.Notation, example lexer.Span, groups []lexer.Span) {
	kind, sentence := notation.Kind, notation.Sentence
	if u.kindsAlreadyWritten(notation) {
		u.text.Report(problems.DuplicateUnitSpec, sentence.Span, "'%v' already means a value of another kind.", example)
		return
	}
	for _, shape := range shapesOf(notation) {
		u.byShape[shape] = append(u.byShape[shape], notation)
	}
	u.longest = max(u.longest, example.Len())
	facts := u.story.Facts(kind)
	facts.Notations = append(facts.Notations, notation)
	for _, name := range groups {
		number := slices.Index(u.groups[kind], u.text.Key(name)) + 1
		if number == 0 {
			u.groups[kind] = append(u.groups[kind], u.text.Key(name))
			number = len(u.groups[kind])
			inline.New(u.checker, model.SayPhrase, sentence).Value("V", kind).Words(u.text.FoldedString(name)).
				Define(nil, fmt.Sprintf("{-printing-routine:%s}({V}, %d);", kind.Name, number))
		}
		notation.Groups = append(notation.Groups, number)
	}
}

func (u *Units) kindsAlreadyWritten(notation *model.Notation) bool {
	shape := shapesOf(notation)[0]
	return len(notation.Tokens) == 1 || slices.ContainsFunc(u.byShape[shape], func(other *model.Notation) bool {
		return other.Kind != notation.Kind && slices.EqualFunc(other.Tokens, notation.Tokens, func(a, b model.NotationToken) bool {
			return a.Text == b.Text
		})
	})
}
