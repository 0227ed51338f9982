package properties

import (
	"fmt"
	"maps"
	"testing"
)

type domain struct {
	kind, plural string
	values       []string
}

var domains = []domain{
	{"number", "numbers", []string{"1", "2", "-7", "300"}},
	{"text", "texts", []string{`"a"`, `"b"`, `"ab"`, `"c"`}},
	{"colour", "colours", []string{"red", "green", "blue", "grey"}},
	{"token", "tokens", []string{"Alpha", "Beta", "Gamma", "Delta"}},
}

type pair struct{ left, right string }

// A relation is the model of one: a set of pairs, and the rules of its form.
type relation struct {
	pairs                                 map[pair]bool
	oneLeft, oneRight, symmetric, grouped bool
}

func (r *relation) relate(left, right string) {
	maps.DeleteFunc(r.pairs, func(old pair, _ bool) bool {
		clashes := r.oneLeft && old.right == right || r.oneRight && old.left == left
		return clashes || r.symmetric && r.oneLeft && (old.left == right || old.right == left)
	})
	r.pairs[pair{left, right}] = true
	if r.symmetric {
		r.pairs[pair{right, left}] = true
	}
	for changed := r.grouped; changed; {
		before := len(r.pairs)
		for first := range maps.Clone(r.pairs) {
			for second := range maps.Clone(r.pairs) {
				if first.right == second.left {
					r.pairs[pair{first.left, second.right}] = true
				}
			}
		}
		changed = len(r.pairs) > before
	}
}

// unrelate takes the left value out of its group, if the relation has groups.
func (r *relation) unrelate(left, right string) {
	if r.grouped && r.pairs[pair{left, right}] {
		maps.DeleteFunc(r.pairs, func(old pair, _ bool) bool { return old.left == left || old.right == left })
	}
	delete(r.pairs, pair{left, right})
	if r.symmetric {
		delete(r.pairs, pair{right, left})
	}
}

func TestEveryFormOfRelationWithEveryKind(t *testing.T) {
	check(t, func(p *program) {
		p.declare("A colour is a kind of value. The colours are red, green, blue and grey.")
		p.declare("A token is a kind of object. Alpha, Beta, Gamma and Delta are tokens.")
		for _, verb := range []string{"trust", "admire", "envy"} {
			exercise(p, verb)
		}
	})
}

func exercise(p *program, verb string) {
	left, right := pick(p, domains...), pick(p, domains...)
	model := &relation{pairs: map[pair]bool{}, oneLeft: pick(p, false, true), oneRight: pick(p, false, true)}
	side := func(of domain, one bool) string {
		if one {
			return "one " + of.kind
		}
		return "various " + of.plural
	}
	form := side(left, model.oneLeft) + " to " + side(right, model.oneRight)
	if p.number(0, 2) == 0 {
		right, model.oneRight, model.symmetric = left, model.oneLeft, true
		model.grouped = !model.oneLeft && pick(p, false, true)
		switch {
		case model.oneLeft:
			form = side(left, true) + " to another"
		case model.grouped:
			form = left.plural + " to each other in groups"
		default:
			form = left.plural + " to each other"
		}
	}
	p.declare("Mutual %[1]s relates %[2]s. The verb to %[1]s means the mutual %[1]s relation.", verb, form)
	sentence := func(subject, object string, negated bool) string {
		if negated {
			return fmt.Sprintf("%s does not %s %s", subject, verb, object)
		}
		return fmt.Sprintf("%s %s %s", subject, map[string]string{"trust": "trusts", "admire": "admires", "envy": "envies"}[verb], object)
	}
	for range p.number(1, 10) {
		subject, object, negated := pick(p, left.values...), pick(p, right.values...), p.number(0, 3) == 3
		if model.symmetric && subject == object {
			continue
		}
		p.do("now %s", sentence(subject, object, negated))
		if negated {
			model.unrelate(subject, object)
		} else {
			model.relate(subject, object)
		}
	}
	for _, subject := range left.values {
		for _, object := range right.values {
			if !model.symmetric || subject != object {
				p.do("let the outcome be whether or not %s", sentence(subject, object, false))
				p.expect("[the outcome]", model.pairs[pair{subject, object}])
			}
		}
	}
}
