package properties

import (
	"fmt"
	"slices"
	"testing"
)

// An item is the model of a thing. Its holder is a box, or nil for the room.
type item struct {
	name, kind string
	shiny      bool
	holder     *item
	likes      []*item
}

type description struct {
	words string
	fits  func(*item) bool
}

func countOf(items []*item, fits func(*item) bool) (count int) {
	for _, each := range items {
		if fits(each) {
			count++
		}
	}
	return count
}

// describe draws a plural description, whose relative clauses may hold further descriptions.
func describe(p *program, items []*item, depth int) description {
	kind, adjective := pick(p, "bauble", "casket"), pick(p, "", "shiny ", "dull ")
	plain := description{adjective + kind + "s", func(it *item) bool {
		return it.kind == kind && (adjective == "" || it.shiny == (adjective == "shiny "))
	}}
	if depth == 0 {
		return plain
	}
	type link struct {
		words string
		holds func(it, other *item) bool
	}
	verb := pick(p,
		link{"which like", func(it, other *item) bool { return slices.Contains(it.likes, other) }},
		link{"liked by", func(it, other *item) bool { return slices.Contains(other.likes, it) }},
		link{"in", func(it, other *item) bool { return it.holder == other }},
		link{"which contain", func(it, other *item) bool { return other.holder == it }},
	)
	others := quantify(p, items, describe(p, items, p.number(0, depth-1)))
	if pick(p, false, true) {
		named := pick(p, items...)
		others = quantified{named.name, func(test func(*item) bool) bool { return test(named) }}
	}
	return description{plain.words + " " + verb.words + " " + others.words, func(it *item) bool {
		return plain.fits(it) && others.holds(func(other *item) bool { return verb.holds(it, other) })
	}}
}

type quantified struct {
	words string
	holds func(test func(*item) bool) bool
}

func quantify(p *program, items []*item, domain description) quantified {
	determiner := pick(p, "some", "all", "no", "at least two", "at most one", "exactly two", "most")
	return quantified{determiner + " " + domain.words, func(test func(*item) bool) bool {
		all := countOf(items, domain.fits)
		passing := countOf(items, func(it *item) bool { return domain.fits(it) && test(it) })
		return map[string]bool{
			"some": passing > 0, "all": passing == all, "no": passing == 0, "at least two": passing >= 2,
			"at most one": passing <= 1, "exactly two": passing == 2, "most": 2*passing > all,
		}[determiner]
	}}
}

func TestDescriptionsAndQuantifiers(t *testing.T) {
	check(t, func(p *program) {
		p.story = true
		p.declare("The Lab is a room. A bauble is a kind of thing. A casket is a kind of container. A thing can be shiny or dull.")
		p.declare("Fondness relates various things to various things. The verb to like means the fondness relation.")
		var items []*item
		for index := range 8 {
			made := &item{name: fmt.Sprintf("item%c", 'A'+index), kind: "bauble"}
			if index < 3 {
				made.kind = "casket"
			}
			items = append(items, made)
			p.declare("The %s is a %s in the Lab.", made.name, made.kind)
		}
		for index, each := range items {
			if each.shiny = pick(p, false, true); each.shiny {
				p.do("now %s is shiny", each.name)
			}
			if place := p.number(0, 3); place < min(index, 3) {
				each.holder = items[place]
				p.do("now %s is in %s", each.name, each.holder.name)
			}
			for range p.number(0, 3) {
				each.likes = append(each.likes, pick(p, items...))
				p.do("now %s likes %s", each.name, each.likes[len(each.likes)-1].name)
			}
		}
		for range 10 {
			// Two clauses in a row are ambiguous, and Inform does not always nest them.
			counted := describe(p, items, 1)
			p.expect("[number of "+counted.words+"]", countOf(items, counted.fits))
			subjects := quantify(p, items, describe(p, items, 0))
			objects := quantify(p, items, describe(p, items, p.number(0, 1)))
			p.expectTruth(subjects.words+" like "+objects.words, subjects.holds(func(it *item) bool {
				return objects.holds(func(other *item) bool { return slices.Contains(it.likes, other) })
			}))
		}
	})
}
