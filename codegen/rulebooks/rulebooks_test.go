package rulebooks

import (
	"slices"
	"testing"

	"nib/model"
)

func TestRunsOf(t *testing.T) {
	taking := &model.Action{}
	keyed := &model.Rule{Action: &model.ActionPattern{Actions: []*model.Action{taking}}}
	excepting := &model.Rule{Action: &model.ActionPattern{Actions: []*model.Action{taking}, Except: true}}
	replaced := &model.Rule{Action: keyed.Action, Constraints: []model.Constraint{{Substitute: keyed}}}
	general := &model.Rule{}
	cases := []struct {
		name string
		book model.Rulebook
		want []int
	}{
		{"the last rule stands alone", model.Rulebook{Rules: []*model.Rule{keyed, keyed, keyed}}, []int{2, 1}},
		{"a general rule ends a run", model.Rulebook{Rules: []*model.Rule{keyed, general, keyed, keyed, general}}, []int{1, 1, 2, 1}},
		{"other than is not a key", model.Rulebook{Rules: []*model.Rule{excepting, excepting, general}}, []int{1, 1, 1}},
		{"a substitute keeps to the action", model.Rulebook{Rules: []*model.Rule{replaced, keyed, general}}, []int{2, 1}},
		{"check rules serve other actions too", model.Rulebook{Action: taking, Rules: []*model.Rule{keyed, keyed, keyed}}, []int{1, 1, 1}},
	}
	for _, each := range cases {
		var lengths []int
		for _, run := range appendRuns(nil, &each.book) {
			lengths = append(lengths, len(run.rules))
			if run.keyed != (len(run.rules) > 1) {
				t.Errorf("%s: a run of %d has keyed = %v", each.name, len(run.rules), run.keyed)
			}
		}
		if !slices.Equal(lengths, each.want) {
			t.Errorf("%s: runs of %v, want %v", each.name, lengths, each.want)
		}
	}
}
