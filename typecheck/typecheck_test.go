package typecheck_test

import (
	"fmt"
	"strings"
	"testing"

	"nib"
	"nib/lexer"
	"nib/model"
	"nib/source"
	"nib/typecheck"
)

const story = `The Barn is a room. A bin is a container in the Barn. A brass bell is in the bin. Ann is a woman in the Barn.
A length is a kind of value. 25m specifies a length. An area is a kind of value. 40 sq m specifies an area.
A length times a length specifies an area. A thing has a length.
To decide which number is the worth of (T - a container): decide on 1.
To decide which number is the worth of (T - a thing): decide on 2.
To decide which K is the first of (L - list of values of kind K): decide on entry 1 of L.`

type reader struct {
	*typecheck.Checker
}

func newReader(t *testing.T) reader {
	result := nib.Compile(&nib.Project{Source: source.NewFile("story.ni", []byte(story))}, nib.Options{})
	if result.Failed() {
		t.Fatal(result.Problems[0].Message)
	}
	return reader{result.Checker}
}

func (r reader) span(words string) lexer.Span { return r.Story.Text.LexString(words, lexer.Span{}) }

func (r reader) faultCode() string {
	if fault := r.LastFault(); fault != nil {
		return fault.Code
	}
	return "not understood"
}

// shape prints a proposition with nothing but its structure.
func shape(proposition model.Proposition) string {
	list := func(name string, parts ...model.Proposition) string {
		var shapes []string
		for _, part := range parts {
			shapes = append(shapes, shape(part))
		}
		return name + "(" + strings.Join(shapes, " ") + ")"
	}
	switch whole := proposition.(type) {
	case nil:
		return "-"
	case *model.And:
		return list("and", whole.Parts...)
	case *model.Or:
		return list("or", whole.Parts...)
	case *model.Not:
		return list("not", whole.Of)
	case *model.Historical:
		return list("past", whole.Of)
	case *model.Quantified:
		name := map[model.Quantifier]string{model.Exists: "some", model.All: "all", model.None: "no"}[whole.Quantifier]
		return list(name+" "+whole.Variable.Of.String(), whole.Domain, whole.Body)
	case *model.IsKind:
		return whole.Of.Of.String()
	case *model.HasAdjective:
		return whole.Adjective.Name
	case *model.Relates:
		return whole.Relation.Name
	}
	return fmt.Sprintf("%T", proposition)
}

func TestKindsOfValues(t *testing.T) {
	r := newReader(t)
	for words, want := range map[string]string{
		"the bell":                      "thing",
		"2m times the length of bell":   "area",
		"{1, 2.5}":                      "list of real numbers",
		"the first of {{bin}, {Ann}}":   "list of things",
		"a random woman in the Barn":    "woman",
		"2m plus 3":                     "PM_BadArithmetic",
		"the worth of 7":                "PM_AllInvsFailed",
		"the length of a container":     "PM_PropertyOfKind2",
		"the worth of the missing link": "not understood",
	} {
		got := ""
		if value := r.TryValue(nil, r.span(words), nil); value != nil {
			got = value.Kind().String()
		} else {
			got = r.faultCode()
		}
		if got != want {
			t.Errorf("%q gave %s, want %s", words, got, want)
		}
	}
}

func TestShapesOfConditions(t *testing.T) {
	r := newReader(t)
	for words, want := range map[string]string{
		"the noun is an open container":          "and(container open)",
		"a woman is not in a container":          "some woman(- not(some container(- containment)))",
		"all open containers contain nothing":    "all container(open no thing(- containment))",
		"the bin has not been open":              "not(past(open))",
		"1 is 1 and 2 is 2 or 3 is 3":            "and(equality or(equality equality))",
		"Ann is a woman who is in a dark room":   "and(woman some room(dark containment))",
		"there is a thing in the bin, or 1 is 2": "or(some thing(- containment) equality)",
	} {
		if got := shape(r.TryCondition(nil, r.span(words))); got != want {
			t.Errorf("%q gave %s, want %s", words, got, want)
		}
	}
}

func TestDispatchStopsAtTheFirstPhraseThatAlwaysFits(t *testing.T) {
	r := newReader(t)
	for words, want := range map[string]int{"worth of the bin": 1, "worth of Ann": 1, "worth of the noun": 2} {
		call, ok := r.TryValue(nil, r.span(words), nil).(*model.Call)
		if !ok || len(call.Choices) != want {
			t.Errorf("%q should be a call with %d choices", words, want)
		}
	}
}

func TestCallingsAreInScopeAfterwards(t *testing.T) {
	r := newReader(t)
	scope := &model.Scope{}
	if r.TryCondition(scope, r.span("a woman (called the keeper) is in the Barn and the keeper is female")) == nil {
		t.Fatal(r.faultCode())
	}
	if local := r.LocalNamed(scope, r.span("keeper")); local == nil || local.Kind.String() != "woman" {
		t.Errorf("the keeper is %v, want a woman", local)
	}
}
