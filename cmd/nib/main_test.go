package main

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"nib/target/blorb"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"nib": main})
}

func TestCommandLine(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SOURCE_DATE_EPOCH", "946728000")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":   expectStatus,
			"await":   awaitMatch,
			"bytes":   writeBytes,
			"unblorb": listBlorb,
		},
	})
}

// exits STATUS COMMAND...
func expectStatus(script *testscript.TestScript, _ bool, args []string) {
	got := "0"
	if err := script.Exec(args[1], args[2:]...); err != nil {
		got = strings.TrimPrefix(err.Error(), "exit status ")
	}
	if got != args[0] {
		script.Fatalf("the exit status is %s, not %s", got, args[0])
	}
}

// await PATTERN FILE
func awaitMatch(script *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		content, _ := os.ReadFile(script.MkAbs(args[1]))
		if pattern.Match(content) {
			return
		}
		if time.Now().After(deadline) {
			script.Fatalf("%s never matched %q; it ends:\n%s", args[1], args[0], content[max(0, len(content)-2000):])
		}
	}
}

// bytes FILE ESCAPED-TEXT
func writeBytes(script *testscript.TestScript, _ bool, args []string) {
	content, err := strconv.Unquote(`"` + args[1] + `"`)
	script.Check(err)
	script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(content), 0o666))
}

// unblorb FILE
func listBlorb(script *testscript.TestScript, _ bool, args []string) {
	file, err := blorb.Read([]byte(script.ReadFile(args[0])))
	script.Check(err)
	var listing []string
	for _, resource := range file.Resources {
		listing = append(listing, string(resource.Usage)+" "+strconv.Itoa(int(resource.Number))+" "+resource.Chunk.Name)
	}
	for _, chunk := range file.Others {
		listing = append(listing, chunk.Name+" "+strings.ToValidUTF8(string(chunk.Data), ""))
	}
	_, err = script.Stdout().Write([]byte(strings.Join(listing, "\n") + "\n"))
	script.Check(err)
}

func TestCommandsAreFiledUnderTheirNames(t *testing.T) {
	for name, command := range commands {
		if own := command().Name(); own != name {
			t.Errorf("%s is filed under %s", own, name)
		}
	}
}
