package preview

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nib"
	"nib/source"
	"nib/tools/skein"
)

func TestOnlyThePageChangesTheSkeinAndOnlyAsItSawIt(t *testing.T) {
	file := filepath.Join(t.TempDir(), "shed.skein")
	server, err := Start(0, "shed", 0, skein.File(file))
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	show := func(text string) {
		project := &nib.Project{Source: source.NewFile("shed.ni", []byte(text))}
		server.Show(&Story{File: nib.Compile(project, nib.Options{StoryFile: true}).StoryFile}, "")
	}
	own := strings.TrimSuffix(server.Address(), "/")
	send := func(method, origin, body string, want int) (seen view) {
		t.Helper()
		request, _ := http.NewRequest(method, own+"/skein", strings.NewReader(body))
		request.Header.Set("Origin", origin)
		reply, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer reply.Body.Close()
		answer, _ := io.ReadAll(reply.Body)
		if reply.StatusCode != want {
			t.Fatalf("%s %s from %q: got %d, %s", method, body, origin, reply.StatusCode, answer)
		}
		_ = json.Unmarshal(answer, &seen)
		return seen
	}
	look := func() view { return send("POST", own, `{"action": "look"}`, 200) }
	act := func(action string, seen view, want int) {
		t.Helper()
		send("POST", own, `{"action": "`+action+`", "version": "`+seen.Version+`", "knot": "`+seen.Knots[1].ID+`"}`, want)
	}
	expect := func(ending string) {
		t.Helper()
		if text, _ := os.ReadFile(file); !strings.HasSuffix(string(text), ending) || ending == "" && text != nil {
			t.Fatalf("the file is %q, and should end with %q", text, ending)
		}
	}
	const grow = `{"action": "grow", "events": [{"kind": "arrange"}, {"kind": "line", "text": "jump"}]}`

	show(`The Shed is a room. Instead of jumping, say "Boing."`)
	send("POST", "http://elsewhere.test", grow, 403)
	send("POST", "", grow, 403)
	send("GET", own, grow, 403)
	send("POST", own, "{", 400)
	look()
	expect("")
	send("POST", own, grow, 200)
	expect("\n1> jump\n")

	// A reply that the author has not seen is not approved, nor a turn that they have not seen deleted.
	seen := look()
	show(`The Shed is a room. Instead of jumping, say "Thud."`)
	act("approve", seen, 409)
	act("approve", look(), 200)
	expect("\n1> jump\n| Thud.\n")
	seen = look()
	write := func(text string) {
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write("nib skein 1\n1> jump\n| Thud.\n2> sing\n# mine\n2> wave\n")
	act("delete", seen, 409)
	act("trim", look(), 200)
	expect("\n1> jump\n| Thud.\n\n2> sing\n# mine\n")
	act("delete", look(), 200)
	expect("\nstart\n")

	write("nib skein 1\nhalf edited")
	send("POST", own, grow, 409)
	expect("half edited")
}
