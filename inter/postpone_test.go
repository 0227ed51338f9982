package inter_test

import (
	"slices"
	"strconv"
	"testing"

	"math/rand/v2"

	"nib/inter"
)

func TestPostponedDefinitionsWaitForTheRest(t *testing.T) {
	p := inter.NewProgram(inter.Glulx, false)
	var steps []string
	p.Await = func() { steps = append(steps, "await") }
	promise := func(name string, calls ...*inter.Node) *inter.Node {
		return p.Promise(name, inter.NamedFunc(func(name string) *inter.Definition {
			steps = append(steps, name)
			return inter.Routine(name, nil, p.Block(calls...))
		}))
	}
	promise("Main", p.Postpone(promise("Authors", promise("Used"))), promise("Near", promise("Far")))
	p.Link()
	if want := []string{"Main", "Near", "Far", "await", "Authors", "Used"}; !slices.Equal(steps, want) {
		t.Errorf("got %q, want %q", steps, want)
	}
}

func TestDefinitionsAreSortedByTheirWholeNames(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := inter.NewProgram(inter.Glulx, false)
		var names []string
		for range random.IntN(600) {
			names = append(names, []string{"Text_", "Text_of_the_same_", "T"}[random.IntN(3)]+strconv.FormatInt(random.Int64N(1<<random.IntN(20)), 2))
		}
		slices.Sort(names)
		names = slices.Compact(names)
		for _, at := range random.Perm(len(names)) {
			p.Keep(p.Define(inter.Array(names[at], inter.WordArray, p.Number(1))).Text)
		}
		p.Define(inter.Routine("Main", nil, p.Block()))
		p.Link()
		var got []string
		for _, definition := range p.Definitions[:len(names)] {
			got = append(got, definition.Name)
		}
		if !slices.Equal(got, names) {
			t.Fatalf("got %q", got)
		}
	}
}
