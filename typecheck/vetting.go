package typecheck

import (
	"slices"

	"nib/leniencies"
	"nib/lexer"
)

// In a strict compilation, each outermost reading is vetted. Many readings are tried and dropped, so one that uses a
// leniency proves nothing. The words are instead read again with the leniencies barred, and reported only if they then
// make no sense.

// vetting is the state of that work.
type vetting struct {
	active bool
	// used has the leniencies that were asked for. Those in barred are refused, as all are if exact is set.
	used, barred []lenientUse
	exact        bool
	// asserting is set once the words are known to follow "now".
	asserting bool
	// noun is the noun of an action that is being read.
	noun lexer.Span
	// places has the words at which Inform passes over an article.
	places map[int32]articlePlace
}

type lenientUse struct {
	leniency leniencies.Leniency
	span     lexer.Span
}

// Vets reports whether a reading that is asked for from outside should go through Vet.
func (c *Checker) Vets() bool {
	return c.depth == 0 && c.vets()
}

func (c *Checker) vets() bool {
	return c.text.Strict() && !c.vetting.active
}

// Vet calls read, which reports whether it made sense of its words, and records any leniency that it needed. It may be
// called several times, and the last call is the one that counts.
func (c *Checker) Vet(read func() bool) {
	c.vetting = vetting{active: true, places: map[int32]articlePlace{}}
	defer func() { c.vetting = vetting{} }()
	work := c.work
	again := func() bool {
		c.forget()
		c.work = work
		return read()
	}
	if !again() || len(c.vetting.used) == 0 {
		return
	}
	used := c.vetting.used
	c.vetting.exact = true
	portable := again()
	c.vetting.exact = false
	if !portable {
		needed := slices.IndexFunc(used, func(use lenientUse) bool {
			c.vetting.barred = []lenientUse{use}
			return !again()
		})
		c.vetting.barred = nil
		c.text.Lenient(used[max(needed, 0)].leniency, used[max(needed, 0)].span)
	}
	again()
}

// Tolerates asks leave to read some words in a way that Inform does not. Only vetting ever withholds it.
func (c *Checker) Tolerates(leniency leniencies.Leniency, span lexer.Span) bool {
	if !c.vetting.active {
		return true
	}
	use := lenientUse{leniency, span}
	if c.vetting.exact || slices.Contains(c.vetting.barred, use) {
		return false
	}
	if !slices.Contains(c.vetting.used, use) {
		c.vetting.used = append(c.vetting.used, use)
	}
	return true
}

// Vetting reports whether it is worth looking for leniencies to ask Tolerates about.
func (c *Checker) Vetting() bool {
	return c.vetting.active
}
