package spatial

import (
	"testing"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

func TestDeduceKind(t *testing.T) {
	story := model.NewStory(model.Settings{}, lexer.NewText(&problems.Log{}), &sentences.Outline{})
	object, known := story.Kinds.Object, &story.Known
	known.Room = story.Kinds.Declare("room", "rooms", lexer.Span{}, object)
	known.Region = story.Kinds.Declare("region", "regions", lexer.Span{}, object)
	known.Thing = story.Kinds.Declare("thing", "things", lexer.Span{}, object)
	known.Container = story.Kinds.Declare("container", "containers", lexer.Span{}, known.Thing)
	known.Person = story.Kinds.Declare("person", "persons", lexer.Span{}, known.Thing)
	create := func(kind *kinds.Kind) *model.Instance {
		return model.Add(&story.Instances, &model.Instance{Kind: kind})
	}
	space, sentence := New(story), &sentences.Sentence{}
	hall, yard, box, pea := create(object), create(object), create(known.Thing), create(object)
	space.Connect(hall, create(object), nil, false, sentence)
	space.Hold(model.Containment, hall, box, sentence)
	space.Hold(model.Containment, box, pea, sentence)
	space.Hold(model.Containment, create(known.Region), yard, sentence)
	for _, test := range []struct {
		name     string
		instance *model.Instance
		want     *kinds.Kind
	}{
		{"a holder that is on the map", hall, known.Room},
		{"an object in a region", yard, known.Room},
		{"a thing with contents", box, known.Container},
		{"mere contents", pea, nil},
	} {
		if got, _ := space.DeduceKind(test.instance, nil); got != test.want {
			t.Errorf("%s is of kind %v, want %v", test.name, got, test.want)
		}
	}
	if story.Text.Log.HasErrors() {
		t.Fatalf("unexpected problems: %v", story.Text.Log.Problems())
	}

	ann := create(known.Person)
	space.Hold(model.Containment, ann, create(object), sentence)
	space.DeduceKind(ann, nil)
	if found := story.Text.Log.Problems(); len(found) != 1 || found[0].Code != "PM_PersonContaining" {
		t.Errorf("a person with contents gave %v, want PM_PersonContaining", found)
	}
}
