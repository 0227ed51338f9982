package nib_test

import (
	"testing"

	"nib"
	"nib/model"
)

func TestTheLibraryFillsEachRoleOnce(t *testing.T) {
	for _, dialect := range []nib.Dialect{nib.Modern, nib.Legacy} {
		story := compile(t, oneRoom, nib.Options{Dialect: dialect, CheckOnly: true}).Story
		var counts [model.RoleCount]int
		countRoles(&counts, story.Actions)
		countRoles(&counts, story.Rulebooks)
		countRoles(&counts, story.Variables)
		countRoles(&counts, story.Properties)
		for role := model.NoRole + 1; role < model.RoleCount; role++ {
			if counts[role] != 1 {
				t.Errorf("%d entities have role %d in the %s dialect", counts[role], role, dialect)
			}
		}
	}
}

func countRoles[E model.Entity](counts *[model.RoleCount]int, entities []E) {
	for _, entity := range entities {
		counts[entity.Declared().Role]++
	}
}
