package player

import (
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nib/target/blorb"
	"nib/target/iff"
	"nib/tools/player/storage"
)

func compile(t testing.TB, source, target string) []byte {
	t.Helper()
	if _, err := exec.LookPath("inform6"); err != nil {
		t.Skip("inform6 is not installed")
	}
	folder := t.TempDir()
	if !strings.HasSuffix(source, ".inf") {
		path := filepath.Join(folder, "story.inf")
		if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		source = path
	}
	output := filepath.Join(folder, "story.out")
	if report, err := exec.Command("inform6", "-w~S"+target, source, output).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, report)
	}
	story, err := os.ReadFile(output)
	if err != nil {
		t.Fatal(err)
	}
	return story
}

func expectPlay(t *testing.T, story []byte, input, want string) {
	t.Helper()
	var output strings.Builder
	_, err := Play(story, Options{Input: strings.NewReader(input), Output: &output, Files: storage.Memory{}})
	if err != nil || output.String() != want {
		t.Errorf("error %v, output:\n%s\nwant:\n%s", err, output.String(), want)
	}
}

func TestBothMachinesPlayAlike(t *testing.T) {
	want := "610 -22 café\nruby has cut 5.\nopal has cut 3.\nopal 7 2 10\nundone 1\n" +
		"Enter saved game to store: Enter saved game to load: restored 1\nénif\n"
	for _, target := range []string{"G", "v5", "v8"} {
		t.Run(target, func(t *testing.T) {
			expectPlay(t, compile(t, "testdata/common.inf", target), "game\ngame\r\nfiné", want)
		})
	}
}

func TestGlulxInABlorb(t *testing.T) {
	chunk := iff.Chunk{Name: "GLUL", Data: compile(t, "testdata/glulx.inf", "G")}
	file := blorb.File{Resources: []blorb.Resource{{Usage: blorb.Executable, Chunk: chunk}}}
	expectPlay(t, file.Bytes(), "", "second window 0\n[inner] α\nfilter 180 catch 9 tail 8\nroll 213\nkept 2 index 2\n"+
		"less 1414 2187\nheap 100 0\nmemory 5l0\nfile x-1\nSSS 1971\n")
}

func TestDamagedFilesAreRefused(t *testing.T) {
	for _, target := range []string{"G", "v8"} {
		story := compile(t, "[ Main; ];", target)
		files := map[string][]byte{"cut short": story[:400], "header": story[:20], "empty": nil, "not a": []byte("Hello")}
		if target == "G" {
			files["checksum"] = slices.Clone(story)
			files["checksum"][300] ^= 1
		}
		for reason, damaged := range files {
			if _, err := Play(damaged, Options{}); !errors.Is(err, ErrBadFile) || !strings.Contains(err.Error(), reason) {
				t.Errorf("%s, %s: got %v", target, reason, err)
			}
		}
	}
}

func TestHeadersCannotAskForVastMemory(t *testing.T) {
	const memorySize, stackSize = 16, 20
	for _, field := range []int{memorySize, stackSize} {
		story := compile(t, "[ Main; ];", "G")
		binary.BigEndian.PutUint32(story[field:], 1<<29)
		if _, err := Play(withChecksum(story), Options{}); !errors.Is(err, ErrBadFile) {
			t.Errorf("the field at %d: got %v", field, err)
		}
	}
}

func TestRunawayStoriesAreStopped(t *testing.T) {
	for _, target := range []string{"G", "v8"} {
		result, err := Play(compile(t, "[ Main; for (::) ; ];", target), Options{InstructionLimit: 5000})
		if !errors.Is(err, ErrLimit) || result.Instructions != 5000 {
			t.Errorf("%s: got %v after %d instructions", target, err, result.Instructions)
		}
		for source, reason := range map[string]string{"[ Main; Main(); ];": "overflowed", "[ Main x; x = 1 / x; ];": "by zero"} {
			if _, err := Play(compile(t, source, target), Options{}); err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("%s, %s: got %v", target, source, err)
			}
		}
	}
}
