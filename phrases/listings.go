package phrases

import (
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// listingVerb is what a sentence does to some rules.
type listingVerb uint8

const (
	listed listingVerb = iota
	notListed
	doesNothing
	substitutes
)

// listing is a sentence that places rules, or restricts them.
type listing struct {
	sentence        *sentences.Sentence
	verb            listingVerb
	subject, object lexer.Span
}

// listing: rules ("is" "not"? "listed" place | "does nothing" proviso? | "substitutes for" rule proviso?)
func (r *Reader) claimListing(sentence *sentences.Sentence) bool {
	text, words := r.text, sentence.Span
	for at := words.Start + 2; at < words.End; at++ {
		claimed := listing{sentence: sentence, subject: words.Before(at - 1), object: words.After(at)}
		switch word := text.Folded(at); {
		case word == "listed" && text.IsAny(at-1, "is", "are"):
		case word == "listed" && text.Is(at-1, "not") && text.IsAny(at-2, "is", "are"):
			claimed.verb, claimed.subject = notListed, words.Before(at-2)
		case word == "nothing" && text.IsAny(at-1, "does", "do"):
			claimed.verb = doesNothing
		case word == "for" && text.IsAny(at-1, "substitutes", "substitute"):
			claimed.verb = substitutes
		default:
			continue
		}
		if text.IsAny(claimed.subject.Last(), "rule", "rules", "rulebook") ||
			claimed.verb <= notListed && text.IsAny(words.Last(), "rules", "rulebook") {
			text.LenientIfCapital(claimed.subject.End)
			r.listings = append(r.listings, claimed)
			return true
		}
	}
	return false
}

func (r *Reader) obey(sentence listing) {
	if sentence.verb == listed && !r.text.IsAny(sentence.object.Start, "in", "very", "first", "last", "before", "after", "instead") {
		r.reportPlace(sentence.object)
		return
	}
	names := r.splitRuleNames(sentence.subject)
	if len(names) > 1 {
		r.text.Lenient(leniencies.SeveralRulesListed, sentence.subject)
	}
	for _, name := range names {
		rule := r.ruleNamed(name)
		switch {
		case rule == nil:
		case sentence.verb == listed:
			r.obeyListed(rule, sentence.object)
		case sentence.verb == notListed:
			r.obeyNotListed(rule, sentence.object)
		case sentence.verb == doesNothing:
			r.constrain(rule, nil, sentence, sentence.object)
		default:
			r.obeySubstitutes(rule, sentence)
		}
	}
}

// splitRuleNames divides a list of rules. Their names may contain "and", so it divides only after the word "rule".
func (r *Reader) splitRuleNames(words lexer.Span) []lexer.Span {
	var names []lexer.Span
	for r.lexicon.Entities(r.text.StripThe(words)) == nil {
		at := r.findAfterRule(words.DropLast(1), ",", "and")
		if at == lexer.NotFound {
			break
		}
		names = append(names, words.Before(at))
		words, _ = r.text.CutPrefix(words.After(at), "and")
	}
	return append(names, words)
}

// ruleNamed finds a rule, or the stand-in for a rulebook, and reports a problem if there is none.
func (r *Reader) ruleNamed(name lexer.Span) *model.Rule {
	name = r.withOneArticle(name)
	if rule, found := readings.Find[*model.Rule](r.lexicon, name); found {
		return rule
	}
	rulebook := r.findRulebook(name)
	if rulebook == nil {
		r.text.Report(problems.NoSuchRuleExists, name, "There is no rule called '%v'.%v", r.text.StripThe(name), r.lexicon.Guess(name))
		return nil
	}
	if r.standIns[rulebook] == nil {
		standIn := &model.Rule{Follows: rulebook, Kind: r.kindOfRules(rulebook), Rulebook: rulebook}
		standIn.Name, standIn.Sentence = rulebook.Name+" rulebook", rulebook.Sentence
		r.standIns[rulebook] = model.Add(&r.story.Rules, standIn)
	}
	return r.standIns[rulebook]
}

// withOneArticle passes over a "the" that another article follows.
func (r *Reader) withOneArticle(name lexer.Span) lexer.Span {
	if r.text.Is(name.Start, "the") && name.Len() > 2 && r.text.Has(name.Start+1, lexer.Article) {
		return name.Drop(1)
	}
	return name
}

func (r *Reader) findRulebook(name lexer.Span) *model.Rulebook {
	name = r.withOneArticle(name)
	if rulebook, found := readings.Find[*model.Rulebook](r.lexicon, name); found {
		return rulebook
	}
	if r.text.IsAny(name.Last(), "rules", "rulebook") {
		name = name.DropLast(1)
	}
	if rulebook, found := readings.Find[*model.Rulebook](r.lexicon, name); found {
		return rulebook
	}
	if activity, found := readings.Find[*model.Activity](r.lexicon, name); found {
		return activity.For
	}
	return nil
}

// rulebooksNamed gives one rulebook, or all of them for "any rulebook". It reports a problem if there is none.
func (r *Reader) rulebooksNamed(name lexer.Span) []*model.Rulebook {
	if r.text.Says(name, "any rulebook") {
		return r.story.Rulebooks
	}
	if rulebook := r.findRulebook(name); rulebook != nil {
		return []*model.Rulebook{rulebook}
	}
	r.text.Report(problems.NoSuchRulebookPlacement, name,
		"There is no rulebook called '%v'.%v", r.text.StripThe(name), r.lexicon.Guess(name))
	return nil
}

func (r *Reader) obeyNotListed(rule *model.Rule, place lexer.Span) {
	name, found := r.text.CutPrefix(place, "in")
	if !found {
		r.text.Report(problems.BadRulePlacementNegation, place, "'Is not listed' can only remove a rule, so it must be "+
			"followed by 'in' and a rulebook, or by 'in any rulebook'.")
		return
	}
	for _, rulebook := range r.rulebooksNamed(name) {
		if s := r.shelves[rulebook]; s != nil {
			s.remove(rule)
		}
	}
}

// place: "very"? ("first" | "last")? "in" rulebook | ("before" | "after" | "instead of") rule "in" rulebook
func (r *Reader) obeyListed(rule *model.Rule, place lexer.Span) {
	text := r.text
	if match, ok := text.Match(place, "{before/after/instead} of? ..."); ok {
		r.listBeside(rule, text.Folded(match[0].Start), match[1])
		return
	}
	match, ok := text.Match(place, "very? {first/last}? in ...")
	if !ok || text.Says(match[1], "any rulebook") {
		r.reportPlace(place)
		return
	}
	for _, rulebook := range r.rulebooksNamed(match[1]) {
		s := r.shelfOf(rulebook)
		// Only a particular place moves a rule that is there already.
		if match[0].Empty() && s.has(rule) {
			confineActor(rule, rulebook)
			continue
		}
		if !r.admit(rule, rulebook, place) {
			return
		}
		switch {
		case match[0].Empty():
			r.listBetween(s, rule, s.front, nil)
		case text.Is(match[0].Start, "first"):
			s.insert(s.front, rule, first)
		default:
			s.insert(nil, rule, last)
		}
	}
}

func (r *Reader) reportPlace(place lexer.Span) {
	r.text.Report(problems.ImproperRulePlacement, place, "A rule can be listed 'in', 'first in' or 'last in' a rulebook, "+
		"or 'before', 'after' or 'instead of' another rule in one; '%v' is none of these.", place)
}

func (r *Reader) listBeside(rule *model.Rule, side string, words lexer.Span) {
	text := r.text
	name, where := r.cutRuleName(words)
	where, specified := text.CutPrefix(where, "in")
	if !specified && side != "instead" && !r.story.Allows(features.UnplacedListing) {
		text.Report(problems.UnspecifiedRulebookPlacement, words, "A rule can be in several rulebooks, so this must say "+
			"which is meant, by ending with 'in the ... rules'.")
		return
	}
	if !specified {
		text.Lenient(leniencies.UnplacedListing, words)
	}
	other := r.ruleNamed(name)
	if other == nil {
		return
	}
	if other == rule && side != "instead" {
		text.Report(problems.BeforeOrAfterSelf, words, "A rule cannot come %s itself.", side)
		return
	}
	everywhere := !specified || text.Says(where, "any rulebook")
	rulebooks := r.story.Rulebooks
	if !everywhere {
		rulebooks = r.rulebooksNamed(where)
	}
	for _, rulebook := range rulebooks {
		s := r.shelves[rulebook]
		if s == nil || !s.has(other) {
			if !everywhere {
				text.Report(problems.PlaceWithMissingRule, name, "The %s is not in the %s rules, so nothing can be placed "+
					"by it there.", other.Name, rulebook.Name)
			}
			continue
		}
		if rule == other || !r.admit(rule, rulebook, words) {
			return
		}
		switch at := s.entries[other]; side {
		case "before":
			r.listBetween(s, rule, s.front, at)
		case "after":
			r.listBetween(s, rule, at.next, nil)
		default:
			inheritActors(rule, other)
			s.remove(other)
			s.insert(at.next, rule, at.part)
		}
	}
}

// cutRuleName divides a span after the rule or rulebook that it starts with.
func (r *Reader) cutRuleName(words lexer.Span) (name, rest lexer.Span) {
	text := r.text
	name = words
	for at := words.Last(); at >= words.Start; at-- {
		if !text.IsAny(at, "rule", "rules", "rulebook") || at < words.Last() && !text.IsAny(at+1, "in", "if", "when", "unless") {
			continue
		}
		name = words.Before(at + 1)
		if _, found := readings.Find[*model.Rule](r.lexicon, r.withOneArticle(name)); found {
			break
		}
	}
	return name, words.From(name.End)
}

// admit readies a rule to be listed in a rulebook, if their kinds agree, and takes it from any place that it has there.
func (r *Reader) admit(rule *model.Rule, rulebook *model.Rulebook, words lexer.Span) bool {
	if rule.Rulebook != nil && rule.Follows == nil && !r.story.Allows(features.MismatchedListing) &&
		!r.interchangeable(rule.Kind, r.kindOfRules(rulebook)) {
		r.text.Report(problems.RuleInIncompatibleRulebooks, words, "The %s is a %v, so it cannot go in the %s rules, "+
			"each of which is a %v.", rule.Name, rule.Kind, rulebook.Name, r.kindOfRules(rulebook)).
			Note(rulebook.Words, "This is the rulebook.")
		return false
	}
	r.enrol(rule, rulebook)
	confineActor(rule, rulebook)
	r.shelfOf(rulebook).remove(rule)
	return true
}

// interchangeable reports whether a rule of one kind can run where another is expected.
func (r *Reader) interchangeable(have, want *kinds.Kind) bool {
	basis := func(rule *kinds.Kind) *kinds.Kind {
		if rule.Terms[0] == r.kinds.ActionName {
			return r.kinds.Nothing
		}
		return rule.Terms[0]
	}
	agree := func(a, b *kinds.Kind) bool {
		return a == b || a == r.kinds.Nothing || r.kinds.Conforms(a, b) != kinds.Never
	}
	return agree(have.Result(), want.Result()) &&
		(agree(basis(have), basis(want)) && (basis(have) != r.kinds.Nothing || have.Result() == want.Result() ||
			basis(want) == r.kinds.Nothing) || basis(have).IsObject() && basis(want) == r.kinds.Nothing)
}

func (r *Reader) obeySubstitutes(substitute *model.Rule, sentence listing) {
	name, proviso := r.cutRuleName(sentence.object)
	original := r.ruleNamed(name)
	if original == nil {
		return
	}
	if substitute.Rulebook != nil && !r.interchangeable(substitute.Kind, original.Kind) {
		r.text.Report(problems.RulesCantInterchange, sentence.sentence.Span, "The %s is a %v, so it cannot stand in for "+
			"the %s, which is a %v.", substitute.Name, substitute.Kind, original.Name, original.Kind)
		return
	}
	if original.Rulebook != nil {
		r.enrol(substitute, original.Rulebook)
	}
	if comesTooLate(substitute, original) && !r.story.Allows(features.LateSubstitute) {
		r.text.Warn(problems.LateSubstitute, sentence.sentence.Span, "The %s is defined after the %s, so as in Inform 10.1.2 "+
			"neither of them will run. Define it earlier, or list it instead of the other.", substitute.Name, original.Name)
		substitute = nil
	}
	r.constrain(original, substitute, sentence, proviso)
}

// comesTooLate reports whether Inform would compile a rule before its substitute, and so leave out the call.
func comesTooLate(substitute, original *model.Rule) bool {
	return substitute.Routine == "" && original.Routine == "" && substitute.Follows == nil &&
		substitute.Sentence.Index > original.Sentence.Index
}

// proviso: ("if" | "when" | "unless") condition
func (r *Reader) constrain(rule, substitute *model.Rule, sentence listing, proviso lexer.Span) {
	constraint := model.Constraint{Substitute: substitute, Scope: &model.Scope{Sentence: sentence.sentence}}
	if rule.Scope != nil {
		constraint.Scope.Shared = rule.Scope.Shared
	}
	if !proviso.Empty() {
		if r.text.IsAny(proviso.Start, "if", "when", "while", "unless") {
			constraint.When = r.checker.TryCondition(constraint.Scope, proviso.Drop(1))
		}
		if constraint.When == nil {
			r.text.Report(problems.BadRuleConstraint, proviso, "I cannot make sense of '%v' as a condition on a rule.%v",
				proviso, r.lexicon.Guess(proviso))
			return
		}
		r.checker.AcceptCondition(constraint.Scope, constraint.When)
		if r.text.Is(proviso.Start, "unless") {
			constraint.When = &model.Not{Of: constraint.When}
		}
	}
	rule.Constraints = append(rule.Constraints, constraint)
}
