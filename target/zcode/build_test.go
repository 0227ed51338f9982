package zcode_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"nib/inter"
	"nib/inter/i6"
	"nib/target/zcode"
	"nib/tools/player"
)

func build(text string) ([]byte, []inter.Error) {
	program := i6.NewProgram(inter.ZMachine, true)
	program.Load(i6.Skim(&inter.Source{Name: "test.i6", Text: text}))
	program.Link()
	if len(program.Errors) > 0 {
		return nil, program.Errors
	}
	story := zcode.Build(program.Program, nil)
	return story, program.Errors
}

func play(t *testing.T, text, input string) string {
	t.Helper()
	story, faults := build(text)
	if faults != nil {
		t.Fatal(faults)
	}
	var output bytes.Buffer
	if _, err := player.Play(story, player.Options{Input: strings.NewReader(input), Output: &output, Plain: true}); err != nil {
		t.Fatal(err, output.String())
	}
	return output.String()
}

// numbered repeats a pattern, in which %[1]d counts from 0.
func numbered(count int, pattern string) string {
	var text strings.Builder
	for index := range count {
		fmt.Fprintf(&text, pattern, index)
	}
	return text.String()
}

func TestLanguagePlays(t *testing.T) {
	text, _ := os.ReadFile("../testdata/language.i6")
	want, _ := os.ReadFile("../testdata/language.out")
	if got := play(t, string(text), ""); got != string(want) {
		t.Errorf("printed:\n%s\nwant:\n%s", got, want)
	}
}

func TestProgramsPrint(t *testing.T) {
	const russian = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
	const fifteen = " a b c d e f g h i j k l m n o; "
	for name, test := range map[string]struct{ program, want string }{
		"constants wrap round": {"[ Main; print 200*200, ' ' + 0, $FFFF < 0; ];", "-25536321"},
		"surplus globals": {numbered(300, "Global g%[1]d = %[1]d %% 10;") + "Object box; Object -> a; Object -> b; [ Main t; " +
			numbered(300, "t = t + ++g%[1]d;") + numbered(300, "objectloop (g%[1]d in box) t++;") + "print t; ];", "2250"},
		"surplus properties": {numbered(70, "Property p%[1]d;") + "Object o with " + numbered(70, "p%[1]d %[1]d, ") +
			"last 1 2 3; [ Main t; o.p69++; " + numbered(70, "t = t + o.p%[1]d;") + "print t, o.#last, (property) p69; ];", "24166p69"},
		"temporaries with no room for locals": {"Array cells --> 3; [ Busy" + fifteen + "switch (a + 1) { 1: return 5; } return 9; ];" +
			"[ Main" + fifteen + "a = 4; print a + 1 == Busy(1) or Busy(0), (cells-->(Busy(0) - 5) = a + 3), cells-->0; ];", "177"},
		"a class's values": {"Class A with p [; print 1; ], q 4, name 'a//'; Class B class A with p [; self.A::p(); print 2; ], q 5 6;" +
			`B o with name 'o//'; [ Main; o.p(); print o.A::q, o.#B::q, o.#name, o ofclass A, A provides q, " ", (property) A::q; ];`,
			"1244410 q"},
		"printing variables": {`Lowstring LOW "low"; Array odd -> 1; [ Main; string 0 "Ann"; string 40 LOW; print "@00 is @40; @00."; ];`,
			"Ann is low; Ann."},
		"characters": {`Zcharacter table + '@{3A9}'; Zcharacter '@{E9}'; Constant T "@{3A9}@{416}@'e1;~"; [ Main;` +
			`print (string) T, '@{3A9}' + 0, (address) 'caf@'es'; ];`, `ΩЖé1;"224cafés`},
		"more characters than fit": {`[ Main; print "` + russian + `"; ];`, russian},
		"random choices":           {`[ Main; print random(7, 7, 7), random(1), (string) random("a", "a"); ];`, "71a"},
		"assembly": {`Array A --> 2; [ Main x y; @store x 5; @inc (A-->1); y = 1; @dec [y]; @"2OP:20S" x (A-->1) y; @push 3; @pull (A-->0);
			@je y 1 2 5 ?~Wrong; @print "ok"; @dec_chk (A-->0) 3 ?Right; .Wrong; print "no"; .Right; print y, A-->0; @verify ?rtrue; print "!"; ];`,
			"ok52"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := strings.TrimSpace(play(t, test.program, "")); got != test.want {
				t.Errorf("printed %q, want %q", got, test.want)
			}
		})
	}
}

