package kinds

import "slices"

// FromKit is what a kit says of a kind that it defines. The kit also supplies the kind's record, under its Identifier.
type FromKit struct {
	// Protocols are all that the kind is said to conform to. The first is its Parent.
	Protocols []*Kind
	// Casts are the kinds that become this one through a routine named FROM_TY_to_THIS_TY.
	Casts []*Kind
	// Parser and Domain name the routines that read a value from a command and list all the values. Either may be "".
	Parser, Domain string
}

// DeclareFromKit creates a base kind or a protocol that source text can name without declaring it.
func (t *Table) DeclareFromKit(form Form, name, plural, identifier string, kit *FromKit) *Kind {
	kind := t.add(&Kind{Form: form, Name: name, Plural: plural, Identifier: identifier, Parent: kit.Protocols[0], Kit: kit})
	if form == Base && kit.obeys(t.PointerValue) {
		kind.traits = heapTrait
	}
	if name != "" {
		t.Builtin = append(t.Builtin, kind)
	}
	return kind
}

func (k *FromKit) obeys(protocol *Kind) bool {
	return k != nil && slices.ContainsFunc(k.Protocols, func(own *Kind) bool {
		return own.Within(protocol) || own.Kit.obeys(protocol)
	})
}

// IsFromKit reports whether a kit defines k.
func (k *Kind) IsFromKit() bool { return k != nil && k.Kit != nil }

// KitCasts reports whether k is a kit's kind to which values of another are converted.
func (k *Kind) KitCasts(from *Kind) bool {
	return k.IsFromKit() && slices.ContainsFunc(k.Kit.Casts, from.Within)
}
