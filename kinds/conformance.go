package kinds

// Match says whether a value of one kind can be used as another.
type Match uint8

// The matches, from worst to best, so that min combines them.
const (
	Never Match = iota
	Sometimes
	Always
)

// Compatible reports whether a value of kind from can be used where to is
// wanted, allowing casts. Kind variables stand for their bounds.
func (t *Table) Compatible(from, to *Kind) Match {
	if t.Casts(from, to) {
		return Always
	}
	return t.Conforms(from, to)
}

// Casts reports whether from becomes to by an implicit conversion.
func (t *Table) Casts(from, to *Kind) bool {
	if to.IsFromKit() {
		return to.KitCasts(from)
	}
	switch from {
	case t.Number:
		return to == t.Real
	case t.Snippet:
		return to == t.Text
	}
	return false
}

// Conforms is Compatible without the conversions that change a stored value.
func (t *Table) Conforms(from, to *Kind) Match {
	switch {
	case from == nil || to == nil:
		return Never
	case from == to:
		return Always
	case to.Form == Variable:
		return t.Conforms(from, t.boundOf(to))
	case to.Form == Protocol:
		return t.obeys(from, to)
	case from.Form == Rulebook && (to.Form == Rule || to.Form == Rulebook), from.Form == Rule && to.Form == Rule:
		return t.ruleConforms(from, to)
	case from.Form != to.Form:
		return Never
	case from.Form == Base:
		return baseConforms(from, to)
	case from.Form == Activity && to.Terms[0] == t.Nothing && from.Terms[0] == t.Object:
		// An activity on objects can be carried out for no object.
		return Always
	case from.Form == Intermediate || len(from.Terms) != len(to.Terms):
		return Never
	}
	match := Always
	for index, term := range from.Terms {
		if from.Form == Activity || from.Form == Phrase && index < len(from.Terms)-1 {
			match = min(match, t.termConforms(to.Terms[index], term))
		} else {
			match = min(match, t.termConforms(term, to.Terms[index]))
		}
	}
	return match
}

func (t *Table) boundOf(variable *Kind) *Kind {
	if variable.Parent == nil {
		return t.Value
	}
	return variable.Parent
}

func (t *Table) obeys(from, protocol *Kind) Match {
	if from.Form == List && protocol == t.SayableValue {
		return t.termConforms(from.Terms[0], protocol)
	}
	if from.Within(protocol) || protocol == t.Value && from.Form != Void || from.Kit.obeys(protocol) {
		return Always
	}
	return Never
}

func baseConforms(from, to *Kind) Match {
	switch {
	case from.Within(to):
		return Always
	case to.Within(from):
		return Sometimes
	}
	return Never
}

// termConforms lets "value" stand for any term: it is the kind of the entries
// of "{ }", and the basis of a phrase that accepts anything.
func (t *Table) termConforms(from, to *Kind) Match {
	if from == t.Value || to == t.Value || from.Form == Variable {
		return Always
	}
	return t.Conforms(from, to)
}

// ruleConforms is lenient where the wanted kind leaves its basis or result
// unsaid, since any rule can be followed for its effect alone.
func (t *Table) ruleConforms(from, to *Kind) Match {
	match := Always
	if basis := to.Terms[0]; basis != t.ActionName {
		given := from.Terms[0]
		if given == t.ActionName && basis == t.Nothing {
			given = basis
		}
		match = t.termConforms(basis, given)
	}
	if result := to.Result(); result != t.Nothing {
		match = min(match, t.termConforms(from.Result(), result))
	}
	return match
}

// Join returns the narrowest kind that holds values of both a and b. It is a
// protocol when no one kind does.
func (t *Table) Join(a, b *Kind) *Kind {
	switch {
	case a == nil || a == b:
		return b
	case b == nil:
		return a
	case t.Casts(a, b):
		return b
	case t.Casts(b, a):
		return a
	case a.Form == List && b.Form == List:
		return t.ListOf(t.joinEntries(a.Terms[0], b.Terms[0]))
	case isRuleOrRulebook(a) && isRuleOrRulebook(b):
		return t.joinRules(a, b)
	case len(a.Terms) > 0 && t.Conforms(a, b) == Always:
		return b
	case len(a.Terms) > 0 && t.Conforms(b, a) == Always:
		return a
	}
	for ancestor := a; ancestor != nil; ancestor = ancestor.Parent {
		if b.Within(ancestor) {
			return ancestor
		}
	}
	return t.Value
}

func (t *Table) joinEntries(a, b *Kind) *Kind {
	switch t.Value {
	case a:
		return b
	case b:
		return a
	}
	return t.Join(a, b)
}

func isRuleOrRulebook(kind *Kind) bool { return kind.Form == Rule || kind.Form == Rulebook }

func (t *Table) joinRules(a, b *Kind) *Kind {
	form, basis, result := a.Form, a.Terms[0], a.Result()
	if b.Form != form {
		form = Rule
	}
	if b.Terms[0] != basis {
		basis = t.ActionName
	}
	if b.Result() != result {
		result = t.Nothing
	}
	return t.Construct(form, basis, result)
}

// Weaken replaces each object kind within kind by object.
func (t *Table) Weaken(kind *Kind) *Kind {
	if kind.IsObject() {
		return t.Object
	}
	return t.mapTerms(kind, t.Weaken)
}

func (t *Table) mapTerms(kind *Kind, change func(*Kind) *Kind) *Kind {
	if kind == nil || len(kind.Terms) == 0 {
		return kind
	}
	terms := make([]*Kind, len(kind.Terms))
	for index, term := range kind.Terms {
		terms[index] = change(term)
	}
	return t.Construct(kind.Form, terms...)
}