func TestBranchesOfEveryLengthReach(t *testing.T) {
	for _, length := range []int{0, 1, 29, 30, 31, 32, 4090, 4093, 4094, 4095, 4096, 9000} {
		body := strings.Repeat("n++;", length)
		got := play(t, "[ Main i n; for (: i < 3: i++) { if (i == 1) continue; if (i) {"+body+"} else n--; } print n; ];", "")
		if want := fmt.Sprint(length - 1); strings.TrimSpace(got) != want {
			t.Errorf("printed %q, want %s", got, want)
		}
	}
}

func TestTheDictionaryFindsWhatIsTyped(t *testing.T) {
	got := play(t, `Array line -> 60; Array words -> 40; [ Main; line->0 = 50; words->0 = 8; read line words;
		print words-->1 == 'lanterns//p', 'lanterns'->#dict_par1, words-->3 == ',//', words-->5 == 'extraordinary//p',
			'extraordinary'->#dict_par1, words-->7 == 'x-ray%'; ];`, "Lanterns, extraordinarily x-ray%\n")
	if !strings.Contains(got, "1132111281") {
		t.Errorf("printed %q", got)
	}
}

func TestAbbreviationsMakeRoom(t *testing.T) {
	// Unabbreviated, these would take 600 KB.
	const sentence = "The keeper climbs the winding stair, trims the wick, and looks out over the harbour. "
	story := "Array A --> " + numbered(2500, `"%[1]d: `+strings.Repeat(sentence, 4)+`" `) + "; [ Main; print (string) A-->2499; ];"
	if got := strings.Join(strings.Fields(play(t, story, "")), " "); got != strings.TrimSpace("2499: "+strings.Repeat(sentence, 4)) {
		t.Errorf("printed %q", got)
	}
}

func TestLimitsAreReported(t *testing.T) {
	for want, program := range map[string]string{
		"objects, tables, variables and words take": "Array A --> 20000; Array B --> 20000; [ Main; return A + B; ];",
		"code and text take":                        numbered(30, "[ R%[1]d x; "+strings.Repeat("x = x*999;", 3000)+"];") + "[ Main; " + numbered(30, "R%[1]d();") + "];",
		"a jump can cross":                          "[ Main x; while (x) {" + strings.Repeat("x = x*999;", 6000) + "} ];",
		"49 attributes":                             numbered(49, "Attribute a%[1]d;") + "Object o has " + numbered(49, "a%[1]d ") + "; [ Main; ];",
		"33 values for the property name":           "Object o with name " + numbered(33, "'w%[1]d' ") + "; [ Main; ];",
		"257 commands":                              numbered(257, "Verb 'v%[1]d' * -> Go;") + "[ GoSub; ]; [ Main; ];",
		"message with 6 arguments":                  "Object o with p 0; [ Main; o.p(1, 2, 3, 4, 5, 6); ];",
		"only to a constant text":                   "[ Main x; string 0 x; ];",
		"not an instruction of this Z-machine":      "[ Main; @draw_picture 1; ];",
	} {
		if story, faults := build(program); story != nil || len(faults) != 1 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("want %q, got %v", want, faults)
		}
	}
}

func TestADebuggingBuildChecksTheAuthorsCode(t *testing.T) {
	got := play(t, `Array A table 2; Attribute on; Object jar "jar"; Object bean "bean" jar with mass 1; [ Main x;
		A-->2 = 5; print A-->3; print 7/x; give x on; print x has on, parent(x); move jar to bean; print (string) x; jar.mass = 2; ];`, "")
	got = strings.Join(strings.Fields(got), " ")
	for complaint, count := range map[string]int{"entries 0 to 2, and no entry 3": 1, "divided by zero": 1, "which jar does not have": 1,
		"nothing was used as an object": 3, "its own contents": 1, "not a string": 1, "Programming error": 8} {
		if strings.Count(got, complaint) != count {
			t.Errorf("want %q %d times in:\n%s", complaint, count, got)
		}
	}
}
