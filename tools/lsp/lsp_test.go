package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"nib"
)

const uri = "file:///stories/story.ni"

type editor struct {
	t       testing.TB
	to      io.WriteCloser
	from    *bufio.Reader
	version int
	// uri is the document that has the cursor.
	uri string
}

func open(t testing.TB, text string, options nib.Options) *editor {
	return start(t, options).open(uri, text)
}

func start(t testing.TB, options nib.Options) *editor {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	requests, to := io.Pipe()
	from, answers := io.Pipe()
	go func() { answers.CloseWithError(Serve(requests, answers, options)) }()
	t.Cleanup(func() { to.Close() })
	return &editor{t: t, to: to, from: bufio.NewReader(from)}
}

func (e *editor) open(uri, text string) *editor {
	e.uri = uri
	e.send("", "didOpen", map[string]any{"textDocument": map[string]any{"uri": uri, "text": text, "version": e.version}})
	return e
}

func (e *editor) send(id, method string, params map[string]any) {
	if !strings.Contains(method, "/") || method == "semanticTokens/full" {
		method = "textDocument/" + method
	}
	body, _ := json.Marshal(params)
	if err := writeMessage(e.to, message{ID: json.RawMessage(id), Method: method, Params: body}); err != nil {
		e.t.Fatal(err)
	}
}

func (e *editor) next() message {
	body, err := readBody(e.from)
	if err != nil {
		e.t.Fatal(err)
	}
	var received message
	if err := json.Unmarshal(body, &received); err != nil {
		e.t.Fatal(err)
	}
	return received
}

func (e *editor) change(start, end position, text string) {
	e.version++
	e.send("", "didChange", map[string]any{
		"textDocument":   map[string]any{"uri": e.uri, "version": e.version},
		"contentChanges": []any{map[string]any{"range": textRange{start, end}, "text": text}},
	})
}

func (e *editor) problems() []diagnostic {
	for {
		var published publication
		if json.Unmarshal(e.next().Params, &published) == nil && published.URI == e.uri && published.Version == e.version {
			return published.Diagnostics
		}
	}
}

func request[Answer any](e *editor, method string, at position) Answer {
	answer, refusal := attemptRequest[Answer](e, method, at, "")
	if refusal != "" {
		e.t.Fatal(refusal)
	}
	return answer
}

func attemptRequest[Answer any](e *editor, method string, at position, name string) (answer Answer, refusal string) {
	e.send("1", method, map[string]any{
		"textDocument": map[string]any{"uri": e.uri}, "position": at, "range": textRange{at, at}, "newName": name, "query": name,
	})
	for {
		switch received := e.next(); {
		case received.Error != nil:
			return answer, received.Error.Message
		case received.ID != nil:
			if err := json.Unmarshal(received.Result, &answer); err != nil {
				e.t.Fatal(err)
			}
			return answer, ""
		}
	}
}

const shed = `Part 1 - Things

The Shed is a room. The brass lantern is in the Shed. [A comment.]

Section 1 - Rules

To polish (item - a thing): say "[The item] gleams."
Instead of taking the lantern:
	polish the lantern;
	move the brass lantern to the player.
`

func TestNavigation(t *testing.T) {
	e := open(t, shed, nib.Options{})
	if got := e.problems(); len(got) != 0 {
		t.Fatal(got)
	}
	lantern := position{8, 14}
	if got := request[[]location](e, "definition", lantern); len(got) != 1 || got[0].Range.Start != (position{2, 24}) {
		t.Errorf("the lantern is defined at %v", got)
	}
	if got := request[[]location](e, "references", lantern); len(got) != 3 {
		t.Errorf("the lantern is mentioned at %v", got)
	}
	if got := request[[]location](e, "definition", position{8, 2}); len(got) != 1 || got[0].Range.Start.Line != 6 {
		t.Errorf("'polish' is defined at %v", got)
	}
	if got := request[hover](e, "hover", lantern).Contents.Value; !strings.HasPrefix(got, "brass lantern: thing") {
		t.Errorf("the hover is %q", got)
	}
	library := request[[]location](e, "definition", position{9, 2})[0]
	saved, err := os.ReadFile(pathOf(library.URI))
	if err != nil || !strings.HasPrefix(strings.Split(string(saved), "\n")[library.Range.Start.Line], "To move ") {
		t.Errorf("'move' is defined at %v (%v)", library, err)
	}
	outline := request[[]documentSymbol](e, "documentSymbol", position{})
	if len(outline) != 1 || len(outline[0].Children) != 1 || outline[0].Children[0].Name != "Section 1 - Rules" {
		t.Errorf("the outline is %v", outline)
	}
	colours := fmt.Sprint(request[semanticTokens](e, "semanticTokens/full", position{}).Data)
	if want := fmt.Sprint([]int{0, 0, 15, int(headingColour), 0, 2, 4, 4, int(instanceColour)}); !strings.HasPrefix(colours, want[:len(want)-1]) {
		t.Errorf("the colours are %v", colours)
	}
}

func TestBrokenText(t *testing.T) {
	e := open(t, shed, nib.Options{})
	e.problems()
	e.change(position{8, 1}, position{8, 19}, "say \"😀e\u0301\"; polish the lantren")
	got := e.problems()
	if len(got) != 1 || got[0].Range.End != (position{8, 31}) {
		t.Fatalf("the problems are %v", got)
	}
	fixes := request[[]codeAction](e, "codeAction", position{8, 25})
	if want := (textEdit{textRange{position{8, 24}, position{8, 31}}, "lantern"}); len(fixes) != 1 || fixes[0].Edit.Changes[uri][0] != want {
		t.Errorf("the fixes are %v", fixes)
	}
	e.change(position{8, 0}, position{8, 99}, "\tsay \"[the brass l")
	items := request[completionList](e, "completion", position{8, 18}).Items
	if len(items) == 0 || items[0].Label != "brass lantern" || items[0].TextEdit.Range.Start.Character != 11 {
		t.Errorf("the completions are %v", items)
	}
}

func TestExtension(t *testing.T) {
	const text = "Polish by Anon begins here.\n\nTo buff: frobnicate.\n\nPolish ends here.\n"
	if got := start(t, nib.Options{}).open("file:///extensions/Anon/Polish.i7x", text).problems(); len(got) != 1 || got[0].Range.Start != (position{2, 9}) {
		t.Errorf("the problems are %v", got)
	}
}

func TestMemoryStaysLevel(t *testing.T) {
	e := open(t, "To begin: say 1.", nib.Options{Basic: true})
	live := func(edits int) uint64 {
		for edit := range edits {
			e.change(position{0, 14}, position{0, 15}, fmt.Sprint(edit%10))
			e.problems()
		}
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return memory.HeapAlloc
	}
	if early, late := live(10), live(1000); late > early+2<<20 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
}

func TestFaultsInInform6FollowAndStayUntilMended(t *testing.T) {
	e := open(t, "The Shed is a room.\n\nTo ring: (- Bell(); -).\n\nEvery turn: ring.\n", nib.Options{})
	if first, second := e.problems(), e.problems(); len(first) != 0 || len(second) != 1 || second[0].Code != "PM_InterUnknownName" {
		t.Fatalf("got %v, then %v", first, second)
	}
	e.change(position{1, 0}, position{1, 0}, "\n")
	if got := e.problems(); len(got) != 1 {
		t.Errorf("after another edit, got %v", got)
	}
	e.change(position{3, 12}, position{3, 18}, "new_line")
	if got := e.problems(); len(got) != 0 {
		t.Errorf("once mended, got %v", got)
	}
}
