package emit

import (
	"slices"

	"nib/inter"
	"nib/kinds"
	"nib/model"
	"nib/problems"
)

func (r *Routine) isRegion(expression model.Expression) bool {
	region := r.Story.Known.Region
	return region != nil && expression.Kind().Within(region)
}

func (r *Routine) isBackdrop(expression model.Expression) bool {
	backdrop := r.Story.Known.Backdrop
	return backdrop != nil && expression.Kind().Within(backdrop)
}

// holderRoutine names the routine that finds a relation's left term from its right, if one does.
func (r *Routine) holderRoutine(atom *model.Relates) string {
	switch atom.Relation.Builtin {
	case model.Containment:
		if !r.isRegion(atom.Left) && !r.isBackdrop(atom.Right) {
			return "ContainerOf"
		}
	case model.Support:
		return "SupporterOf"
	case model.Carrying:
		return "CarrierOf"
	case model.Wearing:
		return "WearerOf"
	case model.Possession:
		return "OwnerOf"
	case model.Holding:
		return "HolderOf"
	case model.Incorporation:
		return "WholeOf"
	case model.RoomContainment:
		if !r.isBackdrop(atom.Right) {
			return "LocationOf"
		}
	}
	return ""
}

func (r *Routine) relates(atom *model.Relates) *inter.Node {
	left, right := atom.Left, atom.Right
	relation := atom.Relation
	switch relation.Builtin {
	case model.Equality:
		return r.equals(left, right)
	case model.GreaterThan:
		return r.compare(inter.OpGreater, left, right)
	case model.LessThan:
		return r.compare(inter.OpLess, left, right)
	case model.AtLeast:
		return r.compare(inter.OpGreaterOrEqual, left, right)
	case model.AtMost:
		return r.compare(inter.OpLessOrEqual, left, right)
	case model.NeverHolding:
		return r.Bool(false)
	case model.Provision:
		if property, named := model.EntityOf[*model.Property](right); named && left.Kind().IsEnumerated() {
			// A value provides only what its whole kind does, even if it has been given a property of its own.
			return r.Bool(slices.Contains(r.Story.Facts(left.Kind()).Provides, property))
		}
		return r.Call("ProvidesProperty", r.Data.Kind(left.Kind()), r.reference(left), r.reference(right))
	case model.Universal:
		return r.universal("RelationHolds", atom)
	case model.VerbMeaning:
		return r.Expr("RELATION_TY_Compare($1(CV_MEANING), $2) == 0", r.reference(left), r.reference(right))
	case model.NotBuiltin:
		return r.relatesByDeclaration(atom)
	}
	return r.relatesInSpace(atom)
}

func (r *Routine) relatesByDeclaration(atom *model.Relates) *inter.Node {
	relation := atom.Relation
	x, y := r.Value(atom.Left, relation.Left), r.Value(atom.Right, relation.Right)
	if relation.Form == model.Conditional {
		return r.CallValue(r.relationTest(relation), x, y)
	}
	if direct := r.relatesByProperty(atom, x, y); direct != nil {
		return direct
	}
	return r.Call("RelationHolds", r.Entity(relation), x, y)
}

// relatesByProperty reads the partner from the object that holds it, where that is a plain name of the right kind.
// Otherwise it gives nil.
func (r *Routine) relatesByProperty(atom *model.Relates, x, y *inter.Node) *inter.Node {
	relation := atom.Relation
	if relation.Storage == nil || !relation.Left.IsObject() || !relation.Right.IsObject() {
		return nil
	}
	term, kind, owner, partner := atom.Left, relation.Left, x, y
	if relation.StoredOnRight {
		term, kind, owner, partner = atom.Right, relation.Right, y, x
	}
	storage, _ := r.Data.Storage(relation.Storage)
	if storage == nil || !owner.IsLeaf() || !partner.IsLeaf() || kind == r.Story.Kinds.Object || !r.proven(term).Within(kind) {
		return nil
	}
	return r.Expr("$1 && $1.$2 == $3", owner, storage, partner)
}

func (r *Routine) relatesInSpace(atom *model.Relates) *inter.Node {
	x, y := r.reference(atom.Left), r.reference(atom.Right)
	if holder := r.holderRoutine(atom); holder != "" {
		return r.Equal(x, r.Call(holder, y))
	}
	switch atom.Relation.Builtin {
	case model.Containment, model.RoomContainment:
		if r.isRegion(atom.Left) {
			return r.Call("TestRegionalContainment", y, x)
		}
		return r.Call("TestContainment", x, y)
	case model.RegionalContainment:
		return r.Call("TestRegionalContainment", y, x)
	case model.Enclosure:
		return r.Call("IndirectlyContains", x, y)
	case model.Visibility:
		return r.Call("TestVisibility", x, y)
	case model.Touchability:
		return r.Call("TestTouchability", x, y)
	case model.Concealment:
		return r.Call("TestConcealment", x, y)
	case model.Adjacency:
		return r.Call("TestAdjacency", x, y)
	}
	return r.Equal(x, r.Call("MapConnection", y, r.Entity(atom.Relation.Direction)))
}

