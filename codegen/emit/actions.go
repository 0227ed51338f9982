package emit

import (
	"nib/features"
	"nib/inter"
	"nib/model"
)

// The flags of the run-time's TryAction.
type tryFlags uint8

const (
	tryRequest tryFlags = 1 << iota
	trySilently
	tryTextTopic
)

func (r *Routine) try(action model.Expression, silently bool) *inter.Node {
	explicit, written := action.(*model.ExplicitAction)
	switch {
	case !written:
		return r.Call("STORED_ACTION_TY_Try", r.reference(action), r.Bool(silently))
	case silently:
		return r.tryAction(explicit, trySilently, nil)
	}
	return r.tryAction(explicit, 0, nil)
}

// tryAction tries an action, or stores it in a handle if one is given.
func (r *Routine) tryAction(action *model.ExplicitAction, flags tryFlags, handle *inter.Node) *inter.Node {
	if action.Request {
		flags |= tryRequest
	}
	actor := r.Name("player")
	if action.Actor != nil {
		actor = r.reference(action.Actor)
	}
	nouns := []*inter.Node{r.Number(0), r.Number(0)}
	for index, noun := range []model.Expression{action.Noun, action.Second} {
		if noun == nil || index >= len(action.Action.Nouns) {
			continue
		}
		if noun.Kind() == r.Story.Kinds.Text && action.Action.Nouns[index].Kind == r.Story.Kinds.Topic {
			flags |= tryTextTopic
		}
		nouns[index] = r.Value(noun, action.Action.Nouns[index].Kind)
	}
	arguments := []*inter.Node{r.tryFlags(flags), actor, r.Entity(action.Action), nouns[0], nouns[1]}
	if handle != nil {
		arguments = append(arguments, handle)
	}
	return r.Call("TryAction", arguments...)
}

func (r *Routine) tryFlags(flags tryFlags) *inter.Node {
	sum := r.Number(0)
	for index, name := range []string{"TRY_REQUEST", "TRY_SILENTLY", "TRY_TEXT_TOPIC"} {
		switch {
		case flags&(1<<index) == 0:
		case sum.Op == inter.OpNumber:
			sum = r.Name(name)
		default:
			sum = r.Binary(inter.OpPlus, sum, r.Name(name))
		}
	}
	return sum
}

func (u *Unit) constantAction(action *model.ExplicitAction) *inter.Node {
	topic := u.Number(0)
	part := func(expression model.Expression) *inter.Node {
		if expression == nil {
			return u.Number(0)
		}
		if expression.Kind() == u.Story.Kinds.Text {
			topic = u.Constant(expression, nil)
			return u.Number(0)
		}
		return u.Constant(expression, nil)
	}
	actor := part(action.Actor)
	if variable, ok := action.Actor.(*model.VariableValue); ok && variable.Variable == u.Story.Known.Player {
		actor = u.Number(0)
	}
	noun, second := part(action.Noun), part(action.Second)
	own := u.Owns(action.At)
	name := u.NewName("Stored", u.Story.Text.String(action.At))
	block := inter.Array(u.Derived(name, "block"), inter.WordArray, u.Name("STATIC_BLOCK"), u.Number(7), u.Number(7),
		u.Entity(action.Action), noun, second, actor, u.Bool(action.Request), u.Number(0), topic)
	handle := inter.Array(name, inter.WordArray, u.Name("STORED_ACTION_TY"), u.Define(block.Described("", own)))
	return u.Define(handle.Described("", own))
}

func (r *Routine) storedActionFits(p *model.ActionFits) *inter.Node {
	return r.And(r.Call("STORED_ACTION_TY_Adopt", r.reference(p.Action)),
		r.Call("STORED_ACTION_TY_Unadopt", r.actionPattern(p.Pattern)))
}

func (r *Routine) actionPattern(pattern *model.ActionPattern) *inter.Node {
	if pattern.Repetition != nil {
		return r.repeatedAction(pattern, pattern.Repetition)
	}
	return r.both(r.actorTest(pattern), r.actionTests(pattern))
}

