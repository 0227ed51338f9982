package grammar

import (
	"strings"

	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// meaning is what follows "as": the line's own fields, and where the line belongs.
type meaning struct {
	line model.GrammarLine
	use  patternUse
	add  func(line *model.GrammarLine)
}

func (r *Reader) understandTexts(said statement) {
	texts, ok := r.quotedTexts(said.subject)
	if !ok {
		r.report(problems.NontextualUnderstand,
			"'Understand' should be followed by the player's words in quotation marks, and '%v' is not quoted.", said.subject)
		return
	}
	meanings := r.meanings(said.meaning)
	if meanings == nil {
		return
	}
	when, ok := r.condition(said.condition, problems.BadWhen)
	if !ok {
		return
	}
	for _, meant := range meanings {
		for _, index := range texts {
			tokens, ok := r.pattern(index, meant.use)
			if !ok {
				continue
			}
			line := meant.line
			line.Sentence, line.Tokens, line.When = said.sentence, tokens, when
			meant.add(&line)
		}
	}
}

// meanings reads one meaning or a list of them. It returns nil after a problem.
func (r *Reader) meanings(words lexer.Span) []meaning {
	if meant, ok := r.meaning(words); ok {
		return []meaning{meant}
	}
	var meanings []meaning
	for _, item := range r.text.Split(words, lexer.Commas|lexer.And|lexer.Or) {
		meant, ok := r.meaning(item)
		if rest, isMistake := r.text.CutPrefix(r.text.StripArticle(item), "mistake"); !ok && isMistake {
			if !r.text.Is(item.Start, "a") {
				r.text.Lenient(leniencies.LooseMeaning, item)
			}
			meant, ok = r.mistake(rest)
		} else if !ok {
			meant, ok = r.qualifiedKind(item)
		}
		if !ok {
			return nil
		}
		meanings = append(meanings, meant)
	}
	return meanings
}

// mistake: "a mistake" ("(" text ")")?
func (r *Reader) mistake(rest lexer.Span) (meaning, bool) {
	meant := meaning{line: model.GrammarLine{Mistake: true}, use: commandPattern, add: r.addCommand}
	if rest.Empty() {
		return meant, true
	}
	parts, ok := r.text.Match(rest, "( <text> )")
	if !ok {
		r.report(problems.TextlessMistake, `'A mistake' can only be followed by a reply in brackets, as in: a mistake ("Not here.").`)
		return meant, false
	}
	meant.line.Reply = r.checker.Constant(r.scope, parts[0], r.kinds.Text)
	return meant, meant.line.Reply != nil
}

// qualifiedKind reads a description such as "an open door", and gives the name to its kind for as long as it fits.
// It reports words that mean nothing.
func (r *Reader) qualifiedKind(words lexer.Span) (meaning, bool) {
	singular, plural := r.text.CutPrefix(r.text.StripThe(words), "plural of")
	if !plural || singular.Empty() {
		singular, plural = words, false
	}
	description := r.checker.TryDescription(r.scope, singular, nil)
	if description == nil || description.Value != nil || description.Holds == nil {
		r.explainMeaning(words)
		return meaning{}, false
	}
	kind := description.Variable.Kind()
	if kind == r.kinds.Value {
		kind = r.kinds.Object
	}
	if !kind.IsObject() {
		r.explainMeaning(words)
		return meaning{}, false
	}
	r.checker.Accept(r.scope, description)
	meant := nameMeaning(&subject{kind: kind, names: namesOf(r.grammar.KindNames, kind)}, plural)
	meant.line.Among = description
	return meant, true
}

// meaning: token | action "(with nouns reversed)"? | property | "the plural of"? (object | kind) | value
func (r *Reader) meaning(words lexer.Span) (meaning, bool) {
	if name, ok := r.tokenName(words); ok {
		token := r.declareToken(name)
		return meaning{use: otherPattern, add: func(line *model.GrammarLine) { token.Lines = append(token.Lines, line) }}, true
	}
	name, reversed := r.text.CutSuffix(words, "( with nouns reversed )")
	if !reversed {
		name = words
	}
	if action := r.action(name); action != nil {
		if r.text.Strict() && !r.text.Equal(name, r.declaredName(action)) {
			r.text.Lenient(leniencies.LooseMeaning, name)
		}
		return r.commandMeaning(action, reversed), true
	}
	if property, ok := readings.Find[*model.Property](r.lexicon, words); ok && property.EitherOr {
		return meaning{use: otherPattern, add: func(line *model.GrammarLine) {
			r.grammar.Properties[property] = append(r.grammar.Properties[property], line)
		}}, true
	}
	if singular, ok := r.text.CutPrefix(r.text.StripThe(words), "plural of"); ok && !singular.Empty() {
		if names := r.subject(singular); names != nil {
			return nameMeaning(names, true), true
		}
	}
	if names := r.subject(words); names != nil {
		return nameMeaning(names, false), true
	}
	if value := r.constant(words); value != nil && r.canBeTyped(value.Kind()) && !value.Kind().IsObject() {
		return meaning{line: model.GrammarLine{Value: value}, use: otherPattern, add: func(line *model.GrammarLine) {
			r.grammar.Values[value.Kind()] = append(r.grammar.Values[value.Kind()], line)
		}}, true
	}
	if action := r.abbreviatedAction(name); action != nil {
		if !r.text.Equal(name, action.Words.Take(name.Len())) {
			r.text.Lenient(leniencies.LooseMeaning, name)
		}
		return r.commandMeaning(action, reversed), true
	}
	return meaning{}, false
}

// declaredName gives an action's name as Inform has it, with any "the" that its sentence began with.
func (r *Reader) declaredName(action *model.Action) lexer.Span {
	if sentence := action.Sentence; sentence != nil && sentence.Span.Start == action.Words.Start-1 {
		return sentence.Span.Before(action.Words.End)
	}
	return action.Words
}

func (r *Reader) commandMeaning(action *model.Action, reversed bool) meaning {
	return meaning{line: model.GrammarLine{Action: action, Reversed: reversed}, use: commandPattern, add: r.addCommand}
}

func nameMeaning(of *subject, plural bool) meaning {
	return meaning{line: model.GrammarLine{Plural: plural}, use: namePattern, add: func(line *model.GrammarLine) {
		of.names.Lines = append(of.names.Lines, line)
	}}
}

func (r *Reader) action(name lexer.Span) *model.Action {
	action, found := readings.Find[*model.Action](r.lexicon, name)
	if bare, suffixed := r.text.CutSuffix(r.text.StripThe(name), "action"); !found && suffixed && !bare.Empty() {
		action, _ = readings.Find[*model.Action](r.lexicon, bare)
	}
	return action
}

// abbreviatedAction finds "removing it from" by "removing" or "removing from", and "listening to" by "listening".
func (r *Reader) abbreviatedAction(name lexer.Span) *model.Action {
	if r.shortAction == nil {
		r.shortAction = map[string]*model.Action{}
		for _, action := range r.story.Actions {
			full := strings.ToLower(action.Name)
			before, after, _ := strings.Cut(full, " it ")
			for _, short := range []string{before, before + " " + after, strings.TrimSuffix(full, " to")} {
				if r.shortAction[short] == nil {
					r.shortAction[short] = action
				}
			}
		}
	}
	return r.shortAction[r.text.FoldedString(name)]
}

// constant reads a value, seeing through a name that "is always" one.
func (r *Reader) constant(words lexer.Span) model.Expression {
	if r.text.SpanFlags(words)&lexer.QuotedText != 0 {
		return nil
	}
	value := r.checker.TryConstant(r.scope, words, nil)
	if named, ok := value.(*model.VariableValue); ok {
		return named.Variable.Initial
	}
	if _, isKind := value.(*model.KindName); isKind {
		return nil
	}
	return value
}

// subject is an object, or a kind of object, that is being given names.
type subject struct {
	instance *model.Instance
	kind     *kinds.Kind
	names    *model.NameGrammar
}

func (r *Reader) subject(words lexer.Span) *subject {
	if kind := r.kindNamed(words); kind != nil {
		if !kind.IsObject() {
			return nil
		}
		return &subject{kind: kind, names: namesOf(r.grammar.KindNames, kind)}
	}
	value := r.constant(words)
	if _, isProperty := model.EntityOf[*model.Property](value); isProperty {
		value = r.checker.TryConstant(r.scope, words, r.kinds.Object)
	}
	if player := r.story.Known.Player; r.story.Allows(features.PlayerAsObject) && player != nil && r.text.Says(r.text.StripThe(words), "player") {
		value = player.Initial
	}
	if instance, ok := model.EntityOf[*model.Instance](value); ok && instance.Kind.IsObject() {
		if bare := r.text.StripArticle(words); r.text.Bracketed(bare) {
			r.text.Lenient(leniencies.StrayBrackets, bare)
		}
		return &subject{instance: instance, kind: instance.Kind, names: namesOf(r.grammar.InstanceNames, instance)}
	}
	return nil
}

func (r *Reader) kindNamed(words lexer.Span) *kinds.Kind {
	switch r.text.FoldedString(words) {
	case "something", "anything":
		return r.story.Known.Thing
	case "someone", "somebody", "anyone", "anybody":
		return r.story.Known.Person
	case "somewhere", "anywhere":
		return r.story.Known.Room
	}
	return r.lexicon.Kind(r.text.StripArticle(words), nil)
}

func namesOf[Owner comparable](all map[Owner]*model.NameGrammar, owner Owner) *model.NameGrammar {
	if all[owner] == nil {
		all[owner] = &model.NameGrammar{}
	}
	return all[owner]
}

// explainMeaning says why some words cannot follow "as".
func (r *Reader) explainMeaning(words lexer.Span) {
	if r.text.Has(words.Start, lexer.QuotedText) {
		r.report(problems.UnderstandAsCompoundText, `A quoted meaning must be the name of one new token, such as "[beside]". `+
			`To give a command another name, begin with 'Understand the command'.`)
		return
	}
	if singular, ok := r.text.CutPrefix(r.text.StripThe(words), "plural of"); ok && !singular.Empty() &&
		r.constant(singular) != nil {
		r.report(problems.UnderstandPluralValue,
			"Only objects and kinds of object can have plural names, and '%v' is neither.", singular)
		return
	}
	if _, ok := readings.Find[*model.Activity](r.lexicon, words); ok {
		r.report(problems.UnderstandAsActivity, "'%v' is an activity. The player's commands can only lead to actions.", words)
		return
	}
	if _, ok := r.checker.TryValue(r.scope, words, nil).(*model.VariableValue); ok {
		r.report(problems.UnderstandVariable,
			"'%v' varies, and words have to be understood as something fixed. For the player, write 'yourself'.", words)
		return
	}
	if value := r.constant(words); value != nil {
		r.report(problems.UnderstandAsBadValue,
			"'%v' is a value of the kind '%v', which the player's commands cannot hold.", words, value.Kind())
		return
	}
	if description := r.checker.TryDescription(r.scope, words, nil); description != nil && description.Holds != nil {
		r.report(problems.UnderstandAsQualified, "'%v' is more than the name of an object. Put the rest in a 'when' "+
			"clause, where the object is 'the item described'.", words)
		return
	}
	guess, advice := r.lexicon.Guess(words), r.checker.ActionAdvice(words)
	if strings.HasSuffix(r.text.Folded(words.Start), "ing") && advice == "" && guess.Hint().Meant == "" {
		r.report(problems.UnderstandVague, "There is no action called '%v'. A new one needs a sentence of its own, such as "+
			"'%[1]v is an action applying to one thing'.", words)
		return
	}
	r.report(problems.UnderstandVague, "I cannot tell what '%v' means here. It should be an action, an object, a kind of "+
		"object, a value, a mistake or a new token.%s%v", words, advice, guess)
}
