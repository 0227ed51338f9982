package phrases

import (
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// MaxOptions is the most options that a phrase can have, since each is one bit of a Z-machine word.
const MaxOptions = 16

// phrase: "To" heading wording ("," options)? ("--" annotation)* ("(" remark ")")*
func (r *Reader) readPhrase(sentence *sentences.Sentence) {
	text := r.text
	phrase := r.spare.phrases.New()
	phrase.Sentence, phrase.Words = sentence, sentence.Span
	errors := text.Log.ErrorCount()
	words := r.cutAnnotations(phrase, sentence.Span.Drop(1))
	phrase.Name = text.String(sentence.Span.Before(words.End))
	words = r.cutHeading(phrase, words)
	words, options, hasOptions := text.Cut(words, ",")
	if hasOptions {
		r.readOptions(phrase, options)
	}
	r.readTemplate(phrase, sentence.Body)
	if errors == text.Log.ErrorCount() {
		r.readWording(phrase, words)
	}
	if errors == text.Log.ErrorCount() {
		r.checkKindVariables(phrase)
		r.checkConstantName(phrase)
		r.checkMasking(phrase, words)
		r.checkTokenUse(phrase)
	}
	if errors == text.Log.ErrorCount() {
		r.addPhrase(phrase)
	}
}

func (r *Reader) addPhrase(phrase *model.Phrase) {
	model.Add(&r.story.Phrases, phrase)
	r.lexicon.Declare(phrase)
}

func (r *Reader) cutAnnotations(phrase *model.Phrase, words lexer.Span) lexer.Span {
	for {
		if before, remark, found := r.text.CutBracketed(words); found && r.readRemark(phrase, remark) {
			words = before
		} else if at := r.text.FindLast(words, "--"); at != lexer.NotFound && r.readAnnotation(phrase, words.After(at)) {
			words = words.Before(at)
		} else {
			break
		}
	}
	if phrase.Loop || phrase.Block {
		words, _ = r.text.CutSuffix(words, "begin")
	}
	return words
}

func (r *Reader) readRemark(phrase *model.Phrase, remark lexer.Span) bool {
	text := r.text
	switch {
	case text.Find(remark, "-") != lexer.NotFound:
		return false
	case text.HasPrefix(remark, "documented at"):
	case text.Says(remark, "deprecated"):
		phrase.Deprecated = true
	case text.Says(remark, "assignment operation"):
		phrase.Assignment = true
	case text.Matches(remark, "arithmetic operation <number>"):
		operation, _ := text.Integer(remark.Last())
		phrase.Arithmetic, phrase.Operation = true, kinds.Operation(operation)
	case text.Matches(remark, "this is the ### function"):
		phrase.Function = text.Folded(remark.Start + 3)
		phrase.ConstantName = remark.Drop(3)
	case text.Matches(remark, "this is the ### function inverse to ###"):
		phrase.Function, phrase.Inverse = text.Folded(remark.Start+3), text.Folded(remark.Last())
		phrase.ConstantName = remark.Drop(3).Take(2)
	case text.Matches(remark, "this is ..."):
		phrase.ConstantName = text.StripThe(remark.Drop(2))
	case text.HasPrefix(remark, "called"):
		text.Report(problems.DontCallPhrasesWithCalled, remark, "A phrase is given a name with '(this is %v)', "+
			"not with 'called'.", remark.Drop(1))
	default:
		return false
	}
	return true
}

func (r *Reader) readAnnotation(phrase *model.Phrase, words lexer.Span) bool {
	text := r.text
	switch {
	case text.Says(words, "running on"):
		phrase.RunningOn = true
	case text.Says(words, "end loop"):
		phrase.Loop = true
	case text.Says(words, "end"), text.Says(words, "end conditional"):
		phrase.Block = true
	case text.Says(words, "in loop"):
		phrase.InLoop = true
	case text.Matches(words, "in ###"):
		phrase.Within = text.Folded(words.Last())
	case text.Matches(words, "beginning ###"):
		phrase.Segment, phrase.Construction = model.Beginning, text.Folded(words.Last())
	case text.Matches(words, "continuing ###"):
		phrase.Segment, phrase.Construction = model.Continuing, text.Folded(words.Last())
	case text.Matches(words, "ending ###"):
		phrase.Segment, phrase.Construction = model.Ending, text.Folded(words.Last())
	case text.Matches(words, "ending ### with marker ###"):
		phrase.Segment, phrase.Construction = model.Ending, text.Folded(words.Start+1)
		phrase.Marker = text.Raw(words.Last())
	default:
		return false
	}
	return true
}

// heading: "say" | "decide" ("whether" | "if") "the"? | "decide" ("what" | "which") kind "is" "the"? | nothing
func (r *Reader) cutHeading(phrase *model.Phrase, words lexer.Span) lexer.Span {
	text := r.text
	switch {
	case words.Len() > 1 && text.Is(words.Start, "say"):
		phrase.Sort = model.SayPhrase
		return words.Drop(1)
	case words.Len() > 1 && text.Is(words.Start, "now") && !phrase.Sentence.SpeaksForLibrary():
		text.Report(problems.RedefinedNow, words, "A phrase cannot begin with 'now', which already makes any condition "+
			"true. Choose another first word.")
	case words.Len() < 3 || !text.Is(words.Start, "decide"):
	case text.IsAny(words.Start+1, "whether", "if"):
		phrase.Sort = model.ConditionPhrase
		return text.StripThe(words.Drop(2))
	case text.IsAny(words.Start+1, "what", "which"):
		if result, rest, found := text.Cut(words.Drop(2), "is"); found {
			phrase.Sort = model.ValuePhrase
			r.readResult(phrase, result)
			return text.StripThe(rest)
		}
	}
	return words
}

func (r *Reader) readResult(phrase *model.Phrase, words lexer.Span) {
	if rest, some := r.text.CutPrefix(words, "some"); some && r.lexicon.KindPattern(words) == nil {
		words = rest
	}
	phrase.Result = r.lexicon.KindPattern(words)
	switch {
	case phrase.Result == nil:
		r.text.Report(problems.UnknownValueToDecide, words, "'%v' is not a kind. 'To decide which' is followed by the "+
			"kind of the answer, as in 'To decide which number is the tally'.", words)
	case phrase.Sentence.SpeaksForLibrary():
	case phrase.Result == r.kinds.TruthState:
		r.text.Report(problems.TruthStateToDecide, words,
			"A phrase whose answer is true or false is written 'To decide whether ...'.")
	case phrase.Result.Is(kinds.Protocol) && !phrase.Arithmetic:
		r.text.Report(problems.ReturnKindVague, words, "'%v' covers many kinds, and a phrase must decide on just one. "+
			"Name that kind, or use a kind variable such as K.", words)
	}
}

// options: option ("," option)* (("or" | "and/or") option)?
func (r *Reader) readOptions(phrase *model.Phrase, words lexer.Span) {
	text := r.text
	if phrase.Sort == model.SayPhrase {
		text.Report(problems.SayWithPhraseOptions, words, "A comma in a definition introduces phrase options, "+
			"and a 'To say' phrase cannot have those.")
		return
	}
	start := words.Start
	for at := range text.Outside(words) {
		if !text.IsAny(at, ",", "or", "and/or") {
			continue
		}
		phrase.ExclusiveOptions = phrase.ExclusiveOptions || text.Is(at, "or")
		if at > start {
			phrase.Options = append(phrase.Options, lexer.Span{Start: start, End: at})
		}
		start = at + 1
	}
	if start < words.End {
		phrase.Options = append(phrase.Options, words.From(start))
	}
	if len(phrase.Options) > MaxOptions {
		text.Report(problems.TooManyPhraseOptions, phrase.Sentence.Span, "This phrase has %d options, and the most "+
			"that one can have is %d.", len(phrase.Options), MaxOptions)
	}
}

// template: inclusion ("- in to only" | "- in to decide if only")?
func (r *Reader) readTemplate(phrase *model.Phrase, body lexer.Span) {
	text := r.text
	if body.Empty() || !text.Has(body.Start, lexer.Inform6) {
		return
	}
	phrase.Template = body.Take(1)
	switch rest := body.Drop(1); {
	case rest.Empty():
	case text.Says(rest, "- in to only"):
		phrase.Only = model.InDoOnly
	case text.Says(rest, "- in to decide if only"):
		phrase.Only = model.InDecideIfOnly
	default:
		text.Report(problems.TailAfterInline, rest, "'%v' follows a definition in Inform 6, which must be the whole of "+
			"the phrase. Is a full stop missing after the '-)'?", rest).Note(phrase.Sentence.Span, "This is the phrase.")
	}
}

func (r *Reader) readWording(phrase *model.Phrase, words lexer.Span) {
	text := r.text
	if words.Empty() {
		text.Report(problems.BareTo, phrase.Sentence.Span, "This definition does not say how the phrase is worded.")
	}
	phrase.Wording = r.spare.parts.Make(r.countParts(words))[:0]
	for !words.Empty() {
		switch at := words.Start; {
		case text.Is(at, "("):
			closing := text.Closing(words)
			if closing == lexer.NotFound {
				text.Report(problems.TokenWithoutCloseBracket, words, "The bracket that opens '%v' is never closed.", words)
				return
			}
			r.addToken(phrase, lexer.Span{Start: at, End: closing + 1})
			words = words.After(closing)
		case text.Is(at, ")"):
			text.Report(problems.TokenWithoutOpenBracket, lexer.One(at), "This bracket closes nothing. A token is wholly in "+
				"brackets, as in '(N - a number)'.")
			return
		case text.Has(at, lexer.QuotedText):
			text.Report(problems.QuotedInPhrase, lexer.One(at), "Quoted text cannot be part of a phrase's wording. "+
				"To accept a text, use a token such as '(T - text)'.")
			return
		default:
			phrase.Wording = append(phrase.Wording, r.fixedWord(at))
			words = words.Drop(1)
		}
	}
}

// countParts counts the fixed words of a wording, and its tokens.
func (r *Reader) countParts(words lexer.Span) (parts int) {
	depth := 0
	for _, word := range r.text.Words(words) {
		parts += count(depth == 0)
		flags := r.text.WordFlags(word)
		depth += count(flags&lexer.Opener != 0) - count(flags&lexer.Closer != 0)
	}
	return parts
}

func (r *Reader) fixedWord(at int32) model.PhrasePart {
	text := r.text
	part := model.PhrasePart{Capital: text.Capitalised(at)}
	spelling := text.Folded(at)
	if strings.IndexByte(spelling, '/') < 0 || !strings.Contains(strings.Trim(spelling, "/"), "/") {
		part.Words = text.Words(lexer.One(at))
		return part
	}
	for alternative := range strings.SplitSeq(spelling, "/") {
		if alternative == "--" {
			part.Optional = true
		} else if alternative != "" {
			part.Words = append(part.Words, text.Intern(alternative))
		}
	}
	return part
}

// checkTokenUse refuses a wording that would match everything, and tokens that only a template can make use of.
func (r *Reader) checkTokenUse(phrase *model.Phrase) {
	preamble := phrase.Sentence.Span
	if phrase.Sort == model.ValuePhrase && len(phrase.Wording) == len(phrase.Tokens) {
		r.text.Report(problems.WordlessPhrase, preamble, "This phrase is only a token, so any value would be a use of it. "+
			"Give it at least one word of its own.")
	}
	for _, token := range phrase.Tokens {
		isValue := token.Sort == model.ValueToken || token.Sort == model.KindToken ||
			token.Sort == model.StorageToken && token.Kind.IsDefinite()
		if !isValue && phrase.Template.Empty() {
			r.text.Report(problems.NoninlineUsesNonvalues, preamble, "The token '%v' stands for something other than a value. "+
				"Only a phrase defined in Inform 6, between (- and -), can have such a token.", token.Name)
			return
		}
	}
}

// checkMasking refuses a condition worded "(X) is less than (Y)", which would hide that verb for values of every kind.
func (r *Reader) checkMasking(phrase *model.Phrase, words lexer.Span) {
	wording := phrase.Wording
	if phrase.Sort != model.ConditionPhrase || phrase.Sentence.InLibrary() || len(phrase.Tokens) != 2 ||
		wording[0].Token == nil || wording[len(wording)-1].Token == nil {
		return
	}
	between := words.After(r.text.Closing(words)).Before(r.text.Opening(words))
	if between.Empty() || !r.text.IsAny(between.Start, "is", "are") {
		return
	}
	for _, use := range r.lexicon.VerbsAt(nil, between) {
		if use.Words == between && use.Sense.Relation != nil && between.Len() > 1 {
			r.text.Report(problems.MasksRelation, phrase.Sentence.Span, "'%v' already tests the %s relation, and this "+
				"phrase would hide that. Choose other words.", between, use.Sense.Relation.Name)
			return
		}
	}
}

// callsRoutine reports whether a template begins with a name and the bracket that opens its arguments.
func (r *Reader) callsRoutine(template lexer.Span) bool {
	code, _ := r.text.Inform6(template.Start)
	routine, _, called := strings.Cut(strings.TrimLeft(code, "( \t\n"), "(")
	return called && len(strings.Fields(routine)) == 1 && !strings.Contains(routine, "{")
}

func (r *Reader) checkConstantName(phrase *model.Phrase) {
	name := phrase.ConstantName
	if name.Empty() {
		return
	}
	if earlier, taken := readings.Find[*model.Phrase](r.lexicon, name); taken {
		r.text.Report(problems.PhraseNameDuplicated, phrase.Sentence.Span, "Another phrase is already named '%v'.", name).
			Note(earlier.ConstantName, "This is the other.")
	}
	switch {
	case phrase.Template.Empty() || phrase.Sentence.InLibrary():
	case phrase.Function == "":
		r.text.Report(problems.NamedInline, phrase.Sentence.Span, "A phrase defined in Inform 6 is written out afresh "+
			"wherever it is used, so there is nothing for the name '%v' to stand for.", name)
	case !r.callsRoutine(phrase.Template):
		r.text.Report(problems.PhraseNamedI6Failed, phrase.Sentence.Span, "A phrase defined in Inform 6 can be named '%v' "+
			"only if its definition is the call of a routine, as in '(- Twice({R}) -)'.", name)
	}
	for _, token := range phrase.Tokens {
		if token.Kind.Is(kinds.Protocol) {
			r.text.Report(problems.NamedGeneric, phrase.Sentence.Span, "This phrase cannot be named '%v', because it takes "+
				"any %v, and so has no one kind. A kind variable, as in '(V - value of kind K)', would do.", name, token.Kind)
			return
		}
	}
}