func (r *Routine) actorTest(pattern *model.ActionPattern) *inter.Node {
	var test *inter.Node
	switch pattern.ActorSort {
	case model.ThePlayer:
		return r.Expr("actor == player")
	case model.Whoever:
		return r.Bool(true)
	case model.AnyActor:
		test = r.Expr("act_requester == nothing")
	case model.OtherActor:
		test = r.Expr("actor ~= player && act_requester == nothing")
	case model.AskedActor:
		test = r.Expr("actor ~= player && act_requester")
	}
	if pattern.Actor == nil {
		return test
	}
	return r.both(test, r.Fits(pattern.Actor, r.Name("actor")))
}

// actionTests tests all of a pattern but its actor and its repetition.
func (r *Routine) actionTests(pattern *model.ActionPattern) *inter.Node {
	test := r.whichAction(pattern)
	if pattern.Except && pattern.NounsApply {
		test = r.Not(test)
	}
	test = r.both(test, r.nounTests(pattern))
	if pattern.Place != nil {
		test = r.both(test, r.placeTest(pattern.Place))
	}
	test = r.both(test, r.clauseTests(pattern))
	if pattern.Presence != nil {
		test = r.both(test, r.presenceTest(pattern.Presence))
	}
	if pattern.Except && !pattern.NounsApply {
		test = r.Not(test)
	}
	if pattern.When != nil && r.own {
		// A bare adjective, as in "while off-stage", is about the actor.
		test = r.both(test, r.after(r.Bool(true), r.Store(r.Name("self"), r.Name("actor"))))
	}
	return r.both(test, r.Test(pattern.When))
}

func (r *Routine) whichAction(pattern *model.ActionPattern) *inter.Node {
	if pattern.ActionKnown {
		return r.Bool(true)
	}
	var alternatives, actions []*inter.Node
	for _, action := range pattern.Actions {
		actions = append(actions, r.Entity(action))
	}
	if len(actions) > 0 {
		alternatives = append(alternatives, r.Equal(r.Name(either(r.futureAction, "action_to_be", "action")), actions...))
	}
	for _, named := range pattern.Named {
		alternatives = append(alternatives, r.CallValue(r.NamedAction(named)))
	}
	if len(alternatives) == 0 {
		return r.Bool(true)
	}
	return r.Or(alternatives...)
}

// NamedAction gives the routine that tests for a kind of action, whoever its actor is.
func (u *Unit) NamedAction(named *model.NamedAction) *inter.Node {
	return u.shared(routineKey{entity: named}, "Doing", named.Name, func(name string) *inter.Definition {
		routine := u.NewRoutine(name).Describe(named.Name, IsOwn(named.Sentence))
		for _, pattern := range named.Patterns {
			if pattern.ActorSort == model.ThePlayer && pattern.Repetition == nil {
				routine.Code("if ($1) rtrue;", routine.actionTests(pattern))
			} else {
				routine.Code("if ($1) rtrue;", routine.actionPattern(pattern))
			}
		}
		routine.Code("rfalse;")
		return routine.Finish()
	})
}

// destination gives the variable for the room gone to, if the pattern is about going.
func (r *Routine) destination(pattern *model.ActionPattern) *model.Variable {
	if len(pattern.Actions) != 1 || pattern.Actions[0].Role != model.Going || pattern.Actions[0].Variables == nil {
		return nil
	}
	for _, variable := range pattern.Actions[0].Variables.Variables {
		if r.Story.Text.Says(variable.MatchedAs, "to") {
			return variable
		}
	}
	return nil
}

func (r *Routine) nounTests(pattern *model.ActionPattern) *inter.Node {
	test := r.Bool(true)
	for index, description := range []*model.Description{pattern.Noun, pattern.Second} {
		switch {
		case description == nil:
		case !description.Variable.Of.IsObject():
			test = r.both(test, r.valueTest(description))
		case index == 0 && r.destination(pattern) != nil && r.isPlace(description):
			test = r.both(test, r.variableTest(r.destination(pattern), description))
		default:
			noun, typed := r.Name(either(index == 0, "noun", "second")), r.Name(either(index == 0, "inp1", "inp2"))
			switch {
			case pattern.Except && description.Value == nil:
				// A noun that was supplied or converted counts here, though not in "doing something to". A 1 marks a value.
				test = r.both(test, r.Not(r.Equal(typed, r.Number(1))))
			case !pattern.Except && len(pattern.Actions) == 0:
				test = r.both(test, r.Equal(noun, typed))
			}
			if description.Value == nil && description.Variable.Of == r.Story.Kinds.Object {
				test = r.both(test, noun)
			}
			test = r.both(test, r.Fits(description, noun))
		}
	}
	return test
}

