package rulebooks

import (
	"nib/inter"
	"nib/model"
)

// The flags of an activity, as the run-time numbers them.
const (
	futureAction = 1 << iota
	mutesTracing
)

func (g *Generator) declareActivities() {
	activities := g.Story.Activities
	for _, activity := range activities {
		if activity.Identifier != "" {
			g.Entity(activity)
		}
	}
	g.deferArray("ActivityTable", inter.WordArray, func() []*inter.Node {
		var rows []*inter.Node
		for _, activity := range activities {
			rows = append(rows, g.Entity(activity.Before), g.Entity(activity.For), g.Entity(activity.After),
				g.Variables(activity.Variables), g.Number(flagsOf(activity)))
		}
		return rows
	})
	// Extensions look an activity's rulebooks up by these names.
	g.declareStage("Activity_before_rulebooks", func(activity *model.Activity) *model.Rulebook { return activity.Before })
	g.declareStage("Activity_for_rulebooks", func(activity *model.Activity) *model.Rulebook { return activity.For })
	g.declareStage("Activity_after_rulebooks", func(activity *model.Activity) *model.Rulebook { return activity.After })
}

func (g *Generator) declareStage(name string, stage func(*model.Activity) *model.Rulebook) {
	g.deferArray(name, inter.WordArray, func() []*inter.Node {
		var books []*inter.Node
		for _, activity := range g.Story.Activities {
			books = append(books, g.Entity(stage(activity)))
		}
		return books
	})
}

func flagsOf(activity *model.Activity) int {
	flags := 0
	if activity.FutureAction {
		flags |= futureAction
	}
	switch activity.Identifier {
	case "PRINTING_THE_NAME_ACT", "PRINTING_THE_PLURAL_NAME_ACT", "PRINTING_ROOM_DESC_DETAILS_ACT",
		"PRINTING_INVENTORY_DETAILS_ACT", "LISTING_CONTENTS_ACT", "GROUPING_TOGETHER_ACT", issuingActivity:
		flags |= mutesTracing
	}
	return flags
}
