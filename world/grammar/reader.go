package grammar

import (
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/slab"
	"nib/typecheck"
)

// Reader gathers the grammar of one story.
type Reader struct {
	story   *model.Story
	text    *lexer.Text
	kinds   *kinds.Table
	lexicon *readings.Lexicon
	checker *typecheck.Checker
	grammar *model.Grammar

	statements []statement
	// waitingTopics were met before the new tokens were known.
	waitingTopics []func()
	finished      bool

	commands    map[string]*model.CommandGrammar
	tokens      map[string]*model.NamedToken
	tokenOrder  []*model.NamedToken
	shortAction map[string]*model.Action

	// scope and place belong to the sentence being read, which is where its problems are reported.
	scope *model.Scope
	place lexer.Span

	wordTokens slab.Of[model.GrammarToken]
	tokenLists slab.Of[*model.GrammarToken]
	wordLists  slab.Of[string]
}

// statement is "Understand <subject> as <meaning> when <condition>".
type statement struct {
	sentence                    *sentences.Sentence
	subject, meaning, condition lexer.Span
}

// New returns a reader.
func New(checker *typecheck.Checker) *Reader {
	story := checker.Story
	story.Grammar = model.Grammar{
		InstanceNames: map[*model.Instance]*model.NameGrammar{},
		KindNames:     map[*kinds.Kind]*model.NameGrammar{},
		Values:        map[*kinds.Kind][]*model.GrammarLine{},
		Properties:    map[*model.Property][]*model.GrammarLine{},
	}
	return &Reader{
		story:    story,
		text:     story.Text,
		kinds:    story.Kinds,
		lexicon:  checker.Lexicon,
		checker:  checker,
		grammar:  &story.Grammar,
		commands: make(map[string]*model.CommandGrammar, 256),
		tokens:   map[string]*model.NamedToken{},
	}
}

// Claim reports whether a sentence is about understanding, and keeps it if so.
func (r *Reader) Claim(sentence *sentences.Sentence) bool {
	if sentence.Sort != sentences.Assertion || r.story.Settings.Basic || sentence.Span.Len() < 4 {
		return false
	}
	words := r.text.StripThe(sentence.Span)
	if !r.text.Is(words.Start, "understand") {
		return false
	}
	if parts, ok := r.text.Match(words, "understand token ... translates into inter/i6 as <text>"); ok {
		token := r.declareToken(r.text.FoldedString(parts[0]))
		if routine := r.text.Quoted(parts[1].Start); token.Routine != "" && token.Routine != routine {
			r.text.Report(problems.GrammarTranslatedAlready, sentence.Span, "The token '%v' already translates as \"%s\".", parts[0], token.Routine)
		}
		token.Routine = r.text.Quoted(parts[1].Start)
		token.Kind = r.kinds.Value
		return true
	}
	subject, meaning, found := r.text.Cut(words.Drop(1), "as")
	if words != sentence.Span || !found || subject.Empty() || meaning.Empty() {
		return false
	}
	said := statement{sentence: sentence, subject: subject, meaning: meaning}
	if at := r.conditionWord(meaning); at != lexer.NotFound {
		said.meaning, said.condition = meaning.Before(at), meaning.After(at)
	}
	r.statements = append(r.statements, said)
	return true
}

// conditionWord passes over a "When" that could be part of a name.
func (r *Reader) conditionWord(meaning lexer.Span) int32 {
	for index := range r.text.Outside(meaning) {
		if index > meaning.Start && index < meaning.Last() && r.text.IsAny(index, "when", "while") &&
			(!r.text.Capitalised(index) || r.text.Find(meaning.After(index), "is", "are") != lexer.NotFound) {
			return index
		}
	}
	return lexer.NotFound
}

// Finish reads the sentences. Every name, adjective and phrase must have been declared.
func (r *Reader) Finish() {
	for _, said := range r.statements {
		if name, ok := r.tokenName(said.meaning); ok {
			r.declareToken(name)
		}
	}
	for _, said := range r.statements {
		r.scope, r.place = &model.Scope{Sentence: said.sentence}, said.sentence.Span
		r.text.Focus = r.place
		r.obey(said)
	}
	r.settleTokens()
	r.settleCommands()
	r.sortNames()
	r.finished = true
	for _, read := range r.waitingTopics {
		read()
	}
}

