package rulebooks

import (
	"cmp"
	"strings"

	"nib/flat"
	"nib/inter"
	"nib/model"
	"nib/sentences"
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
	g.Postpone(g.Promise("ResponseSets", func(string) *inter.Definition {
		return g.array("ResponseSets", inter.TableArray, g.responseSets())
	}))
	for _, rule := range g.Story.Rules {
		if routine := foreignRoutine(rule); routine != "" && len(rule.Responses) > 0 {
			g.Defer(routine+"M", func() *inter.Definition { return g.issuer(routine+"M", rule) })
		}
	}
}

// responseSets gives the RESPONSES command a name and a table array for the story and for each extension that has
// responses. Each response comes with what it prints at first and, if that differs, how it was written.
// Its later wordings follow in the same form, with 0 for the response.
func (g *Generator) responseSets() []*inter.Node {
	var owners []*sentences.Extension
	members := map[*sentences.Extension][]*inter.Node{}
	for _, response := range g.Story.Responses {
		if response.Rule.Sentence == nil {
			continue
		}
		owner := response.Rule.Sentence.Extension
		if members[owner] == nil {
			owners = append(owners, owner)
		}
		first, written := g.ResponseText(response), g.Number(0)
		if first.Op == inter.OpName && !first.IsName("EMPTY_TEXT_PACKED") || strings.Contains(first.Text, `"`) {
			written = g.Text(g.Story.Text.Quoted(cmp.Or(response.Replacement, response.Original).Start))
		}
		members[owner] = append(members[owner], g.Entity(response), first, written)
		for _, text := range response.Rewordings {
			members[owner] = append(members[owner], g.Number(0), g.Rewording(response, text), g.Text(g.Story.Text.Quoted(text.At.Start)))
		}
	}
	var sets []*inter.Node
	for _, owner := range owners {
		name := "source text"
		if owner != nil {
			name = owner.Title
		}
		set := g.array(g.NewName("Responses", name), inter.TableArray, members[owner])
		sets = append(sets, g.Text(name), g.Define(set))
	}
	return sets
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

func (g *Generator) promiseResponse(response *model.Response) *inter.Node {
	wording := g.Strings.Join(string(response.Letter), " ", strings.TrimSuffix(response.Rule.Name, " rule"))
	return g.OnceChecked(response.Rule.HasAuthorsWords(), g.Lazy("Response", wording, func(name string) *inter.Definition {
		return g.NewArray(name, inter.WordArray, g.PackedText, g.ResponseText(response), g.Rule(response.Rule), g.Character(rune(response.Letter)))
	}))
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
	return g.Recall(nil, flat.Hash(0).Text(name).Text(lettered), func() *inter.Definition {
		body := g.Code("return ResponseByLetter($1, letter, one, other);", g.Name(lettered))
		return inter.Routine(name, []string{"letter", "one", "other"}, body)
	})
}
