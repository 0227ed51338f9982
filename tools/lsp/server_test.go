package lsp

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"nib"
)

func TestNothingIsAnsweredAfterShutdown(t *testing.T) {
	var in, out bytes.Buffer
	opened := json.RawMessage(`{"textDocument": {"uri": "` + uri + `", "text": "Nonsense."}}`)
	for _, sent := range []message{
		{ID: json.RawMessage("1"), Method: "shutdown"},
		{Method: "textDocument/didOpen", Params: opened},
		{ID: json.RawMessage("2"), Method: "textDocument/documentSymbol", Params: opened},
		{Method: "exit"},
	} {
		if err := writeMessage(&in, sent); err != nil {
			t.Fatal(err)
		}
	}
	err := Serve(&in, &out, nib.Options{})
	if got := out.String(); err != nil || !strings.Contains(got, "-32600") || strings.Contains(got, "publishDiagnostics") {
		t.Errorf("got %s, %v", got, err)
	}
}

// Measuring each token from the start of its line would make this take minutes.
func TestALongLineWithAccentsIsColoured(t *testing.T) {
	const notes, note = 20000, "[e\u0301 \u201c😀\u201d] 1,"
	start := "The Hall is a room. The tally is always {"
	data := request[semanticTokens](open(t, start+strings.Repeat(note, notes)+" 1}.", nib.Options{}), "semanticTokens/full", position{}).Data
	const fields = 5
	column, comments := 0, 0
	for ; len(data) > 0; data = data[fields:] {
		if column += data[1]; data[3] != int(commentColour) {
			continue
		}
		if want := len(start) + comments*utf16Length(note); column != want || data[2] != utf16Length(note)-len(" 1,") {
			t.Fatalf("comment %d is at %d for %d, not at %d", comments, column, data[2], want)
		}
		comments++
	}
	if comments != notes {
		t.Errorf("found %d comments", comments)
	}
}

func TestAFaultyProjectIsReported(t *testing.T) {
	const story = "The Hall is a room."
	project := filepath.Join(t.TempDir(), "Hall.inform")
	files := fstest.MapFS{"Source/story.ni": {Data: []byte(story)}, "Settings.plist": {Data: []byte("<plist><dict>")}}
	if err := os.CopyFS(project, files); err != nil {
		t.Fatal(err)
	}
	e := start(t, nib.Options{}).open(uriOf(filepath.Join(project, "Source", "story.ni")), story)
	if got := e.problems(); len(got) != 1 || !strings.Contains(got[0].Message, "Settings.plist") {
		t.Errorf("the problems are %v", got)
	}
}
