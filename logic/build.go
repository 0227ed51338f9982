package logic

import "nib/model"

// Conjoin returns a proposition that holds if all the parts do, or nil if every part is nil.
func Conjoin(parts ...model.Proposition) model.Proposition {
	var room [8]model.Proposition
	flat := room[:0]
	for _, part := range parts {
		flat = model.Conjuncts(flat, part)
	}
	switch len(flat) {
	case 0:
		return nil
	case 1:
		return flat[0]
	}
	return &model.And{Parts: append([]model.Proposition(nil), flat...)}
}

// Disjoin returns a proposition that holds if either does.
func Disjoin(first, second model.Proposition) model.Proposition {
	if rest, ok := second.(*model.Or); ok {
		return &model.Or{Parts: append([]model.Proposition{first}, rest.Parts...)}
	}
	return &model.Or{Parts: []model.Proposition{first, second}}
}

// Negate returns the opposite of a proposition.
func Negate(proposition model.Proposition) model.Proposition {
	if negation, ok := proposition.(*model.Not); ok {
		return negation.Of
	}
	return &model.Not{Of: OrTrue(proposition)}
}

// OrTrue replaces nil by the proposition that always holds.
func OrTrue(proposition model.Proposition) model.Proposition {
	if proposition == nil {
		return &model.And{}
	}
	return proposition
}

// Substitute returns a copy of a proposition with a term in place of a variable.
func Substitute(proposition model.Proposition, variable *model.Bound, term model.Expression) model.Proposition {
	return substitution{variable, term}.in(proposition)
}

type substitution struct {
	variable *model.Bound
	term     model.Expression
}

func (s substitution) in(proposition model.Proposition) model.Proposition {
	switch old := proposition.(type) {
	case *model.And:
		return &model.And{Parts: s.inAll(old.Parts)}
	case *model.Or:
		return &model.Or{Parts: s.inAll(old.Parts)}
	case *model.Not:
		return &model.Not{Of: s.in(old.Of)}
	case *model.Quantified:
		changed := *old
		changed.Domain = s.in(old.Domain)
		changed.Body = s.in(old.Body)
		return &changed
	case *model.IsKind:
		return &model.IsKind{Term: s.inTerm(old.Term), Of: old.Of}
	case *model.HasAdjective:
		return &model.HasAdjective{Adjective: old.Adjective, Term: s.inTerm(old.Term), At: old.At}
	case *model.Relates:
		return &model.Relates{Relation: old.Relation, Left: s.inTerm(old.Left), Right: s.inTerm(old.Right), At: old.At}
	case *model.Calling:
		return &model.Calling{Local: old.Local, Term: s.inTerm(old.Term)}
	case *model.Located:
		return &model.Located{Term: s.inTerm(old.Term), Where: old.Where}
	case *model.ListedIn:
		return &model.ListedIn{Term: s.inTerm(old.Term), Column: old.Column, Table: old.Table}
	case *model.Matches:
		return &model.Matches{Term: s.inTerm(old.Term), Pattern: old.Pattern}
	case *model.ActionFits:
		return &model.ActionFits{Action: s.inTerm(old.Action), Pattern: old.Pattern}
	}
	return proposition
}

func (s substitution) inAll(parts []model.Proposition) []model.Proposition {
	changed := make([]model.Proposition, len(parts))
	for index, part := range parts {
		changed[index] = s.in(part)
	}
	return changed
}

// inTerm need not look far: source text cannot name a variable, so only the
// terms that the checker builds around one can hold it.
func (s substitution) inTerm(term model.Expression) model.Expression {
	switch old := term.(type) {
	case *model.Bound:
		if old == s.variable {
			return s.term
		}
	case *model.PropertyOf:
		if old.Owner == model.Expression(s.variable) {
			return &model.PropertyOf{Typed: old.Typed, Property: old.Property, Owner: s.term}
		}
	case *model.List:
		changed := &model.List{Typed: old.Typed}
		for _, entry := range old.Entries {
			changed.Entries = append(changed.Entries, s.inTerm(entry))
		}
		return changed
	}
	return term
}