// universal handles "R relates X to Y".
func (r *Routine) universal(routine string, atom *model.Relates) *inter.Node {
	pair, ok := atom.Right.(*model.List)
	kind := atom.Left.Kind()
	if !ok || len(pair.Entries) != 2 || !kind.Is(kinds.Relation) {
		r.Story.Text.Report(problems.BadUniversal2, atom.At, "'%v' should say that a relation relates one value to another.", atom.At)
		return r.Bool(false)
	}
	relation := r.reference(atom.Left)
	if _, isEntry := atom.Left.(*model.ListEntry); isEntry && routine != "RelationHolds" {
		relation = r.changeable(atom.Left)
	}
	return r.Call(routine, relation, r.Value(pair.Entries[0], kind.Terms[0]), r.Value(pair.Entries[1], kind.Terms[1]))
}

// changeRelation makes or unmakes a relation other than equality. It gives nil if that cannot be done.
func (r *Routine) changeRelation(atom *model.Relates, holds bool) *inter.Node {
	relation := atom.Relation
	routine := "RelationBreak"
	if holds {
		routine = "RelationMake"
	}
	if relation.Builtin == model.Universal {
		return r.universal(routine, atom)
	}
	x, y := r.Value(atom.Left, relation.Left), r.Value(atom.Right, relation.Right)
	switch relation.Builtin {
	case model.NotBuiltin:
		if relation.Form != model.Conditional {
			return r.Call(routine, r.Entity(relation), x, y)
		}
	case model.Containment, model.Support, model.Carrying, model.Possession, model.Holding,
		model.RoomContainment, model.RegionalContainment:
		if holds {
			return r.Call("MoveObject", y, x)
		}
	case model.Wearing:
		return r.Call(either(holds, "WearObject", "UnwearObject"), y, x)
	case model.Incorporation:
		return r.Call(either(holds, "MakePart", "UnmakePart"), y, x)
	case model.Mapping:
		return r.Call(either(holds, "AssertMapConnection", "AssertMapUnconnection"), y, r.Entity(relation.Direction), x)
	}
	return nil
}

func either(first bool, one, other string) string {
	if first {
		return one
	}
	return other
}

func (u *Unit) relationTest(relation *model.Relation) *inter.Node {
	u.note(request{question: askRelationTest, entity: relation})
	test, _ := u.RelationRoutines(relation)
	return test
}

// RelationRoutines gives the routines of a built-in or conditional relation:
// test(x, y), and change(x, y, holds) or nil.
func (u *Unit) RelationRoutines(relation *model.Relation) (test, change *inter.Node) {
	test = u.shared(routineKey{purpose: testOf, entity: relation}, "Relates", relation.Name, func(name string) *inter.Definition {
		routine := u.NewRoutine(name).Describe(relation.Name+" relation", IsOwn(relation.Sentence))
		if relation.Form == model.Conditional {
			routine.conditionalRelation(relation)
		} else {
			routine.returnTruth(routine.builtinTest(routine.pairOf(relation)))
		}
		return routine.Finish()
	})
	u.OnceChecked(relation.Form == model.Conditional && IsOwn(relation.Sentence), test)
	if u.Story.Settings.Basic {
		return test, nil
	}
	switch relation.Builtin {
	case model.Containment, model.Support, model.Carrying, model.Possession, model.Holding, model.RoomContainment,
		model.Wearing, model.Incorporation, model.Mapping:
		change = u.shared(routineKey{purpose: changeOf, entity: relation},
			"Relate", relation.Name, func(name string) *inter.Definition {
				routine := u.NewRoutine(name)
				atom := routine.pairOf(relation)
				routine.Add(u.IfElse(routine.Parameter("holds"), routine.changeRelation(atom, true),
					routine.changeRelation(atom, false)))
				return routine.Finish()
			})
	}
	return test, change
}

func (r *Routine) builtinTest(atom *model.Relates) *inter.Node {
	switch atom.Relation.Builtin {
	case model.Universal, model.Provision:
		return r.Bool(false)
	case model.Possession:
		if r.Story.Settings.Basic {
			return r.Bool(false) // "To have" means it even where there are no people.
		}
	}
	return r.relates(atom)
}

func (r *Routine) pairOf(relation *model.Relation) *model.Relates {
	term := func(name string) model.Expression {
		return &compiled{model.Typed{Of: r.Story.Kinds.Object}, r.Parameter(name)}
	}
	return &model.Relates{Relation: relation, Left: term("left"), Right: term("right")}
}

func (r *Routine) conditionalRelation(relation *model.Relation) {
	if relation.Identifier != "" && relation.Condition.Empty() {
		r.Add(r.Return(r.Call(relation.Identifier, r.Parameter("left"), r.Parameter("right"))))
		return
	}
	body := r.Checker.RelationBody(relation)
	if body == nil {
		return
	}
	for _, local := range body.Parameters {
		r.Bind(local, r.Parameter(r.localName(local)))
	}
	for _, local := range body.Parameters {
		if test := r.isKind(r.local(local), nil, local.Kind); test.Op != inter.OpNumber {
			r.Code("if (~~$1) rfalse;", test)
		}
	}
	r.body(body)
}
