package inform6

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"nib/inter"
	"nib/inter/i6"
)

// eager drafts whatever it is offered at once, so that nothing depends on timing.
type eager struct{ *Drafts }

func (e eager) Offer(definitions []*inter.Definition) bool {
	for _, definition := range definitions {
		e.add(e.draft(definition))
	}
	return true
}

func (e eager) Linked() {
	e.Drafts.Linked()
	e.work()
}

func TestDraftsChangeNothing(t *testing.T) {
	code := `
		Constant Alias = Plain; Constant Three = 3; Constant Words = "words"; Global table; Global Move;
		Fake_Action Ponder;
		[ Plain n; if (n > Three) print (string) Words; return Plain(n - 1); ];
		[ Aliased; return Alias(1); ];
		[ OtherCase; return PLAIN(1); ];
		[ Keyworded; table = Move; return ##Ponder; ];
		[ Folded n; switch (n) { Three + 1: return DEBUG; } ];
		[ Assembled n; @add n Three n; ];
		Array Listed --> Plain Words 1;
		Array Reserved --> table Three;
		Array Sum --> (Three * 2) 1;
		Array Blank --> Three;
		[ Main; Plain(Listed, Reserved, Sum, Blank); Aliased(); OtherCase(); Keyworded(); Folded(); Assembled(); Step0(); ];`
	for step := range 300 {
		code += fmt.Sprintf("[ Step%d; Step%d(); ];", step, (step+1)%300)
	}
	program := i6.NewProgram(inter.Glulx, true)
	program.Load(i6.Skim(&inter.Source{Text: code, Library: true}))
	drafts := NewDrafts(program.Program, nil)
	program.Onlooker = eager{drafts}
	if program.Link(); len(program.Errors) > 0 {
		t.Fatal(program.Errors)
	}
	same := func() {
		t.Helper()
		if !bytes.Equal(Print(program.Program, Options{Drafts: drafts}), Print(program.Program, Options{})) {
			t.Error("the drafts changed the output")
		}
	}
	same()
	for name := range strings.FieldsSeq("Plain Listed Step7") {
		if drafts.of(program.Lookup(name)) == nil {
			t.Errorf("%s has no draft", name)
		}
	}
	call := program.Lookup("Step7").Body.Operands[0]
	program.Amend(call, 0, program.Name("Step9"))
	same()
}
