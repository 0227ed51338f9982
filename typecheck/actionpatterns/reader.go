package actionpatterns

import (
	"strings"

	"nib/features"
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/typecheck"
)

// Reader reads the action patterns of one story.
type Reader struct {
	checker *typecheck.Checker
	story   *model.Story
	lexicon *readings.Lexicon
	text    *lexer.Text

	present, past names
	// indexed and indexedNamed count the actions and named actions that are in the indexes.
	indexed, indexedNamed int
	namedStarts           map[lexer.Word]bool
	starts                []bool
	// latest is the action in the last rule read, without its repetition: what "doing it" means.
	latest lexer.Span
}

// New makes a reader.
func New(checker *typecheck.Checker) *Reader {
	return &Reader{
		checker:     checker,
		story:       checker.Story,
		lexicon:     checker.Lexicon,
		text:        checker.Story.Text,
		present:     names{},
		past:        names{},
		namedStarts: map[lexer.Word]bool{},
	}
}

// attempt is one try at reading a span.
type attempt struct {
	*Reader
	scope *model.Scope
	names names
	// itAllowed lets "it" stand for no noun, as in "Check putting it on".
	itAllowed bool
	// narrowing lets "in" belong to a noun, as old dialects do, unless a room or region follows it.
	narrowing bool
	// reason is the first fault met in words that were otherwise understood.
	reason reason
}

type reason struct {
	code    string
	span    lexer.Span
	message string // has one %v, for the span
}

func (r *Reader) begin(scope *model.Scope) *attempt {
	if scope == nil {
		scope = &model.Scope{}
	}
	return &attempt{Reader: r, scope: scope, names: r.present, narrowing: r.story.Allows(features.InNarrowsNoun)}
}

func (a *attempt) blame(code string, span lexer.Span, message string) {
	if a.reason.code == "" {
		a.reason = reason{code, span, message}
	}
}

// explain hands the reason for a failure to the checker.
func (a *attempt) explain() {
	if a.reason.code != "" {
		a.checker.BlameWords(a.reason.code, a.reason.span, a.reason.message)
	}
}

// mark and undo take back the callings of a reading that came to nothing.
func (a *attempt) mark() int {
	return len(a.scope.Locals)
}

func (a *attempt) undo(mark int) {
	a.checker.Retire(a.scope, mark)
}

// Pattern reads a description of actions in the present tense, or gives nil.
func (r *Reader) Pattern(scope *model.Scope, span lexer.Span) (pattern *model.ActionPattern) {
	if r.firstName(span, r.present) == lexer.NotFound {
		return nil
	}
	if r.checker.Vets() {
		r.checker.Vet(func() bool { pattern = r.Pattern(scope, span); return pattern != nil })
		return pattern
	}
	defer r.checker.Begin(scope)()
	a := r.begin(scope)
	pattern = a.pattern(span)
	if pattern == nil {
		a.explain()
	}
	return pattern
}

// RulePattern reads the action in a rule's preamble, and reports a problem if it cannot. In a check, carry out or
// report rule, which is filed under its action, the action's name may be given with its "it".
func (r *Reader) RulePattern(scope *model.Scope, span lexer.Span, filedUnderAction bool) *model.ActionPattern {
	r.refresh()
	vets := r.checker.Vets()
	defer r.checker.Begin(scope)()
	a := r.begin(scope)
	a.itAllowed = filedUnderAction || r.story.Allows(features.ItInAction)
	if rest, again := r.text.CutPrefix(span, "doing it"); again && !r.latest.Empty() {
		span = r.text.Splice(r.latest, rest)
	}
	var pattern *model.ActionPattern
	if vets {
		r.checker.Vet(func() bool { pattern = a.pattern(span); return pattern != nil })
	} else {
		pattern = a.pattern(span)
	}
	if pattern == nil && a.narrowing {
		retry := *a
		retry.narrowing = false
		pattern = retry.pattern(span)
	}
	if pattern != nil {
		r.latest, _ = readings.CutRepetition(r.text, span)
		r.checkCountable(pattern)
		r.checkDefinite(pattern)
		a.checkPlace(pattern)
		return pattern
	}
	if r.checker.Overworked(span) {
		a.reason = reason{problems.TooAmbiguous, span, "There are too many ways to read '%v'. Put brackets around its nouns."}
	}
	advice := ""
	if !strings.Contains(r.text.FoldedString(span)+" ", "ing ") {
		a.blame(problems.APWithNoParticiple, span, "'%v' is not an action. A rule names an action with '-ing', "+
			"as in 'taking something' or 'putting the key on a supporter'.")
	} else if a.reason.code == "" {
		advice = "'nib index' lists the actions, and a sentence with 'is an action applying to' makes a new one."
	}
	a.blame(problems.APUnknown, span, "I do not know the action '%v'.")
	report := r.text.Report(a.reason.code, a.reason.span, a.reason.message+"%v", a.reason.span, r.lexicon.GuessOr(advice, a.reason.span))
	switch {
	case a.reason.code == problems.APWithBadWhen && r.checker.TryCondition(scope, a.reason.span) == nil:
		r.checker.NoteFault(report)
	case a.reason.code == problems.APUnknown || a.reason.code == problems.APWithNoParticiple:
		r.checker.AdviseOnAction(report, span)
	}
	return nil
}

