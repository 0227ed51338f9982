package rulebooks

import (
	"sync"

	"nib/inter"
	"nib/model"
)

// ruleNames is the pairs of a routine and a name. The first few are foreign:
// written in Inform 6, so that the run-time has to announce them when tracing.
type ruleNames struct {
	pairs   []*inter.Node
	foreign int
}

func (g *Generator) declareRuleNames() {
	for _, rule := range g.Story.Rules {
		if rule.Identifier != "" && !rule.Preamble.Empty() {
			g.Defer(rule.Identifier, func() *inter.Definition { return inter.Constant(rule.Identifier, g.Rule(rule)) })
		}
	}
	// These come last, so that naming a rule never keeps it in the story.
	names := sync.OnceValue(g.nameReachedRules)
	g.DeferLate("RuleNames", func() *inter.Definition { return g.array("RuleNames", inter.TableArray, names().pairs) })
	g.DeferLate("FOREIGN_RULE_COUNT", func() *inter.Definition {
		return inter.Constant("FOREIGN_RULE_COUNT", g.Number(names().foreign))
	})
}

func (g *Generator) nameReachedRules() ruleNames {
	if g.Story.Uses("memory economy") {
		return ruleNames{}
	}
	var foreign, native []*inter.Node
	for _, rule := range g.Story.Rules {
		if rule.Follows != nil {
			continue
		}
		routine := g.Rule(rule)
		if !g.Reached(routine.Text) {
			continue
		}
		name := rule.Name
		if name == "" {
			name = g.Story.Text.String(g.Story.Text.StripThe(rule.Preamble))
		}
		if foreignRoutine(rule) != "" {
			foreign = append(foreign, routine, g.Text(name))
		} else {
			native = append(native, routine, g.Text(name))
		}
	}
	return ruleNames{pairs: append(foreign, native...), foreign: len(foreign) / 2}
}

// foreignRoutine is the Inform 6 routine of a rule that has no body in source text.
func foreignRoutine(rule *model.Rule) string {
	if rule.Routine == "" && rule.Preamble.Empty() {
		return rule.Identifier
	}
	return rule.Routine
}
