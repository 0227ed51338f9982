package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserKeepsTheSkein(t *testing.T) {
	b := openTab(t)
	source := filepath.Join(t.TempDir(), "shed.ni")
	const story = `Include Basic Screen Effects by Emily Short.
When play begins: say "Press a key."; wait for any key.
Instead of thinking: let L be {1}; say entry 2 of L.
The Shed is a room. The Yard is north of the Shed. The description of the Yard is "[a random number from 1000 to 9999] `
	save(t, source, story+`weeds."`)
	address, err := startWatched(t, "run", "--web", source).output.ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	row := func(name string) string {
		return `[...document.querySelectorAll(".knot")].find(row => row.innerText.startsWith("` + name + `"))`
	}
	choose := func(name string) {
		b.await(row(name))
		b.text(row(name) + `.click(), ""`)
		b.see("#knot-name", "^"+name+"$")
	}
	test := func(pattern string) {
		t.Helper()
		if report, _ := exec.Command("nib", "test", source).CombinedOutput(); !regexp.MustCompile(pattern).Match(report) {
			t.Fatalf("nib test says:\n%s", report)
		}
	}
	b.do(chromedp.Navigate(strings.TrimSpace(address)))
	b.await(`document.activeElement.dataset.wants === "key"`)
	b.do(chromedp.KeyEvent(" "))
	b.enter("n", "weeds")
	b.enter("jump", "spot")
	b.click("#open-skein")
	b.see("#skein-summary", "^4 not approved")

	// The tree shows what was played, chance and all, and "nib test" agrees.
	choose("n")
	b.await(`$(".log").innerText.includes($("#knot-reply").innerText.match(/\d+ weeds/)[0])`)
	b.click("#knot-approve-thread")
	b.see("#skein-summary", "^1 not approved")
	test(`1 of 4 replies are not approved.*\n1 passed`)

	b.click("#knot-jump")
	b.see(".log", `weeds[^>]*$`)
	b.enter("s", "Shed")
	b.await(row("s") + `?.ariaCurrent && ` + row("jump"))

	save(t, source, story+`nettles."`)
	b.see("#skein-count", "1 changed")
	b.click("#skein-next")
	b.await(`$("del")?.innerText === "weeds" && $("ins").innerText === "nettles"`)
	test(`turn 2 .* has changed`)
	b.do(chromedp.Focus(chromedp.CSS("#knot-label")), chromedp.KeyEvent("Outside\r"))
	b.see(".tree", "Outside")
	b.click("#knot-approve")
	b.see("#skein-summary", "^2 not approved")
	test(`1 passed`)
	text, _ := os.ReadFile(strings.TrimSuffix(source, ".ni") + ".skein")
	if !regexp.MustCompile(`(?s)\n1>\{key\} space\n.*\n2> n\n# Outside\n.*nettles.\n\n3> s\n\n3> jump\n$`).Match(text) {
		t.Errorf("the Skein is:\n%s", text)
	}

	// A run-time problem opens the panel, at its line.
	b.click("#skein-close")
	b.click("#stage")
	b.enter("think", "Run-time problem")
	b.see("#skein:not([hidden]) #knot-reply pre", `shed.ni:3`)
}