// checkPlace warns of "sleeping in the bed". It is the actor's room that is compared with the bed.
func (a *attempt) checkPlace(pattern *model.ActionPattern) {
	if pattern.Place == nil || a.couldBePlace(pattern.Place) {
		return
	}
	advice := "Write 'when the player is in %v'."
	if nounCount(pattern) > 0 {
		advice = "Write 'which is in %v', or put brackets around a name that has 'in' in it."
	}
	a.text.Warn(problems.ActionInThing, pattern.Place.At, "After an action, 'in' tests the actor's room or region, "+
		"so this will never match. "+advice, pattern.Place.At)
}

// checkDefinite reports "opening a door when the door is locked", where the second door would be any door at all.
func (r *Reader) checkDefinite(pattern *model.ActionPattern) {
	text := r.text
	acted, condition, found := text.Cut(pattern.At, "when", "while")
	if !found || !text.Is(condition.Start, "the") {
		return
	}
	subject, _, found := text.Cut(condition, "is")
	name := subject.Drop(1)
	if !found || name.Empty() || acted.Len() <= name.Len() || !text.Equal(acted.TakeLast(name.Len()), name) ||
		!text.IsAny(acted.End-int32(name.Len())-1, "a", "an") {
		return
	}
	if r.lexicon.BaseKind(name).IsObject() && r.lexicon.Entities(name) == nil && r.lexicon.Object(name, nil) == nil {
		text.Report(problems.DefiniteCommonNoun, subject, "'%v' is a kind, so '%v' could be any one of them, and not the one in "+
			"the action. Give that one a name, with '(called ...)' after it.", name, subject)
	}
}

// checkCountable reports a pattern that is counted ("for the second time") but also sets something when it matches.
// The count is kept apart from the rule, where there is nothing to set.
func (r *Reader) checkCountable(pattern *model.ActionPattern) {
	if pattern.Repetition == nil {
		return
	}
	walker := logic.Walker{OnProposition: func(part model.Proposition) {
		switch part.(type) {
		case *model.Calling:
			r.text.Report(problems.PTAPMakesCallings, pattern.At, "An action that is counted cannot also use 'called'. "+
				"Refer to 'the noun' or 'the second noun' in the rule instead.")
		case *model.ListedIn:
			r.text.Report(problems.PastTableLookup, pattern.At, "An action that is counted cannot also look in a table: "+
				"it would be unclear whether each row had a count of its own.")
		}
	}}
	// The "when" clause is tested again in the rule, so it may set things.
	counted := *pattern
	counted.When = nil
	walker.Proposition(&counted)
}

// pattern: acted repetition? (("when" | "while") context)? repetition?
func (a *attempt) pattern(span lexer.Span) *model.ActionPattern {
	words, repetition := readings.CutRepetition(a.text, span)
	pattern := a.conditioned(words)
	switch {
	case pattern != nil && repetition != nil:
		pattern.Repetition = repetition
	case pattern == nil && repetition != nil:
		pattern = a.conditioned(span)
	}
	if pattern != nil {
		pattern.At = span
	}
	return pattern
}

