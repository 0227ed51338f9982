package play

import (
	"nib/codegen/emit"
	"nib/inter"
	"nib/model"
)

// spareEvents is how many events can be pending besides those that "At ..." rules declare.
const spareEvents = 30

func (g *Generator) declareTime() {
	scenes := g.instancesOf(g.Story.Kinds.Scene)
	g.count("NUM_SCENES", len(scenes))
	g.array("SceneData", inter.WordArray, func() []*inter.Node {
		var entries []*inter.Node
		for _, scene := range scenes {
			entries = append(entries, g.Text(scene.Name), g.Name("SceneRecurs"), g.sceneEnds(scene))
		}
		return entries
	})
	g.Defer("SceneRecurs", g.sceneRecurs)
	g.array("SceneAnchors", inter.TableArray, g.sceneAnchors)
	g.array("TimedEventsTable", inter.TableArray, func() []*inter.Node { return g.events(g.Rule) })
	g.array("TimedEventTimesTable", inter.TableArray, func() []*inter.Node {
		return g.events(func(rule *model.Rule) *inter.Node { return g.Constant(rule.Time, nil) })
	})
}

func (g *Generator) sceneRecurs() *inter.Definition {
	routine := g.NewRoutine("SceneRecurs")
	scene := routine.Parameter("scene")
	for _, property := range g.Story.Properties {
		if property.Role == model.Recurring {
			routine.Add(g.Return(routine.ReadProperty(g.Story.Kinds.Scene, scene, property)))
		}
	}
	return routine.Finish()
}

func (g *Generator) sceneEnds(scene *model.Instance) *inter.Node {
	var entries []*inter.Node
	for index, end := range scene.Scene.Ends {
		name, rulebook, condition := g.Number(0), g.Number(0), g.Number(0)
		switch {
		case index == 0:
			name = g.Bool(end.WithPlay)
		case end.Name != "":
			name = g.Text(end.Name)
		}
		if end.Rulebook != nil {
			rulebook = g.Entity(end.Rulebook)
		}
		if end.When != nil {
			routine := g.NewRoutine(g.NewName("When", scene.Name+" "+endWording(index, end))).Describe("",
				emit.IsOwn(scene.Sentence))
			routine.Code("if ($1) rtrue; rfalse;", routine.Test(end.When))
			condition = g.Define(routine.Finish())
		}
		entries = append(entries, name, rulebook, condition)
	}
	return g.Define(inter.Array(g.NewName("Ends", scene.Name), inter.TableArray, entries...).Described("",
		emit.IsOwn(scene.Sentence)))
}

func endWording(index int, end *model.SceneEnd) string {
	if index == 0 {
		return "begins"
	}
	return "ends " + end.Name
}

func (g *Generator) sceneAnchors() []*inter.Node {
	var entries []*inter.Node
	for _, scene := range g.instancesOf(g.Story.Kinds.Scene) {
		for index, end := range scene.Scene.Ends {
			for _, anchor := range end.Anchors {
				entries = append(entries, g.Entity(anchor.Scene), g.Number(anchor.End), g.Entity(scene), g.Number(index))
			}
		}
	}
	return entries
}

// events gives an entry for each rule with a fixed time, and then the free slots.
func (g *Generator) events(entry func(*model.Rule) *inter.Node) []*inter.Node {
	var entries []*inter.Node
	spare := spareEvents
	for _, rule := range g.Story.Rules {
		switch {
		case rule.Time != nil:
			entries = append(entries, entry(rule))
		case rule.Timed:
			spare++
		}
	}
	for range spare {
		entries = append(entries, g.Number(0))
	}
	return entries
}
