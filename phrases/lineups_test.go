package phrases

import (
	"math/rand/v2"
	"slices"
	"testing"

	"nib/model"
)

func TestALineupKeepsItsOrderAndItsRuns(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	classOf := func(rule *model.Rule) class { return class(rule.Name) }
	var lined lineup
	var plain []*model.Rule
	for step := range 600 {
		if step == 40 {
			lined.makeRuns(classOf)
		}
		at := random.IntN(len(plain) + 1)
		var there *model.Rule
		if at < len(plain) {
			there = plain[at]
		}
		if there != nil && random.IntN(3) == 0 {
			lined.remove(there)
			plain = slices.Delete(plain, at, at+1)
		} else {
			rule := &model.Rule{Declaration: model.Declaration{Name: []string{"a", "a", "a", "a", "b"}[random.IntN(5)]}}
			lined.insert(lined.entries[there], rule, middle)
			plain = slices.Insert(plain, at, rule)
		}
		if !slices.Equal(lined.rules(), plain) {
			t.Fatalf("the order is wrong after step %d", step)
		}
		for start := lined.front; step >= 40 && start != nil; start = start.afterRun(nil) {
			for member := start; member != start.afterRun(nil); member = member.next {
				if member.run != start.run || member.run.first != start || member.rule.Name != start.rule.Name {
					t.Fatalf("a run is wrong after step %d", step)
				}
			}
		}
	}
}
