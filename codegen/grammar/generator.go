package grammar

import (
	"nib/codegen/emit"
	"nib/features"
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// Generator makes the parser's tables and routines for one story.
type Generator struct {
	*emit.Unit
	grammar *model.Grammar
	public  map[*kinds.Kind]bool

	// These hold what has been promised already, so that it is made once.
	tokens       map[*model.GrammarToken][2]*inter.Node
	conditions   map[model.Proposition]*inter.Node
	namedTokens  map[*model.NamedToken]*inter.Node
	topics       map[*model.TopicGrammar]*inter.Node
	wordTables   map[string]*inter.Node
	valueLines   map[*kinds.Kind]*inter.Node
	valueParsers map[*kinds.Kind]*inter.Node
	stateNames   map[*model.Property]*inter.Node
	plurals      map[*kinds.Kind][]string
	kindNames    map[*kinds.Kind]*naming
}

// New returns the generator for a unit.
func New(unit *emit.Unit) *Generator {
	return &Generator{
		Unit:         unit,
		grammar:      &unit.Story.Grammar,
		tokens:       map[*model.GrammarToken][2]*inter.Node{},
		conditions:   map[model.Proposition]*inter.Node{},
		namedTokens:  map[*model.NamedToken]*inter.Node{},
		topics:       map[*model.TopicGrammar]*inter.Node{},
		wordTables:   map[string]*inter.Node{},
		valueLines:   map[*kinds.Kind]*inter.Node{},
		valueParsers: map[*kinds.Kind]*inter.Node{},
		stateNames:   map[*model.Property]*inter.Node{},
		plurals:      map[*kinds.Kind][]string{},
		kindNames:    map[*kinds.Kind]*naming{},
	}
}

// Declare promises the tables that the run-time names, and gives the objects,
// which must have been defined, their names.
func (g *Generator) Declare() {
	g.declareCommands()
	g.declareBuiltinValues()
	g.declareSwitches()
	g.Defer("MeaningOutcomes", g.meaningOutcomes)
	g.public = g.publicKinds()
	g.nameObjects()
}

// declareSwitches defines the constants that the parser's conditional code tests.
func (g *Generator) declareSwitches() {
	if g.Story.Allows(features.FreshAnswers) {
		g.Define(inter.Constant("FRESH_ANSWERS", g.Number(1)))
	}
	if g.OwnCodeMentions("line_token", "line_ttype", "line_tdata") {
		g.Define(inter.Constant("LINE_ARRAYS", g.Number(1)))
	}
}

// meaningOutcomes lists the verdicts of "does the player mean", likeliest first.
func (g *Generator) meaningOutcomes() *inter.Definition {
	const verdicts = 5
	var entries []*inter.Node
	for _, rulebook := range g.Story.Rulebooks {
		if rulebook.Role != model.DoesThePlayerMean {
			continue
		}
		for _, named := range rulebook.Outcomes[:min(verdicts, len(rulebook.Outcomes))] {
			entries = append(entries, g.Entity(named.Outcome))
		}
	}
	return inter.Array("MeaningOutcomes", inter.TableArray, entries...)
}

// Topic gives the routine that matches a topic against some words.
func (g *Generator) Topic(topic *model.Topic) *inter.Node {
	if g.topics[topic.Grammar] == nil {
		g.topics[topic.Grammar] = g.Lazy("Topic", g.Story.Text.String(topic.At), func(name string) *inter.Definition {
			lines := g.Define(g.lineArray(g.Derived(name, "lines"), topic.Grammar.Lines))
			body := g.Code("return MatchTopic($1, first, count);", lines)
			return inter.Routine(name, []string{"first", "count"}, body).Described("", g.Owns(topic.At))
		})
	}
	return g.topics[topic.Grammar]
}
