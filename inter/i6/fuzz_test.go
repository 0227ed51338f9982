package i6_test

import (
	"os"
	"testing"

	"nib/inter"
	"nib/inter/i6"
	"nib/target/assembly"
	"nib/target/glulx"
	"nib/target/inform6"
	"nib/target/textual"
	"nib/target/zcode"
)

// FuzzReader checks that no Inform 6 makes the reader, the linker or a back end panic.
func FuzzReader(f *testing.F) {
	language, err := os.ReadFile("../../target/testdata/language.i6")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(language), false)
	for _, seed := range []string{
		`[ Main x; for (x = 1::x++) switch (x) { 1 to 3, 5: print (char) 'a', "@{e9}"; default: <<Go x, 2>>; } ]; [ GoSub; ];`,
		`Class K with p [; Go: rtrue; ], has ~a; Attribute a; K -> o "o" with name 'o//p'; [ Main; objectloop (o in K) give o a; ];`,
		`Verb 'go' 'run' * noun 'to'/'at' scope=Main -> Go reverse; Extend only 'run' first * -> Go; [ GoSub; ]; [ Main; ];`,
		`#Ifndef A; Constant A = B + 1; #Ifnot; Default B $+1.5e3; #Endif; Array T table A; [ Main; @add A (T-->1) sp; box "a"; ];`,
	} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(_ *testing.T, text string, zMachine bool) {
		machine := inter.Glulx
		if zMachine {
			machine = inter.ZMachine
		}
		program := i6.NewProgram(machine, true)
		source := &inter.Source{Text: text}
		program.Load(i6.Skim(source))
		program.Link()
		if len(program.Errors) == 0 {
			for _, definition := range program.Definitions {
				inform6.PrintDefinition(program.Program, definition)
			}
			textual.Print(program.Program)
			if zMachine {
				zcode.Build(program.Program, nil)
			} else {
				glulx.Build(program.Program, assembly.Options{})
			}
		}
		stream := program.NewStream()
		for _, part := range program.ParseTemplate(source).Parts {
			stream.Tokens(part.Tokens).Tree(program.Name("hole"))
		}
		stream.Statements()
	})
}
