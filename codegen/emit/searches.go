package emit

import (
	"slices"

	"nib/inter"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// search is a plan for finding the values of a variable that satisfy some conditions.
type search struct {
	variable *model.Bound
	// kind is the narrowest that the conditions name, and is not among them.
	kind       *kinds.Kind
	conditions []model.Proposition
	// parent is set if every match is one of its children.
	parent model.Expression
	// source is set if it is a condition that gives the only possible match.
	source *model.Relates
	// stored is set if it is a stored relation between the variable and another term.
	stored *model.Relates
	at     lexer.Span
}

func (r *Routine) searchFor(description *model.Description) search {
	var same model.Proposition
	if description.Value != nil {
		same = &model.Relates{Relation: r.Story.Relation(model.Equality), Left: description.Variable, Right: description.Value}
	}
	return r.plan(description.Variable, description.At, same, description.Holds)
}

func (r *Routine) plan(variable *model.Bound, at lexer.Span, propositions ...model.Proposition) search {
	plan := search{variable: variable, kind: variable.Of, at: at}
	var conjuncts []model.Proposition
	for _, proposition := range propositions {
		conjuncts = model.Conjuncts(conjuncts, proposition)
	}
	for _, conjunct := range conjuncts {
		if atom, ok := conjunct.(*model.IsKind); ok && atom.Term == model.Expression(variable) {
			if atom.Of.Of.Within(plan.kind) {
				plan.kind = atom.Of.Of
			}
			if plan.kind.Within(atom.Of.Of) {
				continue
			}
		}
		plan.conditions = append(plan.conditions, conjunct)
	}
	for _, condition := range plan.conditions {
		if atom, ok := condition.(*model.Relates); ok {
			r.narrow(&plan, atom)
		}
	}
	if yourself := r.Story.Known.Yourself; yourself != nil && !r.keepsYourself && plan.parent == nil && plan.source == nil &&
		plan.kind != r.Story.Kinds.Object && r.isYourselfUnused() && yourself.Kind.Within(plan.kind) {
		same := &model.Relates{Relation: r.Story.Relation(model.Equality), Left: variable, Right: model.NamedValue(yourself, yourself.Kind, at)}
		plan.conditions = slices.Insert(plan.conditions, 0, model.Proposition(&model.Not{Of: same}))
	}
	return plan
}

// isYourselfUnused reports whether the story makes someone else the player. Searches then pass over "yourself".
func (u *Unit) isYourselfUnused() bool {
	u.note(request{question: askUnusedYourself})
	known := &u.Story.Known
	if known.Player == nil {
		return false
	}
	player, named := model.EntityOf[*model.Instance](known.Player.Initial)
	return named && player != known.Yourself
}

// narrow uses a relation between the variable and another term to shorten a search.
func (r *Routine) narrow(plan *search, atom *model.Relates) {
	variable := model.Expression(plan.variable)
	builtin := atom.Relation.Builtin
	if builtin == model.NotBuiltin && atom.Relation.Form != model.Conditional &&
		(atom.Left == variable && !mentions(atom.Right, plan.variable) ||
			atom.Right == variable && !mentions(atom.Left, plan.variable)) {
		plan.stored = atom
	}
	switch {
	case atom.Left == variable && !mentions(atom.Right, plan.variable):
		if builtin == model.Equality && r.isPlainEquality(atom) || r.holderRoutine(atom) != "" {
			plan.source = atom
		}
	case atom.Right != variable || mentions(atom.Left, plan.variable):
	case builtin == model.Equality && r.isPlainEquality(atom):
		plan.source = atom
	case plan.parent == nil && r.holderRoutine(atom) != "":
		switch builtin {
		case model.Containment:
			plan.parent = atom.Left
		case model.Support, model.Carrying, model.Wearing, model.Possession:
			if !isUntranslatedVariable(atom.Left) {
				plan.parent = atom.Left
			}
		}
	}
}

// isUntranslatedVariable reports whether a term is a global or shared variable with no Inform 6 name. Inform goes
// through what such a variable carries, wears or supports in the order of creation, and not in that of the tree.
func isUntranslatedVariable(term model.Expression) bool {
	value, isVariable := term.(*model.VariableValue)
	return isVariable && !value.Variable.Constant && value.Variable.Identifier == ""
}

func (r *Routine) isPlainEquality(atom *model.Relates) bool {
	table := r.Story.Kinds
	return table.Weaken(atom.Left.Kind()) == table.Weaken(atom.Right.Kind())
}

func mentions(expression model.Expression, variable *model.Bound) bool {
	switch value := expression.(type) {
	case *model.Bound:
		return value == variable
	case *model.PropertyOf:
		return mentions(value.Owner, variable)
	case *model.List:
		return slices.ContainsFunc(value.Entries, func(entry model.Expression) bool { return mentions(entry, variable) })
	case *model.Call:
		return slices.ContainsFunc(value.Choices[0].Arguments, func(argument model.Argument) bool {
			return mentions(argument.Value, variable)
		})
	}
	return false
}

func (r *Routine) domain(plan search) *inter.Node {
	if domain := r.Data.Domain(plan.kind); domain != nil {
		return domain
	}
	r.Story.Text.Report(problems.CantLoop, plan.at,
		"'%v' would mean looking through all possible %s, and there are far too many.", plan.at, plan.kind.PluralString())
	return r.Number(0)
}

// accepts tests a candidate, which is known to be of the given kind, or may be nothing if that is nil.
func (r *Routine) accepts(plan search, candidate *inter.Node, known *kinds.Kind) *inter.Node {
	isKind := r.isKind(candidate, known, plan.kind)
	if plan.kind != r.Story.Kinds.Object {
		known = plan.kind
	}
	r.bind(plan.variable, binding{candidate, known})
	return r.both(isKind, r.all(plan.conditions))
}

// onlyCandidate tests the one value that a search with a source can find, leaving it in candidate.
func (r *Routine) onlyCandidate(plan search, candidate *inter.Node) *inter.Node {
	atom := plan.source
	plan.conditions = slices.DeleteFunc(slices.Clone(plan.conditions), func(condition model.Proposition) bool {
		return condition == model.Proposition(atom)
	})
	if atom.Relation.Builtin != model.Equality {
		found := r.Store(candidate, r.Call(r.holderRoutine(atom), r.reference(atom.Right)))
		return r.both(found, r.accepts(plan, candidate, r.Story.Kinds.Object))
	}
	other := atom.Left
	if other == model.Expression(plan.variable) {
		other = atom.Right
	}
	found := r.Store(candidate, r.reference(other))
	return r.Sequence(found, r.accepts(plan, candidate, r.proven(other)))
}

// each loops over the matches of a search, with the code that visit adds as the body.
func (r *Routine) each(plan search, visit func()) {
	plan, steps := r.fixTerms(plan)
	for _, step := range steps {
		r.Add(step)
	}
	candidate := r.NewLocal("candidate")
	switch {
	case plan.source != nil:
		r.Code("{ if ($1) {", r.onlyCandidate(plan, candidate))
	case plan.parent != nil:
		step, parent := r.once(r.reference(plan.parent))
		r.Add(step)
		r.Code("if ($2) for ($1 = child($2): $1: $1 = sibling($1)) { if ($3) {",
			candidate, parent, r.accepts(plan, candidate, r.Story.Kinds.Object))
	case plan.stored != nil && r.Data.Domain(plan.kind) == nil:
		// Numbers and texts cannot be tried in turn, but the relation knows which of them it holds.
		partners := r.NewLocal("partners")
		r.Add(r.Store(partners, r.partnersOf(plan)))
		r.Code("for ($1 = 1: $1 <= LIST_OF_TY_GetLength($2): $1++) { $3 = LIST_OF_TY_GetItem($2, $1); if ($4) {",
			r.NewLocal("place"), partners, candidate, r.accepts(plan, candidate, plan.kind))
	default:
		r.Code("for ($1 = 1: $1 <= $2-->0: $1++) { $3 = $2-->$1; if ($4) {",
			r.NewLocal("place"), r.domain(plan), candidate, r.accepts(plan, candidate, plan.kind))
	}
	visit()
	r.Code("} }")
}

// partnersOf lists the values that a search's stored relation pairs with its other term.
func (r *Routine) partnersOf(plan search) *inter.Node {
	atom := plan.stored
	side, other := "LEFT_SIDE", atom.Right
	if other == model.Expression(plan.variable) {
		side, other = "RIGHT_SIDE", atom.Left
	}
	list := r.slot(r.Story.Kinds.ListOf(plan.kind))
	return r.Call("RelationList", list, r.Entity(atom.Relation), r.Name(side), r.Bool(true), r.reference(other))
}

func (r *Routine) exists(plan search) *inter.Node {
	if plan.source != nil {
		return r.onlyCandidate(plan, r.temporary())
	}
	helper := r.helper("any")
	helper.each(plan, func() { helper.leave(r.Bool(true)) })
	helper.forgetCallings()
	helper.leave(r.Bool(false))
	return helper.call()
}

// forgetCallings keeps a failed search from leaving its last candidate in a "(called ...)".
func (r *Routine) forgetCallings() {
	for _, local := range r.exported {
		forgotten := r.Number(0)
		if local.Kind.IsEnumerated() {
			forgotten = r.Data.Default(local.Kind)
		}
		r.Add(r.Store(r.places[local], forgotten))
	}
}

func (r *Routine) count(plan search) *inter.Node {
	if len(plan.conditions) == 0 {
		return r.Lookup(r.domain(plan), r.Number(0))
	}
	helper := r.helper("count")
	count := helper.NewLocal("count")
	// A "(called ...)" is left naming the last value that was counted, and not the last that was tried.
	var restores []*inter.Node
	helper.each(plan, func() {
		helper.Code("$1++;", count)
		for _, local := range helper.exported {
			kept := helper.NewLocal("counted")
			helper.Add(r.Store(kept, helper.places[local]))
			restores = append(restores, r.Store(helper.places[local], kept))
		}
	})
	for _, restore := range restores {
		helper.Add(restore)
	}
	helper.leave(count)
	return helper.call()
}

func (r *Routine) quantified(q *model.Quantified) *inter.Node {
	matching := r.plan(q.Variable, q.At, q.Domain, q.Body)
	counted := func(op inter.Op) *inter.Node { return r.Binary(op, r.count(matching), r.Number(q.Count)) }
	switch q.Quantifier {
	case model.Exists:
		return r.exists(matching)
	case model.None:
		return r.Not(r.exists(matching))
	case model.All:
		return r.Not(r.exists(r.failing(q)))
	case model.NotAll:
		return r.exists(r.failing(q))
	case model.Exactly:
		return counted(inter.OpEqual)
	case model.NotExactly:
		return counted(inter.OpNotEqual)
	case model.CountAtLeast:
		return counted(inter.OpGreaterOrEqual)
	case model.CountAtMost:
		return counted(inter.OpLessOrEqual)
	case model.MoreThan:
		return counted(inter.OpGreater)
	case model.FewerThan:
		return counted(inter.OpLess)
	}
	proportions := map[model.Quantifier]string{
		model.Most:       "2*$1 > $2",
		model.AtMostHalf: "2*$1 <= $2",
		model.AlmostAll:  "5*$1 >= 4*$2",
		model.AlmostNone: "5*$1 < $2",
		model.AllBut:     "$2 - $1 == $3",
		model.NotAllBut:  "$2 - $1 ~= $3",
		model.AllOf:      "$1 == $3 && $2 == $3",
	}
	return r.Expr(proportions[q.Quantifier], r.count(matching), r.count(r.plan(q.Variable, q.At, q.Domain)), r.Number(q.Count))
}

func (r *Routine) failing(q *model.Quantified) search {
	return r.plan(q.Variable, q.At, q.Domain, &model.Not{Of: q.Body})
}

func isCalling(condition model.Proposition) bool {
	_, calls := condition.(*model.Calling)
	return calls
}
