package model_test

import (
	"slices"
	"testing"

	"nib/model"
)

func TestEntitiesThatShareAnIndexKeepTheirOwnValues(t *testing.T) {
	listed, standIn, unset := &model.Rule{}, &model.Rule{}, &model.Rule{}
	far := &model.Rule{Declaration: model.Declaration{Index: 5000}}
	var values model.ByIndex[*model.Rule, string]
	values.Set(standIn, "stand-in")
	values.Set(listed, "listed")
	values.Set(far, "far")
	got := []string{values.Get(listed), values.Get(standIn), values.Get(far), values.Get(unset)}
	if !slices.Equal(got, []string{"listed", "stand-in", "far", ""}) {
		t.Errorf("got %q", got)
	}
}
