package textual_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"nib/inter"
	"nib/inter/i6"
	"nib/target/textual"
)

// awkward has what Inter has no construct for, and what Inform's tool is particular about.
const awkward = `
Constant QUOTED "a ~quoted~ @@126, b^";
Array lines --> "one, two" "~three~, @@64" 'comma,d' QUOTED;
Array empty --> 0;
Array count buffer 3;
Array typed -> 6;
Property additive marks;
Attribute dull;
Attribute shiny;
Array marked --> (-shiny) (shiny | 4) (shiny + 1);
Global debug_flag = 4;
Global story = 5;
Global A_shiny = 6;
Global list = 7;
Global AVeryLongNameThatInform6WouldRefuseToTake = 8;
Abbreviate "one";
Class Tool with marks 1 (-2), heft 9;
Class Toy has shiny;
Object top "spinning top" class Tool Toy with marks 3;
Verb 'spin' * noun ',//' noun=Six -> Spin;
Extend 'spin' first * -> Spin;
[ SpinSub; ];
[ Six a b c d e f; return a + b + c + d + e + f; ];
[ Main object flag move;
	#Ifdef TARGET_GLULX;
	@setiosys 2 0;
	glk($2F, glk($23, 0, 0, 0, 3, 0));
	#Endif;
	print (string) lines-->0, (string) lines-->1, (address) lines-->2, (string) lines-->3;
	flag = shiny; move = Six;
	objectloop (object has flag or shiny && object ofclass Tool) print (object) object, " ", top.#marks/WORDSIZE, top.&marks-->2;
	give top ~flag; flag = heft; top.flag++;
	font off; font on;
	print " ", top has shiny, top.flag, " ", move(1, 2, 3, 4, 5, 6), " ", move(1), " ", random(2, 2), count-->0, empty-->0;
	#Ifdef TARGET_ZCODE;
	typed->0 = 4; @aread typed 0 -> flag; print typed->1;
	#Ifnot;
	print 2;
	#Endif;
	print marked-->0 + shiny, marked-->1 == shiny | 4, marked-->2 - shiny;
	print " ", debug_flag, story, A_shiny, list, AVeryLongNameThatInform6WouldRefuseToTake, "^";
];`

const awkwardOutput = "one, two\"three\", @comma,da \"quoted\" ~, b\nspinning top 3-2 010 21 1 2302011 45678\n"

type sample struct{ source, output string }

func samples(t *testing.T) []sample {
	return []sample{{read(t, "../testdata/language.i6"), read(t, "../testdata/language.out")}, {awkward, awkwardOutput}}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func written(t *testing.T, source string, machine inter.Machine) string {
	t.Helper()
	program := i6.NewProgram(machine, true)
	program.Load(i6.Skim(&inter.Source{Text: source}))
	program.Link()
	text := textual.Print(program.Program)
	if program.Errors != nil {
		t.Fatal(program.Errors)
	}
	return string(text)
}

// This holds the output to the tool's rules where the tool itself is not installed.
func TestNothingIsWrittenThatInformsToolRefuses(t *testing.T) {
	for _, sample := range samples(t) {
		text := written(t, sample.source, inter.Glulx)
		for fault, pattern := range map[string]string{
			"a comment":                    `(?m)^\t*#.*`,
			"a URL outside a function":     `(?m)^\t\w.*/main/.*`,
			"a comma in a list's text":     `(?m)^\tconstant \w+ = [a-z ]*\{([^"\n]|"([^"\\\n]|\\.)*")*?"([^"\\\n]|\\.)*,`,
			"an insert":                    `(?m)^\tinsert .*`,
			"a primitive that needs a kit": `inv !(propertyarray|propertylength|propertyexists|message)`,
		} {
			if found := regexp.MustCompile(pattern).FindString(text); found != "" {
				t.Errorf("%s: %s", fault, found)
			}
		}
		for _, permission := range regexp.MustCompile(` to have (\w+)`).FindAllStringSubmatch(text, -1) {
			if !regexp.MustCompile(`\tproperty (\(int2\) )?` + permission[1] + `\b`).MatchString(text) {
				t.Errorf("the property %s is not declared", permission[1])
			}
		}
	}
}

func TestInformsToolMakesAStoryThatPlaysTheSame(t *testing.T) {
	for _, tool := range []string{"inter", "inform6"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool + " is not installed")
		}
	}
	for _, target := range []struct {
		machine          inter.Machine
		format, switches string
	}{{inter.Glulx, "Inform6/32d", "-wG"}, {inter.ZMachine, "Inform6/16d", "-wv8"}} {
		for _, sample := range samples(t) {
			folder := t.TempDir()
			if err := os.WriteFile(filepath.Join(folder, "a.intert"), []byte(written(t, sample.source, target.machine)), 0o600); err != nil {
				t.Fatal(err)
			}
			for _, line := range []string{"inter a.intert -o a.inf -format=" + target.format, "inform6 " + target.switches + " a.inf a.story"} {
				words := strings.Fields(line)
				command := exec.Command(words[0], words[1:]...)
				command.Dir = folder
				if report, err := command.CombinedOutput(); err != nil {
					t.Fatalf("%s: %v\n%s", line, err, report)
				}
			}
			if got := run(t, []byte(read(t, filepath.Join(folder, "a.story")))); got != sample.output {
				t.Errorf("%s printed:\n%s\nwant:\n%s", target.format, got, sample.output)
			}
		}
	}
}
