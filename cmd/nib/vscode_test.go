//go:build unix

package main

import (
	"bufio"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const vscodeSettings = `{
	"files.autoSave": "off",
	"workbench.startupEditor": "none",
	"workbench.secondarySideBar.defaultVisibility": "hidden",
	"chat.disableAIFeatures": true,
	"extensions.autoCheckUpdates": false,
	"terminal.integrated.gpuAcceleration": "off"
}`

// startCodeServer packages the extension, installs it, and gives the address at which the editor listens.
func startCodeServer(t *testing.T, folder, password string) string {
	run := func(command *exec.Cmd) {
		if report, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", command, err, report)
		}
	}
	codeServer := func(arguments ...string) *exec.Cmd {
		command := exec.Command("code-server", slices.Concat([]string{"--config", filepath.Join(folder, "config.yaml"),
			"--user-data-dir", filepath.Join(folder, "data"), "--extensions-dir", filepath.Join(folder, "extensions")}, arguments)...)
		command.Env = append(os.Environ(), "HOME="+folder, "PASSWORD="+password, "EXTENSIONS_GALLERY={}")
		return command
	}
	vsix := filepath.Join(folder, "nib.vsix")
	run(exec.Command("npm", "--prefix", "../../editors/vscode", "run", "package", "--", "--out", vsix))
	run(codeServer("--install-extension", vsix))

	server := codeServer("--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-workspace-trust")
	// It starts other processes, which must end with it.
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	log, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-server.Process.Pid, syscall.SIGKILL)
		_ = server.Wait()
	})
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(lines.Text()); address != "" {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return address
		}
	}
	t.Fatal("code-server did not start")
	return ""
}

func (b *tab) runCommand(title string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(kb.F1))
	b.await(`document.activeElement.closest(".quick-input-box")`)
	b.do(chromedp.KeyEvent(title))
	b.see(".quick-input-list .focused", "^"+title)
	b.click(".quick-input-list .focused")
}

func TestVSCode(t *testing.T) {
	if _, err := exec.LookPath("code-server"); err != nil {
		t.Skip("code-server is not installed")
	}
	if _, err := os.Stat("../../editors/vscode/node_modules"); err != nil {
		t.Skip("'npm ci' has not been run in editors/vscode")
	}
	folder, password := t.TempDir(), rand.Text()
	const settings, story = "data/Machine/settings.json", "my work/Shed.inform/Source/story.ni"
	if err := os.CopyFS(folder, fstest.MapFS{
		"data/User/settings.json": {Data: []byte(vscodeSettings)},
		settings:                  {Data: []byte(`{"nib.path": "no-such-program"}`)},
		story:                     {Data: []byte("\"Shed\" by Ann\n\n[A note.] The Shed is a room. A kettle is here. Test me with \"jump\".\n\n")},
	}); err != nil {
		t.Fatal(err)
	}
	address := startCodeServer(t, folder, password)
	b := openTab(t)
	b.do(chromedp.EmulateViewport(1100, 1500), chromedp.Navigate(address))
	b.await(`document.activeElement.type === "password"`)
	b.do(chromedp.KeyEvent(password + "\r"))
	b.await(`$(".monaco-workbench")`)
	opening := fmt.Sprintf(`[["openFile", "vscode-remote:%s%s"]]`, strings.TrimPrefix(address, "http:"), filepath.Join(folder, story))
	b.do(chromedp.Navigate(address + "/?" + strings.ReplaceAll(
		url.Values{"folder": {filepath.Join(folder, "my work")}, "payload": {opening}}.Encode(), "+", "%20")))

	// With no server, there are colours and an explanation.
	for b.text(`String(document.querySelector(".notifications-toasts")?.innerText.includes("nib"))`) != "true" {
		// Starting can take minutes on a busy machine, so only the tab's own limit applies.
		time.Sleep(time.Second)
	}
	b.see(".notifications-toasts", "nib could not be started.*no-such-program")
	b.await(`new Set([...document.querySelectorAll(".view-line span span")].map(word => word.className)).size >= 3`)
	program, _ := exec.LookPath("nib")
	save(t, filepath.Join(folder, settings), fmt.Sprintf(`{"nib.path": %q}`, program))

	b.click(".view-lines")
	b.do(chromedp.KeyEvent(kb.End, chromedp.KeyModifiers(chromedp.ModifierCtrl)), chromedp.KeyEvent("Instead of jumping:\rmove the ketle to the player;"))
	b.await(`$(".squiggly-error")`)
	b.do(chromedp.KeyEvent(kb.F8))
	b.see(".marker-widget", "Did you mean 'kettle'")
	b.await(`$(".codicon-gutter-lightbulb-auto-fix, .codicon-lightbulb-autofix")`)
	b.runCommand("Auto Fix")
	b.await(`!$(".squiggly-error")`)

	const terminal = ".terminal-wrapper.active .xterm-rows"
	b.runCommand("nib: Play")
	b.see(terminal, `kettle\s+here`)
	if saved, _ := os.ReadFile(filepath.Join(folder, story)); !strings.Contains(string(saved), "jumping:\n\tmove the kettle") {
		t.Errorf("the source was saved as %q", saved)
	}
	b.runCommand("nib: Run the Tests")
	b.see(terminal, `0.passed,.1.failed`)
	b.runCommand("nib: Release")
	b.see(terminal, `Shed\.gblorb`)
	b.runCommand("nib: Play")
	b.await(`document.activeElement.closest(".xterm")?.innerText.includes("kettle")`)
	// The terminal would take each simulated key twice.
	b.await(`document.activeElement.dispatchEvent(new InputEvent("input", {inputType: "insertText", data: "jump\ri\r"})) || true`)
	b.see(terminal, `carrying:\s+a.kettle`)

	b.runCommand("nib: Open the Index")
	const index = `$("iframe.webview")?.contentDocument?.querySelector("#active-frame")?.contentDocument`
	b.await(index + `?.querySelector("svg")?.textContent.includes("Shed")`)
	b.await(index + `.querySelector('a[href="rules.html"]').click() ?? true`)
	b.await(index + `?.body?.innerText.includes("Instead of jumping")`)

	b.runCommand("nib: Play in a Browser")
	// The story opens in another tab, and a hidden one draws no notifications. It still announces them.
	b.see(".monaco-aria-container", `The story is at http://\S+,`)
	page, err := http.Get(regexp.MustCompile(`http://[^\s,]+`).FindString(b.text(`document.querySelector(".monaco-aria-container").innerText`)))
	if err != nil || page.StatusCode != http.StatusOK {
		t.Fatalf("the story is not served: %v, %v", page, err)
	}
	page.Body.Close()
}