func (a *attempt) conditioned(span lexer.Span) *model.ActionPattern {
	mark := a.mark()
	for at := range a.text.Outside(span.Drop(1).DropLast(1)) {
		if !a.text.IsAny(at, "when", "while") {
			continue
		}
		words, repetition := readings.CutRepetition(a.text, span.Before(at))
		pattern := a.acted(words)
		if pattern == nil {
			continue
		}
		pattern.Repetition = repetition
		if pattern.When = a.circumstances(span.After(at)); pattern.When != nil {
			return pattern
		}
		a.undo(mark)
		a.reason = reason{problems.APWithBadWhen, span.After(at),
			"I understand the action here, but not the condition '%v' that follows it."}
	}
	return a.acted(span)
}

func (a *attempt) circumstances(span lexer.Span) model.Proposition {
	if holds := a.checker.TryCondition(a.scope, span); holds != nil {
		return holds
	}
	return a.Context(a.scope, span)
}

// acted: ("asking" actor "to try" | "an actor" "trying"? | actor "trying"? | "trying")? actions
func (a *attempt) acted(span lexer.Span) *model.ActionPattern {
	text := a.text
	if a.checker.Overworked(span) {
		return nil
	}
	if rest, found := text.CutPrefix(span, "an actor"); found {
		rest, _ = text.CutPrefix(rest, "trying")
		return a.withSort(model.AnyActor, a.actions(rest))
	}
	if text.Is(span.Start, "asking") {
		if match, ok := text.Match(span, "asking ... to try ..."); ok {
			return a.withActor(model.AskedActor, match[0], match[1])
		}
	}
	if actor, rest, found := text.Cut(span, "trying"); found && !rest.Empty() {
		if pattern := a.withActor(model.OtherActor, actor, rest); pattern != nil {
			return pattern
		}
	}
	if pattern := a.actions(span); pattern != nil {
		return pattern
	}
	for at := range text.Outside(span.Drop(1)) {
		if !a.startsName(at, a.names) {
			continue
		}
		who := span.Before(at)
		if pattern := a.withActor(model.OtherActor, who, span.From(at)); pattern != nil && a.toleratesBareActor(who, pattern.Actor.Value) {
			return pattern
		}
	}
	return nil
}

func (a *attempt) withSort(sort model.ActorSort, pattern *model.ActionPattern) *model.ActionPattern {
	if pattern != nil {
		pattern.ActorSort = sort
	}
	return pattern
}

func (a *attempt) withActor(sort model.ActorSort, who, what lexer.Span) *model.ActionPattern {
	if who.Empty() {
		return a.actions(what)
	}
	if what.Empty() || !a.startsName(what.Start, a.names) {
		return nil
	}
	mark := a.mark()
	actor := a.checker.TryDescription(a.scope, who, a.story.Kinds.Object)
	if actor == nil && who.Len() > 1 && a.story.Allows(features.AdjectiveAfterActor) {
		reversed := a.text.Splice(who.TakeLast(1), a.text.StripThe(who.DropLast(1)))
		actor = a.checker.TryDescription(a.scope, reversed, a.story.Kinds.Object)
	}
	var pattern *model.ActionPattern
	if actor != nil {
		pattern = a.actions(what)
	}
	switch {
	case pattern == nil:
		a.undo(mark)
	case sort == model.AskedActor || !a.isPlayer(actor):
		pattern.ActorSort, pattern.Actor = sort, actor
	default:
		pattern.Actor = actor
	}
	return pattern
}

func (r *Reader) isPlayer(actor *model.Description) bool {
	if instance, named := model.EntityOf[*model.Instance](actor.Value); named {
		return actor.Holds == nil && instance == r.story.Known.Yourself
	}
	variable, isVariable := actor.Value.(*model.VariableValue)
	return isVariable && actor.Holds == nil && variable.Variable == r.story.Known.Player
}

// toleratesBareActor checks an actor that has no "trying" after it.
func (r *Reader) toleratesBareActor(who lexer.Span, actor model.Expression) bool {
	if !r.checker.Vetting() {
		return true
	}
	if r.text.Is(who.Start, "(") || actor == nil && !r.text.Is(who.Last(), ")") && r.lexicon.Kind(who, nil) != nil {
		return r.checker.Tolerates(leniencies.KindAsActor, who)
	}
	variable, isVariable := actor.(*model.VariableValue)
	return !isVariable || variable.Variable.Set == nil || r.checker.Tolerates(leniencies.VariableAsActor, who)
}
