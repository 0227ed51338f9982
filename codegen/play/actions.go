package play

import (
	"strings"

	"nib/inter"
	"nib/model"
)

// The bits of an action's requirements, as the run-time's *_ABIT constants have them.
const (
	touchNoun = 1 << iota
	touchSecond
	needLight
	needNoun
	needSecond
	outOfWorld
	carryNoun
	carrySecond
)

const actionRecordWords = 10

func (g *Generator) declareActions() {
	g.NumberActions()
	g.count("NUM_ACTIONS", len(g.Story.Actions))
	g.array("ActionData", inter.WordArray, func() []*inter.Node {
		entries := make([]*inter.Node, 0, actionRecordWords*(len(g.Story.Actions)+1))
		for range actionRecordWords {
			entries = append(entries, g.Number(0))
		}
		for _, action := range g.Story.Actions {
			entries = g.appendActionRecord(entries, action)
		}
		return entries
	})
}

func (g *Generator) appendActionRecord(record []*inter.Node, action *model.Action) []*inter.Node {
	record = append(record, g.Entity(action), g.Number(requirements(action)))
	for index := range 2 {
		kind := g.Story.Kinds.Object
		if index < len(action.Nouns) {
			kind = action.Nouns[index].Kind
		}
		record = append(record, g.Data.Kind(kind))
	}
	variables := g.Rulebooks.Variables(action.Variables)
	record = append(record, variables, g.Entity(action.Check), g.Entity(action.CarryOut), g.Entity(action.Report))
	before, after, divided := strings.Cut(action.Name+" ", " it ")
	if !divided {
		return append(record, g.Text(action.Name), g.Number(0))
	}
	return append(record, g.Text(before), g.Text(strings.TrimSuffix(" "+after, " ")))
}

func requirements(action *model.Action) int {
	bits := 0
	if action.RequiresLight {
		bits |= needLight
	}
	if action.OutOfWorld {
		bits |= outOfWorld
	}
	for index, noun := range action.Nouns {
		bits |= needNoun << index
		if !noun.Kind.IsObject() {
			continue
		}
		if noun.Access != model.Visible {
			bits |= touchNoun << index
		}
		if noun.Access == model.Carried {
			bits |= carryNoun << index
		}
	}
	return bits
}
