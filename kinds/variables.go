package kinds

import "encoding/binary"

// Bindings gives the kinds that the variables A to Z stand for. It is
// comparable, so that it can key the instances of a generic phrase.
type Bindings [26]*Kind

// Of returns the kind bound to a letter, or nil. A nil Bindings binds nothing.
func (b *Bindings) Of(letter byte) *Kind {
	if b == nil {
		return nil
	}
	return b[letter-'A']
}

// Infer binds the variables that pattern declares to the matching parts of
// from. It does not judge the match: once every token has been seen, ask
// Compatible about the substituted pattern.
func (t *Table) Infer(from, pattern *Kind, bindings *Bindings) {
	if from == nil || !pattern.IsGeneric() {
		return
	}
	if pattern.Form == Variable {
		unbound := bindings.Of(pattern.Letter) == nil
		if pattern.Declares && unbound && t.termConforms(from, pattern.Parent) != Never {
			bindings[pattern.Letter-'A'] = from
		}
		return
	}
	alike := from.Form == pattern.Form || from.Form == Rulebook && pattern.Form == Rule
	if alike && len(from.Terms) == len(pattern.Terms) {
		for index, term := range pattern.Terms {
			t.Infer(from.Terms[index], term, bindings)
		}
	}
}

// Substitute replaces the bound variables within kind, and leaves the others.
func (t *Table) Substitute(kind *Kind, bindings *Bindings) *Kind {
	if !kind.IsGeneric() {
		return kind
	}
	if kind.Form != Variable {
		return t.mapTerms(kind, func(term *Kind) *Kind { return t.Substitute(term, bindings) })
	}
	if bound := bindings.Of(kind.Letter); bound != nil {
		return bound
	}
	return kind
}

// Key stands for the bindings in a map, in far less room.
func (b *Bindings) Key() string {
	if b == nil {
		return ""
	}
	var key []byte
	for letter, kind := range b {
		if kind != nil {
			key = binary.AppendUvarint(append(key, byte(letter)), uint64(kind.Index))
		}
	}
	return string(key)
}
