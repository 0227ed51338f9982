package emit

import (
	"slices"

	"nib/flat"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// meanings gives the meanings of an adjective that may apply to a kind, in the
// order in which they are tried. An either/or property can be asked of any
// object, so it comes last and ends the list.
func (r *Routine) meanings(adjective *model.Adjective, kind *kinds.Kind) []*model.Meaning {
	table := r.Story.Kinds
	if !kind.IsObject() {
		found := adjective.MeaningsFor(table, kind)
		general := slices.IndexFunc(found, func(meaning *model.Meaning) bool { return meaning.Only == nil })
		if general < 0 {
			return found
		}
		return found[:general+1]
	}
	var found []*model.Meaning
	var eitherOr *model.Meaning
	for _, meaning := range adjective.MeaningsFor(table, table.Object) {
		switch {
		case meaning.Sort == model.ByEitherOr && meaning.Opposite == nil && meaning.Property != nil:
			eitherOr = meaning
		case table.Conforms(kind, meaning.Domain) != kinds.Never:
			found = append(found, meaning)
		}
	}
	if eitherOr != nil {
		found = append(found, eitherOr)
	}
	return found
}

// inDomain tests whether a meaning applies to a value at all.
func (r *Routine) inDomain(meaning *model.Meaning, subject model.Expression) *inter.Node {
	switch {
	case meaning.Sort == model.ByEitherOr && meaning.Property != nil:
		return r.Bool(true)
	case meaning.Only != nil:
		return r.Equal(r.reference(subject), r.Entity(meaning.Only))
	case meaning.Sort == model.ByValue && meaning.Domain == r.Story.Kinds.Object && !r.provides(subject, meaning.Property):
		return r.Call("ProvidesProperty", r.Name("OBJECT_TY"), r.reference(subject), r.Entity(meaning.Property))
	}
	return r.isKind(r.reference(subject), r.proven(subject), meaning.Domain)
}

func (r *Routine) hasAdjective(adjective *model.Adjective, subject model.Expression) *inter.Node {
	meanings := r.meanings(adjective, subject.Kind())
	byDefault := subject.Kind().IsObject() && isAntonym(adjective)
	switch len(meanings) {
	case 0:
		return r.Bool(byDefault)
	case 1:
		step, subject := r.settle(subject)
		if inDomain := r.inDomain(meanings[0], subject); byDefault && inDomain.Op != inter.OpNumber {
			return r.after(r.Or(r.Not(inDomain), r.means(meanings[0], subject)), step)
		}
		return r.after(r.both(r.inDomain(meanings[0], subject), r.means(meanings[0], subject)), step)
	}
	return r.CallValue(r.dispatch(adjective, r.Story.Kinds.Weaken(subject.Kind())), r.reference(subject))
}

// dispatch gives the routine that chooses among an adjective's meanings in play.
func (u *Unit) dispatch(adjective *model.Adjective, kind *kinds.Kind) *inter.Node {
	u.note(request{question: askDispatch, entity: adjective, kind: kind})
	return u.shared(routineKey{purpose: testOf, entity: adjective, kind: kind}, "Is", adjective.Name, func(name string) *inter.Definition {
		routine := u.NewRoutine(name).Describe(adjective.Name, IsOwn(adjective.Sentence))
		subject := &compiled{model.Typed{Of: kind}, routine.Parameter("subject")}
		for _, meaning := range routine.meanings(adjective, kind) {
			routine.Code("if ($1) return $2;", routine.inDomain(meaning, subject), routine.means(meaning, subject))
		}
		routine.Add(routine.Return(routine.Bool(kind.IsObject() && isAntonym(adjective))))
		return routine.Finish()
	})
}

// isAntonym reports whether an adjective is defined for objects only by "rather than". It then applies to every object
// that its opposite does not, of whatever kind.
func isAntonym(adjective *model.Adjective) bool {
	return !slices.ContainsFunc(adjective.Meanings, func(meaning *model.Meaning) bool {
		return meaning.Domain.IsObject() && (meaning.Opposite == nil || meaning.Sort == model.ByEitherOr)
	})
}

// means tests one meaning, on a value within its domain.
func (r *Routine) means(meaning *model.Meaning, subject model.Expression) *inter.Node {
	if meaning.Opposite != nil {
		return r.negate(r.means(meaning.Opposite, subject))
	}
	var test *inter.Node
	switch meaning.Sort {
	case model.ByEitherOr:
		test = r.hasEitherOr(subject, meaning.Property)
	case model.ByValue:
		test = r.Equal(r.reference(r.property(subject, meaning.Property)), r.Entity(meaning.Value))
	case model.ByMeasurement:
		test = r.compare(comparisonOp(meaning.Comparison), r.property(subject, meaning.Property), meaning.Threshold)
	case model.ByInterCondition:
		test = r.interCondition(meaning, r.reference(subject))
	case model.ByInterRoutine:
		test = r.Call(meaning.Inter, r.reference(subject))
	case model.ByInterTask:
		test = r.Call(meaning.Inter, r.reference(subject), r.Number(-1))
	case model.ByCondition, model.ByBody:
		test = r.CallValue(r.meaningRoutine(meaning), r.reference(subject))
	}
	if meaning.Negated {
		return r.negate(test)
	}
	return test
}

func comparisonOp(comparison model.Builtin) inter.Op {
	switch comparison {
	case model.GreaterThan:
		return inter.OpGreater
	case model.LessThan:
		return inter.OpLess
	case model.AtLeast:
		return inter.OpGreaterOrEqual
	case model.AtMost:
		return inter.OpLessOrEqual
	}
	return inter.OpEqual
}

func (u *Unit) meaningRoutine(meaning *model.Meaning) *inter.Node {
	u.note(request{question: askMeaning, entity: meaning.Adjective, number: slices.Index(meaning.Adjective.Meanings, meaning)})
	key := routineKey{meaning: meaning}
	if name, found := u.routines[key]; found {
		return name
	}
	wording := meaning.Adjective.Name + " " + meaning.Domain.String()
	return u.OnceChecked(IsOwn(meaning.Sentence), u.shared(key, "Is", wording, func(name string) *inter.Definition {
		return u.Recall(meaning.Sentence, flat.Hash(0).Text(name), func() *inter.Definition {
			routine := u.NewRoutine(name).Describe("Definition: "+wording, IsOwn(meaning.Sentence))
			subject := routine.Parameter("subject")
			if body := u.Checker.MeaningBody(meaning); body != nil {
				for _, local := range body.Parameters {
					routine.Bind(local, subject)
				}
				if body.Scope != nil && body.Scope.It != nil {
					routine.Bind(body.Scope.It, subject)
				}
				routine.body(body)
			}
			return routine.Finish()
		})
	}))
}

func (r *Routine) hasEitherOr(subject model.Expression, property *model.Property) *inter.Node {
	stored, holds := property.Stored()
	if !holds && subject.Kind().IsObject() && r.proven(subject) == nil {
		// Nothing is neither open nor closed.
		step, settled := r.settle(subject)
		return r.after(r.And(r.reference(settled), r.negate(r.hasEitherOr(settled, stored))), step)
	}
	storage, isAttribute := r.Data.Storage(stored)
	value := r.reference(subject)
	var test *inter.Node
	switch {
	case !subject.Kind().IsObject():
		test = r.Call("GProperty", r.Data.Kind(subject.Kind()), value, r.Entity(stored))
	case isAttribute && r.proven(subject) != nil:
		test = r.Binary(inter.OpHas, value, storage)
	case isAttribute && value.IsLeaf():
		test = r.And(value, r.Binary(inter.OpHas, value, storage))
	default:
		test = r.Call("GetEitherOrProperty", value, r.Entity(stored))
	}
	if holds {
		return test
	}
	return r.negate(test)
}

func (r *Routine) setEitherOr(subject model.Expression, property *model.Property, holds bool) *inter.Node {
	stored, same := property.Stored()
	holds = holds == same
	storage, isAttribute := r.Data.Storage(stored)
	value := r.reference(subject)
	switch {
	case !subject.Kind().IsObject():
		return r.Call("WriteGProperty", r.Data.Kind(subject.Kind()), value, r.Entity(stored), r.Bool(holds))
	case !isAttribute || !r.provides(subject, stored):
		return r.Call("SetEitherOrProperty", value, r.Entity(stored), r.Bool(!holds))
	case !holds:
		return r.Binary(inter.OpTakeAway, value, storage)
	case storage.IsName("mentioned"), storage.IsName("workflag"):
		// These are logged, so that they can be cleared without visiting every thing.
		return r.Call("GiveMark", value, storage)
	}
	return r.Binary(inter.OpGive, value, storage)
}

// change makes one meaning true or false of a value. It gives nil if that cannot be done.
func (r *Routine) change(meaning *model.Meaning, subject model.Expression, holds bool) *inter.Node {
	if meaning.Opposite != nil {
		return r.change(meaning.Opposite, subject, !holds)
	}
	holds = holds != meaning.Negated
	switch {
	case meaning.Sort == model.ByEitherOr:
		return r.setEitherOr(subject, meaning.Property, holds)
	case meaning.Sort == model.ByInterTask:
		return r.Call(meaning.Inter, r.changeable(subject), r.Bool(holds))
	case meaning.Sort == model.ByValue && holds:
		return r.store(r.property(subject, meaning.Property), r.Entity(meaning.Value))
	case meaning.Sort == model.ByMeasurement && holds:
		return r.assign(r.property(subject, meaning.Property), meaning.Threshold)
	}
	return nil
}

// makeAdjective reports whether the adjective is one that "now" can change.
func (r *Routine) makeAdjective(atom *model.HasAdjective, holds bool) bool {
	meanings := r.meanings(atom.Adjective, atom.Term.Kind())
	subject := atom.Term
	if len(meanings) > 1 {
		var step *inter.Node
		step, subject = r.settle(subject)
		r.Add(step)
	}
	var chain *inter.Node
	for _, meaning := range slices.Backward(meanings) {
		change := r.change(meaning, subject, holds)
		switch {
		case change == nil:
		case chain == nil:
			chain = change
		default:
			chain = r.IfElse(r.inDomain(meaning, subject), change, chain)
		}
	}
	r.Add(chain)
	return chain != nil
}
