package phrases

import (
	"slices"

	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// stem is the opening of a preamble, which names a rulebook.
type stem struct {
	rulebook  *model.Rulebook
	placement placement
	definite  bool
	// bare is set if an activity's name stands for its "for" rulebook.
	bare bool
	// rest is the words that follow, and scene the "S" of "When S begins" if that is not one scene's name.
	rest, scene lexer.Span
}

// stem: opening ("rule" ("for" | "about" | "on")? opening)? rulebook
// opening: article? ("first" | "last")?
//
// A rulebook's own name may start with any of those words, so each reading is tried, and the longest wins.
func (r *Reader) findStem(usage lexer.Span) stem {
	text := r.text
	var best stem
	current := stem{}
	consider := func(words lexer.Span) {
		for end, entities := range r.lexicon.Prefixes(words) {
			rulebook, found := readings.First[*model.Rulebook](entities)
			if activity, isActivity := readings.First[*model.Activity](entities); !found && isActivity {
				rulebook = activity.For
			}
			// The action in "Check taking" is read as a pattern, which then leads to the action's own rulebook.
			if rulebook != nil && rulebook.Action == nil && (best.rulebook == nil || end > best.rest.Start) {
				best = current
				best.rulebook, best.rest = rulebook, usage.From(end)
				best.bare = !found && (!text.Is(words.Start-1, "for") || text.Has(words.Start-2, lexer.Article))
			}
		}
	}
	words := usage
	skip := func(folded ...string) bool {
		if words.Len() < 2 || !text.IsAny(words.Start, folded...) {
			return false
		}
		words = words.Drop(1)
		return true
	}
	skipOpening := func() {
		if skip("a", "an", "the", "some") {
			consider(words)
		}
		if skip("first") {
			current.placement = first
			consider(words)
		} else if skip("last") {
			current.placement = last
			consider(words)
		}
	}
	consider(words)
	current.definite = text.Is(words.Start, "the")
	skipOpening()
	if skip("rule") {
		// "The rule for ..." does not suggest that the rulebook has no others.
		current.definite = false
		consider(words)
		if skip("for", "about", "on") {
			consider(words)
		}
		if best.rulebook == nil {
			skipOpening()
		}
	}
	if best.rulebook == nil && text.Is(words.Start, "when") {
		return r.sceneStem(current, words)
	}
	return best
}

// sceneStem reads "when S begins" and "when S ends ...", where S is a description, or a name with an article.
func (r *Reader) sceneStem(found stem, words lexer.Span) stem {
	text := r.text
	at := text.Find(words, "begins", "ends")
	if at == lexer.NotFound {
		return found
	}
	if found.scene = words.Before(at).Drop(1); found.scene.Empty() {
		text.Lenient(leniencies.UnnamedScene, words.Take(2))
	}
	named := text.Splice(words.Take(1), text.StripArticle(found.scene), words.From(at))
	for end, entities := range r.lexicon.Prefixes(named) {
		if rulebook, known := readings.First[*model.Rulebook](entities); known && rulebook.Scene != nil {
			found.rulebook, found.rest = rulebook, words.TakeLast(named.From(end).Len())
		}
	}
	if found.rulebook != nil {
		found.scene = lexer.Span{}
		return found
	}
	found.rulebook, _ = readings.Find[*model.Rulebook](r.lexicon, text.LexString("when scene "+text.Folded(at), words))
	found.rest = words.After(at)
	return found
}

// usage: "at" time | stem bud? (action pattern | parameter)? (("when" | "while") context)? ("during" scene)?
func (r *Reader) readPreamble(definition *ruleDefinition) {
	text, rule, usage := r.text, definition.rule, definition.usage
	if usage.Empty() {
		return
	}
	found := r.findStem(usage)
	switch {
	case found.rulebook == nil && text.Is(usage.Start, "at"):
		r.readTime(rule, usage)
		return
	case found.rulebook == nil:
		r.reportStem(usage)
		rule.Body = &model.Body{Scope: rule.Scope}
		return
	case found.definite && found.placement == middle && !r.story.Allows(features.DefiniteRule):
		text.Report(problems.RuleWithDefiniteArticle, usage, "'The' suggests that a rulebook has only one rule. "+
			"Begin with 'A', or with 'The first' or 'The last'.")
		return
	}
	if text.Is(usage.Start, "rule") && text.Has(usage.Start+1, lexer.Definite) {
		text.LenientFor(leniencies.StrayArticle, usage.Drop(1).Take(1), "")
	}
	if found.bare {
		text.Lenient(leniencies.ActivityWithoutFor, usage.Before(found.rest.Start))
	}
	rulebook := found.rulebook
	r.enrol(rule, rulebook)
	errors := text.Log.ErrorCount()
	rest := r.cutDuring(rule, found.rest)
	switch {
	case errors != text.Log.ErrorCount():
	case !found.scene.Empty():
		r.readSceneParameter(rule, found.scene, usage)
		r.readParameter(rule, rulebook, rest)
	case r.namesOwnRulebook(rulebook, rest):
		rulebook = r.readOwnRulebook(rule, rulebook, rest)
	case rulebook.Basis == r.kinds.ActionName:
		rulebook = r.readAction(rule, rulebook, rest)
	default:
		r.readParameter(rule, rulebook, rest)
	}
	if errors != text.Log.ErrorCount() {
		// Without its callings, the body would only give rise to more problems.
		rule.Body = &model.Body{Scope: rule.Scope}
		return
	}
	definition.rulebook, definition.placement = rulebook, found.placement
	rule.Rulebook = rulebook
}

// enrol gives a rule the kind of a rulebook's rules, unless it has a rulebook already, and the use of its variables.
func (r *Reader) enrol(rule *model.Rule, rulebook *model.Rulebook) {
	if rule.Rulebook == nil {
		rule.Rulebook, rule.Kind = rulebook, r.kindOfRules(rulebook)
	}
	if rule.Scope == nil {
		return
	}
	visible := r.visibleFrom(rulebook)
	if rule.Scope.Shared == nil {
		rule.Scope.Shared = visible
		return
	}
	rule.Scope.Shared = slices.Concat(rule.Scope.Shared, visible)
}

// visibleFrom lists the variables that a rulebook's rules can name, nearest first and perhaps with repeats. Those
// about actions see every action's.
func (r *Reader) visibleFrom(rulebook *model.Rulebook) []*model.VariableSet {
	if sets, known := r.visible[rulebook]; known {
		return sets
	}
	sets := slices.Concat([]*model.VariableSet{rulebook.Variables}, rulebook.Visible)
	sets = slices.DeleteFunc(sets, func(set *model.VariableSet) bool { return set == nil })
	if rulebook.Basis == r.kinds.ActionName {
		for _, action := range r.story.Actions {
			if action.Variables != nil && len(action.Variables.Variables) > 0 {
				sets = append(sets, action.Variables)
			}
		}
	}
	r.visible[rulebook] = slices.Clip(sets)
	return r.visible[rulebook]
}

func (r *Reader) readTime(rule *model.Rule, usage lexer.Span) {
	rule.Timed = true
	if r.text.Matches(usage, "at the time when ...") {
		return
	}
	if rule.Time = r.checker.TryConstant(rule.Scope, usage.Drop(1), r.kinds.Time); rule.Time != nil {
		if r.text.Has(usage.Start+1, lexer.Article) {
			r.text.LenientFor(leniencies.StrayArticle, lexer.One(usage.Start+1), "")
		}
		return
	}
	code := problems.AtWithoutTime
	if r.text.HasPrefix(usage, "at the time") {
		code = problems.AtTimeThat
	}
	r.text.Report(code, usage, "A timed rule begins either 'At 10:30 AM' or 'At the time when the bell rings'.")
}

// cutDuring reads and removes "during S", which comes last or else just before the "when" clause.
func (r *Reader) cutDuring(rule *model.Rule, words lexer.Span) lexer.Span {
	text := r.text
	at := text.FindLast(words.DropLast(1), "during")
	if at == lexer.NotFound {
		return words
	}
	scene, after := words.After(at), lexer.Span{}
	if when := text.Find(scene, "when", "while"); when != lexer.NotFound {
		scene, after = scene.Before(when), scene.From(when)
	} else if before, repetition := readings.CutRepetition(text, scene); repetition != nil {
		scene, after = before, scene.From(before.End)
	}
	description := r.checker.TryDescription(&model.Scope{Sentence: rule.Sentence}, scene, r.kinds.Scene)
	if description == nil {
		return words
	}
	if description.Quantifier != model.Exists {
		text.Report(problems.ScenesBadDuring, scene, "'During' is followed by one scene, or a description of one, such as "+
			"'a recurring scene'; '%v' is neither.", scene)
		return words
	}
	rule.During = r.checker.Condition(rule.Scope, text.Splice(scene, text.LexString("is happening", scene)))
	r.rankOf(rule).scene = description
	if after.Empty() {
		return words.Before(at)
	}
	text.Lenient(leniencies.DuringBeforeWhen, words.From(at).Before(after.Start))
	return text.Splice(words.Before(at), after)
}

// buds gives the readings of what follows a stem, first without any linking words and then as it stands.
//
// bud: "rule"? ("of" | "for" | "about" | "on")?
func (r *Reader) buds(words lexer.Span) []lexer.Span {
	text := r.text
	bare, hasRule := text.CutPrefix(words, "rule")
	if bare.Len() > 1 && (text.IsAny(bare.Start, "of", "for") || hasRule && text.IsAny(bare.Start, "about", "on")) {
		bare = bare.Drop(1)
	}
	if bare == words {
		return []lexer.Span{words}
	}
	return []lexer.Span{bare, words}
}

func (r *Reader) readSceneParameter(rule *model.Rule, scene, usage lexer.Span) {
	if r.text.Matches(scene, "the play") || r.text.Matches(scene, "the game/story") && r.lexicon.Entities(scene.Drop(1)) == nil {
		r.text.Report(problems.WhenThePlay, usage, "The start and end of the story are written 'When play begins' and "+
			"'When play ends'.")
		return
	}
	rule.Parameter = r.checker.TryDescription(rule.Scope, scene, r.kinds.Scene)
	switch {
	case rule.Parameter != nil:
		r.checker.Accept(rule.Scope, rule.Parameter)
	case scene.Len() == 1 || r.text.Matches(scene, "### rule"):
		// Inform takes any one word here to stand for "scene", and passes over "rule" after it.
		r.text.Warn(problems.BadParameter, scene, "'%v' is not a scene, so this rule applies to every scene.%v", scene, r.lexicon.Guess(scene))
	default:
		r.text.Report(problems.BadParameter, scene, "'%v' is not a scene, or a description of scenes.%v", scene, r.lexicon.Guess(scene))
	}
}

func (r *Reader) readParameter(rule *model.Rule, rulebook *model.Rulebook, words lexer.Span) {
	text := r.text
	var context lexer.Span
	if at := text.Find(words.DropLast(1), "when", "while"); at != lexer.NotFound {
		words, context = words.Before(at), words.After(at)
	}
	if candidates := r.buds(words); !candidates[0].Empty() && !r.tryParameter(rule, rulebook, candidates) {
		// "Rule for printing the name of a dark room in the Mine" says where, and not what to.
		if rulebook.Activity != nil && context.Empty() && words.Len() > 1 && text.Is(words.Start, "in") {
			r.readContext(rule, text.Splice(text.LexString("the player is", words), words))
			return
		}
		if rulebook.Basis == r.kinds.Nothing {
			text.Report(problems.BadParameter, words, "The %s rules do not apply to any value, so I do not know what to "+
				"make of '%v'.", rulebook.Name, words)
		} else {
			text.Report(problems.BadParameter, words, "The %s rules apply to %s, and '%v' does not describe one.%v",
				rulebook.Name, rulebook.Basis.PluralString(), candidates[0], r.lexicon.Guess(words))
		}
		return
	}
	if !context.Empty() {
		r.readContext(rule, context)
	}
}

func (r *Reader) tryParameter(rule *model.Rule, rulebook *model.Rulebook, candidates []lexer.Span) bool {
	for _, words := range candidates {
		if !rulebook.Basis.IsObject() && r.text.Matches(words, "something/anything") {
			return true
		}
		if rulebook.Basis == r.kinds.Nothing {
			return false
		}
		if rule.Parameter = r.checker.TryDescription(rule.Scope, words, r.kinds.Weaken(rulebook.Basis)); rule.Parameter != nil {
			r.checker.Accept(rule.Scope, rule.Parameter)
			return true
		}
	}
	return false
}

func (r *Reader) readContext(rule *model.Rule, words lexer.Span) {
	if rule.When = r.patterns.Context(rule.Scope, words); rule.When == nil {
		if fault := r.checker.LastFault(); fault != nil && fault.Code == problems.PastActionCalled {
			r.checker.Report(fault)
			return
		}
		report := r.text.Report(problems.BadWhenWhile, words, "'%v' is neither a condition nor an activity, so I cannot tell when "+
			"this rule applies.%v", words, r.lexicon.Guess(words))
		r.checker.NoteFault(report)
		return
	}
	r.checker.AcceptCondition(rule.Scope, rule.When)
}
