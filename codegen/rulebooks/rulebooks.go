package rulebooks

import (
	"slices"

	"nib/codegen/emit"
	"nib/inter"
	"nib/model"
)

// shortestKeyedRun is the number of rules from which a search costs less than
// calling each of them.
const shortestKeyedRun = 2

func (g *Generator) declareRulebooks() {
	books := g.Story.Rulebooks
	g.Define(inter.Constant("NUMBER_RULEBOOKS_CREATED", g.Number(len(books))))
	for _, book := range books {
		if book.Identifier != "" {
			g.Entity(book)
		}
	}
	g.deferArray("Rulebooks", inter.WordArray, func() []*inter.Node {
		lists := make([]*inter.Node, len(books))
		for index, book := range books {
			lists[index] = g.ruleList(book)
		}
		return lists
	})
	g.deferArray("RulebookNames", inter.WordArray, func() []*inter.Node {
		names := make([]*inter.Node, len(books))
		for index, book := range books {
			names[index] = g.Text(g.Strings.Join(book.Name, " rulebook"))
		}
		return names
	})
}

func (g *Generator) ruleList(book *model.Rulebook) *inter.Node {
	if len(book.Rules) == 0 {
		return g.Number(0)
	}
	return g.Lazy("Rules", book.Name, func(name string) *inter.Definition {
		entries := append(make([]*inter.Node, 0, 32), g.Variables(book.Variables))
		for _, run := range appendRuns(make([]run, 0, 16), book) {
			entries = g.appendRun(entries, run)
		}
		list := g.NewArray(name, inter.WordArray, append(entries, g.Number(0))...)
		return list.Described(g.Strings.Join(book.Name, " rules"), emit.IsOwn(book.Sentence))
	})
}

// A run is consecutive rules: one that is always called, or several that are
// looked up by action.
type run struct {
	rules []*model.Rule
	keyed bool
}

// appendRuns cuts a rulebook into runs. The last rule is called if it can be, because
// paragraphs are divided after every rule but that one.
func appendRuns(runs []run, book *model.Rulebook) []run {
	rules := book.Rules
	for start := 0; start < len(rules); {
		end := start
		for end < len(rules) && book.Action == nil && book.Activity == nil && isKeyed(rules[end]) &&
			(end < len(rules)-1 || needsKey(rules[end])) {
			end++
		}
		keyed := end-start >= shortestKeyedRun || end > start && needsKey(rules[start])
		if !keyed {
			end = start + 1
		}
		runs = append(runs, run{rules: rules[start:end], keyed: keyed})
		start = end
	}
	return runs
}

// isKeyed reports whether a rule applies only to actions that it names.
func isKeyed(rule *model.Rule) bool {
	pattern := rule.Action
	return pattern != nil && !pattern.Except && len(pattern.Named) == 0 && len(pattern.Actions) > 0
}

// needsKey reports whether a keyed rule would do something if it were called for another action.
func needsKey(rule *model.Rule) bool {
	return rule.Action.ActionKnown || slices.ContainsFunc(rule.Constraints, func(constraint model.Constraint) bool {
		return constraint.Substitute != nil
	})
}

func (g *Generator) appendRun(entries []*inter.Node, rules run) []*inter.Node {
	if !rules.keyed {
		return append(entries, g.routine(rules.rules[0]))
	}
	var pairs []*inter.Node
	for _, rule := range rules.rules {
		for index, action := range rule.Action.Actions {
			if !slices.Contains(rule.Action.Actions[:index], action) {
				pairs = append(pairs, g.Unit.Entity(action), g.Rule(rule))
			}
		}
	}
	entries = append(entries, g.Name("KEYED_RULES"), g.Number(len(pairs)/2))
	return append(entries, pairs...)
}

// routine is what to call for a rule, which may stand for a whole rulebook.
func (g *Generator) routine(rule *model.Rule) *inter.Node {
	if rule.Follows == nil {
		return g.Rule(rule)
	}
	return g.Lazy("Follow", rule.Follows.Name, func(name string) *inter.Definition {
		return inter.Routine(name, nil, g.Code("return FollowRulebook($1, parameter_value) ~= 0;", g.Entity(rule.Follows)))
	})
}