func (r *Reader) obey(said statement) {
	subject := r.text.StripThe(said.subject)
	switch {
	case r.text.Says(subject, "nothing"):
		r.forgetAction(said)
	case subject.Len() > 1 && r.text.IsAny(subject.Start, "command", "commands"):
		r.renameCommands(subject.Drop(1), said)
	case subject.Len() > 1 && r.text.IsAny(subject.Start, "verb", "verbs"):
		r.report(problems.OldVerbUsage,
			"The words that begin a command are called commands, not verbs: write 'Understand the command ...'.")
	case subject.Len() > 1 && r.text.Is(subject.Last(), "property"):
		r.understandProperties(said)
	default:
		r.understandTexts(said)
	}
}

// quotedTexts returns the index of each text in a list, or false if anything else is in it.
func (r *Reader) quotedTexts(list lexer.Span) ([]int32, bool) {
	var texts []int32
	for index := list.Start; index < list.End; index++ {
		switch {
		case r.text.Has(index, lexer.QuotedText):
			texts = append(texts, index)
		case !r.text.IsAny(index, ",", "and", "or"):
			return nil, false
		}
	}
	r.noteLooseList(list, texts)
	return texts, len(texts) > 0
}

// noteLooseList looks at what stands around and between the texts of a list.
func (r *Reader) noteLooseList(list lexer.Span, texts []int32) {
	if !r.text.Strict() || len(texts) == 0 {
		return
	}
	if texts[0] != list.Start || texts[len(texts)-1] != list.Last() {
		r.text.Lenient(leniencies.LooseTextList, list)
	}
	for index, next := range texts[1:] {
		between := lexer.Span{Start: texts[index] + 1, End: next}
		if between.Len() != 1 && !r.text.Matches(between, ", and/or") {
			r.text.Lenient(leniencies.LooseTextList, list)
		} else if word := between.Last(); r.text.Capitalised(word) {
			r.text.LenientFor(leniencies.CapitalLetter, lexer.One(word), r.text.Folded(word))
		}
	}
}

// condition reads a "when" clause, which may be absent.
func (r *Reader) condition(words lexer.Span, unreadCode problems.Code) (model.Proposition, bool) {
	if words.Empty() {
		return nil, true
	}
	condition := r.checker.TryCondition(r.scope, words)
	if condition == nil {
		r.report(unreadCode, "'%v' is not a condition that I can read, so I cannot tell when these words should "+
			"be understood.%v", words, r.lexicon.Guess(words))
		return nil, false
	}
	if _, aboutAction := condition.(*model.ActionPattern); aboutAction && !r.story.Allows(features.UnderstandDuringAction) {
		r.report(problems.WhenAction,
			"'%v' is about the current action, but there is none yet while a command is being understood.", words)
		return nil, false
	}
	r.checker.AcceptCondition(r.scope, condition)
	return condition, true
}

func (r *Reader) report(code problems.Code, format string, arguments ...any) {
	r.text.Report(code, r.place, format, arguments...)
}

// Topic reads quoted texts as a pattern to be matched against a snippet.
func (r *Reader) Topic(scope *model.Scope, span lexer.Span) *model.TopicGrammar {
	texts, ok := r.quotedTexts(r.text.StripArticle(span))
	if !ok {
		r.text.Report(problems.NontextualUnderstand, span, "A topic is one or more quoted texts joined by 'or', and '%v' is not.", span)
		return nil
	}
	topic := &model.TopicGrammar{}
	inner := &model.Scope{}
	if scope != nil {
		inner.Sentence = scope.Sentence
	}
	read := func() {
		outerScope, outerPlace := r.scope, r.place
		r.scope, r.place = inner, span
		topic.Lines = r.topicLines(texts)
		r.scope, r.place = outerScope, outerPlace
	}
	if r.finished {
		read()
	} else {
		r.waitingTopics = append(r.waitingTopics, read)
	}
	return topic
}

func (r *Reader) topicLines(texts []int32) []*model.GrammarLine {
	var lines []*model.GrammarLine
	for _, index := range texts {
		tokens, ok := r.pattern(index, topicPattern)
		if ok {
			lines = append(lines, &model.GrammarLine{Sentence: r.scope.Sentence, Tokens: tokens})
		}
	}
	return r.sorted(lines, longerFirst)
}
