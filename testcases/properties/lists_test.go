package properties

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// places declares one of each sort of storage place for a kind, all holding the given constant.
func places(p *program, kind, plural, constant string) []string {
	p.declare("The stock is a %s that varies. The stock is %s.", kind, constant)
	p.declare("A shelf is a kind of value. The shelves are top and bottom. A shelf has a %s called the load.", kind)
	p.declare("The load of a shelf is usually %s.", constant)
	p.declare("A crate is a kind of object. A crate has a %s called the cargo. The cargo of a crate is usually %s.", kind, constant)
	p.declare("The tea chest is a crate. The hamper is a crate.")
	p.declare("Table of Stores\nhoard (%s)\n%s\n%s", kind, constant, constant)
	p.declare("To decide which %s is the echo of (V - %s): let W be V; decide on W.", kind, kind)
	p.do("let the spare be %s", constant)
	p.do("let the bundle be a list of %s", plural)
	p.do("add the spare to the bundle")
	p.do("add the spare to the bundle")
	return []string{
		"the stock", "the spare", "(the load of top)", "(the load of bottom)", "(the cargo of the tea chest)",
		"(the cargo of the hamper)", "(hoard in row 1 of the Table of Stores)", "(hoard in row 2 of the Table of Stores)",
		"(entry 1 of the bundle)", "(entry 2 of the bundle)",
	}
}

func braces(list []int, spell func(int) string) string {
	var entries []string
	for _, entry := range list {
		entries = append(entries, spell(entry))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func TestListsNeverShareChanges(t *testing.T) {
	check(t, func(p *program) {
		plural, spell := "numbers", func(entry int) string { return fmt.Sprint(entry) }
		if pick(p, false, true) {
			plural, spell = "texts", func(entry int) string { return fmt.Sprintf(`"%d"`, entry) }
		}
		names := places(p, "list of "+plural, "lists of "+plural, braces([]int{2, 1}, spell))
		lists := map[string][]int{}
		for _, name := range names {
			lists[name] = []int{2, 1}
		}
		var name, other string
		var entry int
		on := func(change func(list []int) []int) func() {
			return func() {
				name, other, entry = pick(p, names...), pick(p, names...), p.number(0, 9)
				lists[name] = change(slices.Clone(lists[name]))
			}
		}
		p.repeat(on(func([]int) []int {
			p.do(pick(p, "now %s is %s", "now %s is the echo of %s"), name, other)
			return lists[other]
		}), on(func(list []int) []int {
			position := p.number(0, len(list))
			p.do("add %s at entry %d in %s", spell(entry), position+1, name)
			return slices.Insert(list, position, entry)
		}), on(func(list []int) []int {
			p.do("add %s to %s, if absent", spell(entry), name)
			if slices.Contains(list, entry) {
				return list
			}
			return append(list, entry)
		}), on(func(list []int) []int {
			p.do("add %s to %s", other, name)
			p.do("truncate %s to the last 6 entries", name)
			list = append(list, lists[other]...)
			return list[max(0, len(list)-6):]
		}), on(func(list []int) []int {
			p.do("remove %s from %s, if present", spell(entry), name)
			return slices.DeleteFunc(list, func(each int) bool { return each == entry })
		}), on(func(list []int) []int {
			p.do("remove %s from %s", other, name)
			return slices.DeleteFunc(list, func(each int) bool { return slices.Contains(lists[other], each) })
		}), on(func(list []int) []int {
			p.do("sort %s", name)
			slices.Sort(list)
			return list
		}), on(func(list []int) []int {
			p.do("reverse %s", name)
			slices.Reverse(list)
			return list
		}), on(func(list []int) []int {
			if len(list) > 0 {
				p.do("now entry %d of %s is %s", len(list), name, spell(entry))
				list[len(list)-1] = entry
			}
			return list
		}), on(func(list []int) []int {
			p.expectTruth(name+" is "+other, slices.Equal(list, lists[other]))
			return list
		}))
		for _, name := range names {
			p.expect("["+name+" in brace notation]", braces(lists[name], spell))
		}
	})
}
