package i6_test

import (
	"strings"
	"testing"

	"nib/inter"
	"nib/inter/i6"
	"nib/target/inform6"
)

func printed(program *i6.Program, body *inter.Node) string {
	code := inform6.PrintDefinition(program.Program, inter.Routine("R", []string{"x"}, body))
	return strings.Join(strings.Fields(string(code)), " ")
}

func TestTemplatesShareConstructs(t *testing.T) {
	program := i6.NewProgram(inter.Glulx, false)
	stream := program.NewStream()
	for _, text := range []string{"switch ({n}*2) {-open-brace} 0:", "print ({-printing-routine:K}) {n};", "1: {-close-brace}"} {
		for _, part := range program.ParseTemplate(&inter.Source{Text: text}).Parts {
			stream.Tokens(part.Tokens)
			if part.Hole == nil {
				continue
			}
			switch part.Hole.Directive {
			case "":
				stream.Tree(program.Expr("x + $1", program.Number(1)))
			case "open-brace":
				stream.Code("{")
			case "close-brace":
				stream.Code("}")
			case "printing-routine":
				stream.Tree(program.Name("Say" + part.Hole.Operand))
			}
		}
	}
	got := printed(program, stream.Statements())
	if want := "[ R x; switch ((x + 1)*2) { 0: SayK(x + 1); 1: } ];"; got != want || program.Errors != nil {
		t.Errorf("got %s, %v; want %s", got, program.Errors, want)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"[ Main;\n  Absent();\n];":             "a.i6:2: nothing is called Absent",
		"[ Main; ];\n[ Unused;\n  x = ;\n];":   "a.i6:3: expected a value",
		"[ Main; ];\nGlobal a;\nGlobal A;":     "a.i6:3: the name A is defined twice",
		"[ Main; ];\n#Ifdef Main;\nGlobal a;":  "a.i6:2: this directive has no #Endif",
		"[ Main; ];\n\nGlobbal a;":             "a.i6:3: expected a directive",
		"[ Main;\n print \"never closed;\n ];": "a.i6:2: a text in double quotes is never closed",
	} {
		program := i6.NewProgram(inter.Glulx, false)
		program.Load(i6.Skim(&inter.Source{Name: "a.i6", Text: text}))
		program.Link()
		if len(program.Errors) != 1 || !strings.HasPrefix(program.Errors[0].Error(), want) {
			t.Errorf("%q gave %v; want %s", text, program.Errors, want)
		}
	}
}

func TestAStoryReplacesTheLibrary(t *testing.T) {
	program := i6.NewProgram(inter.Glulx, false)
	library := i6.Skim(&inter.Source{Library: true, Text: "[ Main; Score(); ]; [ Score; Tally(); ]; [ Tally; ];"})
	story := i6.Skim(&inter.Source{Text: "[ SCORE; ];"})
	story.Replacing = []string{"score"}
	program.Load(library, story)
	program.Link()
	if !program.Lookup("Score").Story || program.Reached("Tally") || program.Errors != nil {
		t.Errorf("the library's routine survived: %v", program.Errors)
	}
}
