package rulebooks

import (
	"strings"

	"nib/inter"
	"nib/model"
)

const issuingActivity = "PRINTING_RESPONSE_ACT"

func (g *Generator) declareResponses() {
	g.Define(inter.Constant("PLAIN_RESPONSES", g.Bool(g.issuingIsPlain())))
	g.deferArray("AllResponses", inter.TableArray, func() []*inter.Node {
		var all []*inter.Node
		for _, response := range g.Story.Responses {
			all = append(all, g.Entity(response))
		}
		return all
	})
	for _, rule := range g.Story.Rules {
		if routine := foreignRoutine(rule); routine != "" && len(rule.Responses) > 0 {
			g.Defer(routine+"M", func() *inter.Definition { return g.issuer(routine+"M", rule) })
		}
	}
}

// issuingIsPlain reports whether the activity of issuing a response would do no more than print it.
func (g *Generator) issuingIsPlain() bool {
	for _, activity := range g.Story.Activities {
		if activity.Identifier != issuingActivity {
			continue
		}
		rules := activity.For.Rules
		if len(activity.Before.Rules)+len(activity.After.Rules) > 0 || len(rules) != 1 {
			return false
		}
		return rules[0].Sentence != nil && rules[0].Sentence.InLibrary() && len(rules[0].Constraints) == 0
	}
	return true
}

func (g *Generator) promiseResponse(response *model.Response) string {
	name := g.NewName("Response", string(response.Letter)+" "+strings.TrimSuffix(response.Rule.Name, " rule"))
	g.deferArray(name, inter.WordArray, func() []*inter.Node {
		return []*inter.Node{
			g.Name("PACKED_TEXT_STORAGE"), g.ResponseText(response),
			g.Rule(response.Rule), g.Character(rune(response.Letter)),
		}
	})
	return name
}

// issuer is the routine through which a rule written in Inform 6 issues its responses.
func (g *Generator) issuer(name string, rule *model.Rule) *inter.Definition {
	lettered := g.Derived(name, "texts")
	g.deferArray(lettered, inter.WordArray, func() []*inter.Node {
		var responses []*inter.Node
		for _, response := range rule.Responses {
			if response == nil {
				responses = append(responses, g.Name("EMPTY_TEXT_VALUE"))
			} else {
				responses = append(responses, g.Entity(response))
			}
		}
		return responses
	})
	body := g.Code("return ResponseByLetter($1, letter, one, other);", g.Name(lettered))
	return inter.Routine(name, []string{"letter", "one", "other"}, body)
}
