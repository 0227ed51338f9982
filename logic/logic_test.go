package logic

import (
	"testing"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

func describe(kind *kinds.Kind, adjectives int) *model.Description {
	description := &model.Description{Variable: &model.Bound{Typed: model.Typed{Of: kind}}}
	adjective := &model.Adjective{Declaration: model.Declaration{Words: lexer.One(1)}}
	for range adjectives {
		description.Holds = Conjoin(description.Holds, &model.HasAdjective{Adjective: adjective, Term: description.Variable})
	}
	return description
}

func TestDescriptionsInOrderOfSpecificity(t *testing.T) {
	story := model.NewStory(model.Settings{}, nil, nil)
	thing := story.Kinds.Declare("thing", "things", lexer.Span{}, story.Kinds.Object)
	door := story.Kinds.Declare("door", "doors", lexer.Span{}, thing)
	related := describe(thing, 0)
	related.Holds = &model.Relates{Left: related.Variable}
	named, namedAndOpen := describe(door, 0), describe(door, 1)
	named.Value = model.NamedValue(&model.Instance{Kind: door}, door, lexer.Span{})
	namedAndOpen.Value = named.Value
	rising := []*model.Description{
		nil, describe(thing, 0), describe(door, 0), describe(thing, 1), describe(door, 1), describe(thing, 2), related, named, namedAndOpen,
	}
	for low := range rising {
		for high := low + 1; high < len(rising); high++ {
			if CompareDescriptions(story, rising[high], rising[low]) <= 0 || CompareDescriptions(story, rising[low], rising[high]) >= 0 {
				t.Errorf("description %d should be more specific than %d", high, low)
			}
		}
	}
}

func TestSubstituteLeavesTheOriginal(t *testing.T) {
	description := describe(nil, 2)
	term := &model.Literal{Value: 7}
	count := func(proposition model.Proposition, wanted model.Expression) int {
		found := 0
		walker := Walker{OnExpression: func(part model.Expression) {
			if part == wanted {
				found++
			}
		}}
		walker.Proposition(proposition)
		return found
	}
	changed := Substitute(Negate(description.Holds), description.Variable, term)
	if count(changed, term) != 2 || count(changed, description.Variable) != 0 || count(description.Holds, description.Variable) != 2 {
		t.Error("the copy should have the term twice, and the original the variable twice")
	}
	if size := ConditionSize(changed); size != 4 {
		t.Errorf("a negation of two adjectives has size %d, want 4", size)
	}
}
