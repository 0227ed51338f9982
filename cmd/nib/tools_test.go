package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// testscript puts this test binary on the PATH as "nib".

func TestOwnCases(t *testing.T) {
	if report, err := exec.Command("nib", "test", "../../testcases", "../../examples").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, report)
	}
}

// watched is a running "nib ... --watch".
type watched struct {
	t        *testing.T
	keyboard io.Writer
	output   *bufio.Reader
}

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func startWatched(t *testing.T, arguments ...string) *watched {
	command := exec.Command("nib", append(arguments, "--watch")...)
	keyboard, _ := command.StdinPipe()
	output, _ := command.StdoutPipe()
	command.Stderr = command.Stdout
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	stop := func() { _ = command.Process.Kill() }
	deadline := time.AfterFunc(2*time.Minute, stop)
	t.Cleanup(func() {
		deadline.Stop()
		stop()
		_ = command.Wait()
	})
	return &watched{t, keyboard, bufio.NewReader(output)}
}

func (w *watched) await(text string) {
	w.t.Helper()
	for seen := ""; !strings.Contains(seen, text); {
		line, err := w.output.ReadString('\n')
		if seen += line; err != nil {
			w.t.Fatalf("waiting for %q, saw only:\n%s", text, seen)
		}
	}
}

func TestBuildWatch(t *testing.T) {
	story := filepath.Join(t.TempDir(), "story.ni")
	output := strings.TrimSuffix(story, ".ni") + ".inf"
	save(t, story, "The Shed is a room.")
	build := startWatched(t, "build", story, "-o", output)
	build.await("done; waiting")
	save(t, story, "The Shed is a room. Gibberish here.")
	build.await("failed; waiting")
	save(t, story, `The Shed is a room. "Cobwebs."`)
	build.await("done; waiting")
	if code, err := os.ReadFile(output); err != nil || !strings.Contains(string(code), "Cobwebs.") {
		t.Errorf("the output lacks the change (%v)", err)
	}
}

func TestTestWatch(t *testing.T) {
	folder := t.TempDir()
	save(t, filepath.Join(folder, "sum.ni"), "[TEST --basic] To begin: say 2 + 2.")
	save(t, filepath.Join(folder, "sum.out"), "5\n")
	test := startWatched(t, "test", folder)
	test.await("0 passed, 1 failed")
	save(t, filepath.Join(folder, "sum.out"), "4\n")
	test.await("1 passed, 0 failed")
}

func TestRunWatchReplays(t *testing.T) {
	story := filepath.Join(t.TempDir(), "story.ni")
	const rooms = "The Shed is a room. The Yard is north of the Shed."
	save(t, story, rooms)
	play := startWatched(t, "run", story)
	if _, err := io.WriteString(play.keyboard, "north\n"); err != nil {
		t.Fatal(err)
	}
	play.await("Yard")
	save(t, story, rooms+" A goose is in the Yard.")
	play.await(">north")
	play.await("You can see a goose here.")
}

const neovimScript = `
vim.lsp.buf_attach_client(0, vim.lsp.start_client({cmd = {"nib", "lsp"}}))
vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)
local problem = vim.diagnostic.get(0)[1]
io.stdout:write(problem.code, " at ", problem.lnum, ":", problem.col, "\n")
vim.api.nvim_buf_set_lines(0, 2, 3, false, {'When play begins: say "é😀[kettle]".'})
vim.wait(60000, function() return #vim.diagnostic.get(0) == 0 end)
local cursor = {textDocument = {uri = vim.uri_from_bufnr(0)}, position = {line = 2, character = 28}}
for _, answer in pairs(vim.lsp.buf_request_sync(0, "textDocument/definition", cursor, 60000)) do
  local start = answer.result[1].range.start
  io.stdout:write(#vim.diagnostic.get(0), " problems; defined at ", start.line, ":", start.character, "\n")
end
`

func TestNeovim(t *testing.T) {
	if _, err := exec.LookPath("nvim"); err != nil {
		t.Skip("nvim is not installed")
	}
	folder := t.TempDir()
	save(t, filepath.Join(folder, "story.ni"), "The Shed is a room. A kettle is in the Shed.\n\nWhen play begins: frobnicate.\n")
	save(t, filepath.Join(folder, "client.lua"), neovimScript)
	command := exec.Command("nvim", "--headless", "--clean", "-n", "story.ni", "-c", "luafile client.lua", "-c", "quitall!")
	command.Dir = folder
	command.Env = append(os.Environ(), "XDG_CACHE_HOME="+folder, "XDG_STATE_HOME="+folder)
	report, err := command.CombinedOutput()
	if err != nil || !strings.Contains(string(report), " at 2:18\n") || !strings.Contains(string(report), "0 problems; defined at 0:22\n") {
		t.Errorf("%v\n%s", err, report)
	}
}
