package dialects

import (
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// A wording is a run of words that has been respelt, wherever it stands.
type wording struct {
	old, today string
	understood bool
}

func (w wording) edit(where source.Range) Edit {
	edit := Edit{Where: where, Today: w.today, Feature: features.Respellings, Understood: w.understood}
	if w.today == idleRule {
		edit.Stopgap = problems.NoSuchRuleExists
		edit.Advice = "The library no longer has the " + w.old + ", so this has no effect on how the story plays."
	}
	return edit
}

// respellings are needed by the compiler as well as by a migration.
const respellings = `publically-named = publicly-named
player-character = person
player-characters = people
string-of-text = text
object-based-rulebook = object based rulebook
object-specification = description of objects
object-specification-unsub = description of objects
table-column = table column
miscellaneous-value = value
domain-description = description of objects
text-routine = text
boxed-quotation = text
rule-outcome = rulebook outcome
abstract-relation = relation
action-name part = action name part
tieing = tying
maximum indexed text length = maximum text length
examine described devices rule = examine devices rule
examine undescribed devices rule = examine devices rule
examine undescribed containers rule = examine containers rule
can't go through concealed doors rule = can't go through undescribed doors rule
reveal any newly visible exterior rule = reveal any newly visible interior rule
non-player character action rule = requested actions require persuasion rule`

// vanishedRules are those of the early library that nothing replaced. The idleRule stands in for each.
const vanishedRules = `set up going|check to see if in a vehicle|determine direction property|` +
	`print textual map connections|consult routine map connections|determine what's through door|` +
	`default inventory style|standard searching|consult lookroutine entry point|check thrown-at|` +
	`check let-go property|check receive property|check life property|check life property for throwing at|` +
	`can't remove from closed containers|` +
	`check after-rules for taking too|standard report removing|can't insert component parts|` +
	`convert get off to exit where possible|standard set taking variables|avoid unnecessary implicit taking|` +
	`don't report successful implicit takes`

const idleRule = "little-used do nothing rule"

// endings are conditions that the old library defines.
const endings = `game is in progress = story has not ended
game is over = story has ended
game ended in victory = story has ended finally
game ended in death = story has ended and the story has not ended finally`

// parserErrors are the old names, each of which is today's without the word "error".
const parserErrors = `didn't understand the way that finished|didn't understand that number|didn't understand|` +
	`only understood as far as|can only do that to something animate|can't see any such thing|said too little|` +
	`aren't holding that|can't use multiple objects|can only use multiple objects|not sure what it refers to|` +
	`excepted something not included|not a verb i recognise|not something you need to refer to|` +
	`can't see it at the moment|not enough of those available|nothing to do|noun did not make sense in that context|` +
	`referred to a determination of scope|i beg your pardon`

func (s *Survey) indexWordings() {
	s.wordings = map[string][]wording{}
	add := func(table string, understood bool) {
		for line := range strings.SplitSeq(table, "\n") {
			old, today, _ := strings.Cut(line, " = ")
			first, _, _ := strings.Cut(old, " ")
			// An author may have given the old words a meaning again.
			if s.uses(old) && !s.introduces(old) && !s.beginsAction(old) && !s.definesPhrase(old) {
				s.wordings[first] = append(s.wordings[first], wording{old, today, understood})
			}
		}
	}
	add(respellings, false)
	for name := range strings.SplitSeq(vanishedRules, "|") {
		add(name+" rule = "+idleRule, false)
	}
	if !s.tellsEndingsApart() {
		add(endings, true)
	}
}

// tellsEndingsApart reports whether the source needs to know a death from another bad ending, which today's
// phrases cannot say.
func (s *Survey) tellsEndingsApart() bool {
	return s.uses("game ended in death") && s.uses("end the game saying|end the story")
}

// readWordings looks at every word of a part of a sentence, or of a substitution.
func (s *Survey) readWordings(span lexer.Span) {
	for index := span.Start; index < span.End; index++ {
		word, rest := s.text.Folded(index), span.From(index)
		for _, form := range s.wordings[word] {
			if after, found := s.text.CutPrefix(rest, form.old); found && s.beginsName(index, form.old) {
				s.add(form.edit(s.text.Range(rest.Before(after.Start))))
			}
		}
		switch word {
		case "parser":
			s.readParserError(rest)
		case "other":
			s.readOtherSide(rest)
			s.readBareOtherSide(span, index)
		case "when", "while":
			if s.current.Sort == sentences.Imperative && s.current.Span.Contains(index) && s.text.IsAny(index-1, "when", "while", "and") {
				s.remove(features.RepeatedWhen, lexer.One(index))
			}
		case "variable":
			if s.current.Sort == sentences.Assertion && s.text.Matches(rest, "variable that/which varies") && !s.text.Has(index-1, lexer.Article) {
				s.remove(features.VariableThatVaries, lexer.One(index))
			}
		case "for":
			if s.text.Is(index+1, "activity") && s.uses(s.text.Folded(index-1)+" for something is an activity") {
				s.remove(features.ActivityWithFor, lexer.One(index))
			}
		case "includes", "matches":
			if s.isEarly() {
				s.readTextAsTopic(rest)
			}
		case "described":
			s.readDescribed(span.Before(index + 1))
		case "has":
			if s.era.Allows(features.HasAProperty) {
				s.readProvision(rest)
			}
		case "it", "using", "in":
			s.readOldCondition(rest)
		case "value":
			if index == s.current.Span.Start+3 && s.text.Matches(s.current.Span, "to decide which/what value is ...") &&
				!s.current.Body.Empty() && s.text.Has(s.current.Body.Start, lexer.Inform6) {
				s.replace(features.DecidedValue, rest.Take(1), "number")
			}
		case "description":
			if s.text.Is(index+1, ")") && (s.text.Is(index-1, "-") || s.text.Is(index-2, "-") && s.text.Is(index-1, "a")) {
				s.replace(features.Respellings, rest.Take(1), "description of objects")
			}
		default:
			if direction, found := strings.CutPrefix(word, "mapping-"); found && s.text.Is(index+1, "relation") &&
				!s.declares(word, asTerm) {
				s.replace(features.Respellings, rest.Take(1), "mapping "+direction)
			}
		}
	}
}

// beginsName tells an old rule's name from the end of a longer one.
func (s *Survey) beginsName(index int32, old string) bool {
	return !strings.HasSuffix(old, " rule") || index == s.current.Span.Start || s.current.Table != nil || s.text.IsAny(index-1,
		"the", "ignore", "reinstate", "substitute", "follow", "consider", "by", "before", "after", "of", "for", "is", "original", "move")
}

// parser-error: "parser error is" "not"? name
func (s *Survey) readParserError(span lexer.Span) {
	rest, found := s.text.CutPrefix(span, "parser error is")
	if found && (s.text.HasPrefix(rest, "not a verb i recognise error") || s.text.HasPrefix(rest, "not something you need to refer to error")) {
		s.replace(features.NotAVerbError, rest.Take(1), "the not")
	}
	if !found || s.text.IsAny(span.Start-1, "latest", "command", "a") {
		return
	}
	today := "latest parser error is "
	if !s.text.Is(span.Start-1, "the") {
		today = "the " + today
	}
	name := s.parserErrorAt(rest)
	if name.Empty() && s.text.Is(rest.Start, "not") {
		name, today = s.parserErrorAt(rest.Drop(1)), today+"not "
	}
	if !name.Empty() {
		s.replace(features.ParserErrorIs, span.Before(name.End), today+"the "+s.text.String(name)+" error")
	}
}

// parserErrorAt gives the old name that a span starts with, which is empty if there is none.
func (s *Survey) parserErrorAt(span lexer.Span) lexer.Span {
	span = s.text.StripThe(span)
	for name := range strings.SplitSeq(parserErrors, "|") {
		if after, named := s.text.CutPrefix(span, name); named && !s.text.Is(after.Start, "error") {
			return span.Before(after.Start)
		}
	}
	return lexer.Span{}
}

// readOtherSide respells the property in which a door's destination was kept. Today those words are only a phrase.
func (s *Survey) readOtherSide(span lexer.Span) {
	before := span.Start - 1
	if s.text.Is(before, "the") {
		before--
	}
	stored := s.current.Sort == sentences.Assertion && before < s.current.Span.Start || s.text.IsAny(before, "now", "change")
	if stored && s.text.HasPrefix(span, "other side of") && s.text.Folded(span.Start+1) == s.text.Raw(span.Start+1) &&
		s.properties["other side"] == nil && s.namesDoor(span.Drop(3)) {
		s.add(Edit{Where: s.text.Range(span.Take(2)), Today: "leading-through destination", Feature: features.OtherSideProperty})
	}
}

// readDescribed takes "the person described" for "the item described". Today it is any person who is not undescribed.
func (s *Survey) readDescribed(span lexer.Span) {
	kind := span.Last() - 1
	if span.Len() >= 3 && s.text.Is(kind-1, "the") && s.text.IsAny(kind, "object", "thing", "room", "person", "man", "woman", "animal") &&
		!s.declares(s.text.Folded(kind)+" described", surely) && !s.uses(s.text.Folded(kind)+" described :") {
		s.replace(features.KindDescribed, lexer.One(kind), "item")
	}
}

// readBareOtherSide gives an owner to the substitution "[the other side]".
func (s *Survey) readBareOtherSide(part lexer.Span, index int32) {
	if s.isEarly() && s.text.Matches(part, "the? other side") && s.current.Table == nil &&
		s.properties["other side"] == nil && !s.declares("other side", asSubject|asNoun) && !s.definesPhrase("say other side") {
		s.replace(features.BareProperty, lexer.One(index+1), "side of the item described")
	}
}

// namesDoor tells "the gate is the Yard" from the rest of a name, as in "The other side of town is a room".
func (s *Survey) namesDoor(span lexer.Span) bool {
	owner, _, found := s.text.Cut(span, "is", "to")
	return found && !s.declares("other side of "+s.text.FoldedString(owner), asNoun)
}

// ConditionAt returns the words up to the end of the simple condition that a span begins in.
func (s *Survey) ConditionAt(span lexer.Span) lexer.Span {
	for index := range s.text.Outside(span) {
		if s.text.IsAny(index, ",", ":", ";", "and", "or", "then", "begin") {
			return span.Before(index)
		}
	}
	return span
}

// provision: "has" ("a" | "an") property, in a condition
func (s *Survey) readProvision(span lexer.Span) {
	if s.current.Sort == sentences.Assertion || !s.text.IsAny(span.Start+1, "a", "an") {
		return
	}
	name := s.text.FoldedString(s.ConditionAt(span).Drop(2))
	if s.properties[name] != nil && !s.declares(name, asSubject) && !s.definesPhrase("has a "+name) {
		s.replace(features.HasAProperty, span.Take(2), "provides the property")
	}
}

// old-condition: "it is" ("before" | "after") time | "not"? "using" option "option" | "in" place
func (s *Survey) readOldCondition(span lexer.Span) {
	negated := s.text.Is(span.Start-1, "not") && s.text.Is(span.Start, "using")
	if !negated && !s.text.IsAny(span.Start-1, "if", "when", "while", "unless", "and", "or") {
		return
	}
	condition := s.ConditionAt(span)
	understood := Edit{Where: s.text.Range(condition.Take(1)), Feature: features.OldConditions, Understood: true}
	switch option, using := s.text.Match(condition, "using the? ... option"); {
	case s.isAuthors(condition):
		return
	case s.text.Matches(condition, "it is before/after ...") && s.current.Sort != sentences.Definition:
		understood.Today = "the time of day"
	case using && negated:
		understood.Where = s.text.Range(condition.Union(lexer.One(span.Start - 1)))
		understood.Today = "the " + s.text.String(option[0]) + " option is inactive"
	case using:
		understood.Where = s.text.Range(condition)
		understood.Today = "the " + s.text.String(option[0]) + " option is active"
	case s.text.Is(span.Start, "in") && condition.Len() > 1 &&
		!s.text.Says(condition, "in darkness") && !s.text.HasPrefix(condition, "in the presence of"):
		s.readPlace(condition)
		return
	default:
		return
	}
	s.add(understood)
}
