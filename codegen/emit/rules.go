package emit

import (
	"strings"

	"nib/flat"
	"nib/inter"
	"nib/model"
)

// Rule gives the routine of a rule.
func (u *Unit) Rule(rule *model.Rule) *inter.Node {
	u.note(request{question: askEntity, entity: rule})
	if name := u.rules.Get(rule); name != nil {
		return name
	}
	if rule.Follows != nil {
		return u.Rulebooks.Entity(rule.Follows)
	}
	routine := rule.Routine
	if routine == "" && rule.Preamble.Empty() {
		routine = rule.Identifier
	}
	if routine != "" && len(rule.Constraints) == 0 {
		return u.Name(routine)
	}
	wording := strings.TrimSuffix(rule.Name, " rule")
	if wording == "" {
		wording = u.Story.Text.String(rule.Preamble)
	}
	return u.rules.Set(rule, u.OnceChecked(rule.HasAuthorsWords(), u.Lazy("Rule", wording, func(name string) *inter.Definition {
		compile := func() *inter.Definition { return u.ruleRoutine(name, rule, routine) }
		if rule.Sentence == nil || IsOwn(rule.Sentence) {
			return compile()
		}
		return u.Recall(rule.Sentence, ruleKey(name, rule), compile)
	})))
}

// ruleRoutine compiles a rule. If it is written in Inform 6, foreign is its routine there.
func (u *Unit) ruleRoutine(name string, rule *model.Rule, foreign string) *inter.Definition {
	comment := rule.Name
	if !rule.Preamble.Empty() {
		comment = u.Story.Text.String(rule.Preamble)
	}
	builder := u.NewRoutine(name).Describe(comment, IsOwn(rule.Sentence))
	builder.rule = rule
	builder.at(rule.Preamble)
	builder.constraints(rule)
	if foreign != "" {
		builder.Add(u.Return(u.Call(foreign)))
	} else {
		builder.ruleBody(rule)
	}
	return builder.Finish()
}

// ruleKey sums up what a rule's routine depends on besides its own words.
func ruleKey(name string, rule *model.Rule) flat.Hash {
	key := flat.Hash(0).Text(name).And(model.Fingerprint(rule)).Text(rule.Routine).Int(len(rule.Constraints))
	if book := rule.Rulebook; book != nil {
		key = key.And(model.Fingerprint(book))
	}
	return key
}

func (r *Routine) constraints(rule *model.Rule) {
	for _, constraint := range rule.Constraints {
		result := r.Number(0)
		if constraint.Substitute != nil {
			result = r.CallValue(r.Rule(constraint.Substitute))
		}
		if constraint.When == nil {
			r.Add(r.If(r.Name("true"), r.Return(result)))
		} else {
			r.Add(r.If(r.Test(constraint.When), r.Return(result)))
		}
	}
}

func (r *Routine) ruleBody(rule *model.Rule) {
	body := r.Checker.RuleBody(rule)
	if body == nil {
		return
	}
	book := rule.Rulebook
	r.futureAction = book != nil && book.Activity != nil && book.Activity.FutureAction
	r.preamble(rule)
	r.futureAction = false
	r.temporaries = 0
	if rule.Sentence != nil {
		r.at(rule.Sentence.Body)
	}
	if r.Debug {
		r.Code("if (debug_rules) DB_Rule($1);", r.Name(r.name))
	}
	r.statements(body.Statements)
	switch {
	case book == nil || rule.Standalone:
		r.Code("rfalse;")
	case book.DefaultOutcome != nil:
		r.decide(model.NamedOutcome{Outcome: book.DefaultOutcome, Decision: book.Default})
	default:
		r.decide(model.NamedOutcome{Decision: book.Default})
	}
}

// preamble leaves the rule unless it applies.
func (r *Routine) preamble(rule *model.Rule) {
	if rule.During != nil {
		r.require(r.Test(rule.During), "WRONG_SCENE")
	}
	if rule.PlayerOnly {
		r.require(r.Expr("actor == player"), "WRONG_ACTOR")
	}
	context := make([]*inter.Node, 0, 3)
	reason := "WRONG_CONTEXT"
	if pattern := rule.Action; pattern != nil {
		reason = "WRONG_ACTION"
		if pattern.ActorSort == model.ThePlayer && pattern.Repetition == nil && !r.futureAction {
			r.require(r.Expr("actor == player"), "WRONG_ACTOR")
			context = append(context, r.actionTests(pattern))
		} else {
			context = append(context, r.Test(pattern))
		}
	}
	if parameter := rule.Parameter; parameter != nil {
		context = append(context, r.Fits(parameter, r.Name("parameter_value")))
	}
	if rule.When != nil {
		context = append(context, r.Test(rule.When))
	}
	r.require(r.And(context...), reason)
	if r.own && (rule.Action != nil || rule.PlayerOnly) {
		// The noun may have been supplied or changed since the action began, and a "when" clause is about the actor.
		r.Code("self = noun;")
	}
}

func (r *Routine) require(condition *inter.Node, reason string) {
	switch {
	case condition.Op == inter.OpNumber && condition.Value != 0:
	case r.Debug:
		r.Add(r.If(r.Not(condition), r.Return(r.Call("RuleSkipped", r.Name(r.name), r.Name(reason)))))
	default:
		r.Add(r.If(r.Not(condition), r.Return(r.Number(0))))
	}
}

// decide ends a rule with an outcome, which need not have a name.
func (r *Routine) decide(outcome model.NamedOutcome) {
	var arguments []*inter.Node
	if outcome.Outcome != nil {
		arguments = []*inter.Node{r.Name("RULEBOOK_OUTCOME_TY"), r.Entity(outcome.Outcome)}
	}
	switch outcome.Decision {
	case model.Success:
		r.Add(r.Return(r.Call("RulebookSucceeds", arguments...)))
	case model.Failure:
		r.Add(r.Return(r.Call("RulebookFails", arguments...)))
	case model.NoDecision:
		r.Code("rfalse;")
	}
}