func (r *Routine) valueTest(description *model.Description) *inter.Node {
	kind := description.Variable.Of
	if kind == r.Story.Kinds.Topic || kind == r.Story.Kinds.Text {
		kind = r.Story.Kinds.Snippet
	}
	understood := &compiled{model.Typed{Of: kind, At: description.At}, r.Name("parsed_number")}
	if description.Value != nil {
		return r.fitsExpression(description, understood)
	}
	r.bind(description.Variable, binding{place: understood.node})
	return r.Test(description.Holds)
}

// isPlace reports whether what follows "going" is where to, and not which way, as it could be in old source.
func (r *Routine) isPlace(description *model.Description) bool {
	if !r.Story.Allows(features.LooseGoing) {
		return false
	}
	if _, nowhere := description.Value.(*model.Literal); nowhere {
		return true
	}
	kind := description.Variable.Of
	return kind.Within(r.Story.Known.Room) || kind.Within(r.Story.Known.Region)
}

func (r *Routine) variableTest(variable *model.Variable, match *model.Description) *inter.Node {
	value := r.Variable(variable)
	action, _ := variable.Set.Owner.(*model.Action)
	ofGoing := action != nil && action.Role == model.Going
	switch {
	case match == nil:
		return r.Equal(value, r.Number(0))
	case match.Value != nil && r.isRegion(match.Value) && ofGoing:
		return r.Call("TestRegionalContainment", value, r.reference(match.Value))
	case match.Value == nil && match.Variable.Of == r.Story.Kinds.Object:
		return r.both(value, r.Fits(match, value))
	}
	return r.Fits(match, value)
}

func (r *Routine) clauseTests(pattern *model.ActionPattern) *inter.Node {
	test := r.Bool(true)
	destination := r.destination(pattern)
	arrives := destination != nil && len(pattern.Clauses) > 0 && (pattern.Noun == nil || !r.isPlace(pattern.Noun))
	for _, clause := range pattern.Clauses {
		arrives = arrives && clause.Variable != destination
		test = r.both(test, r.variableTest(clause.Variable, clause.Match))
	}
	if arrives {
		return r.both(test, r.Variable(destination))
	}
	return test
}

// placeTest tests the actor's room. It is only a region that is named outright that stands for its rooms.
func (r *Routine) placeTest(place *model.Description) *inter.Node {
	room := r.Call("ActorLocation")
	if instance, named := model.EntityOf[*model.Instance](place.Value); named && instance.Kind.Within(r.Story.Known.Region) {
		return r.Call("TestRegionalContainment", room, r.reference(place.Value))
	}
	return r.Fits(place, room)
}

func (r *Routine) presenceTest(present *model.Description) *inter.Node {
	if present.Value != nil && present.Holds == nil {
		return r.Call("TestScope", r.reference(present.Value), r.Name("actor"))
	}
	return r.someFits(present, func(candidate *inter.Node) *inter.Node {
		return r.Call("TestScope", candidate, r.Name("actor"))
	})
}

// someFits tests whether enough of what a description describes also pass another test.
func (r *Routine) someFits(description *model.Description, also func(*inter.Node) *inter.Node) *inter.Node {
	helper := r.helper("any")
	found := helper.NewLocal("found")
	needed := max(description.Count, 1)
	helper.each(r.searchFor(description), func() {
		helper.Code("if ($1 && ++$2 >= $3) {", also(helper.reference(description.Variable)), found, r.Number(needed))
		helper.leave(r.Bool(true))
		helper.Code("}")
	})
	helper.leave(r.Bool(false))
	return helper.call()
}

// NumberActions defines the constants that are the values of action names.
func (u *Unit) NumberActions() {
	for index, action := range u.Story.Actions {
		name := inter.ActionPrefix + action.Identifier
		if action.Identifier == "" {
			name = u.NewName("Action", action.Name)
		}
		u.actions = append(u.actions, u.Define(u.NewConstant(name, u.Number(index+1)).Described("", IsOwn(action.Sentence))))
	}
}
