package main

import (
	"archive/zip"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func released(t *testing.T, arguments ...string) string {
	t.Helper()
	folder := t.TempDir()
	if report, err := exec.Command("nib", append([]string{"release", "-o", folder}, arguments...)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, report)
	}
	return folder
}

func (b *tab) saveAs(name string) {
	b.t.Helper()
	b.enter("save", "")
	b.await(`document.activeElement.id === "file-name"`)
	b.do(chromedp.KeyEvent(name + "\r"))
	b.see(".log", `save\s+Ok`)
}

func (b *tab) restoreNewest() {
	b.t.Helper()
	b.enter("restore", "")
	b.click("dialog[open] button.name")
	b.see(".log", `restore\s+Ok`)
}

func downloaded(t *testing.T, path string) []byte {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(25 * time.Millisecond) {
		if content, err := os.ReadFile(path); len(content) > 0 {
			return content
		} else if time.Now().After(deadline) {
			t.Fatalf("%s was not downloaded: %v", path, err)
		}
	}
}

func TestBrowserPlaysAReleaseFromDisk(t *testing.T) {
	b := openTab(t)
	folder, downloads := released(t, "testdata/harbour/harbour.ni"), t.TempDir()
	b.do(chromedp.Navigate("file://" + filepath.ToSlash(folder) + "/index.html"))
	b.do(chromedp.Navigate(b.text(`document.querySelector("li a").href`)))
	b.see(".grid", "Quay +9:00 am")
	b.await(`$("h1").textContent === "Harbour <Light>" && $("img[alt='A lighthouse at dusk']")?.naturalWidth === 560`)
	b.await(`$("canvas").getContext("2d").getImageData(30, 30, 1, 1).data.join() === "244,201,93,255"`)

	b.enter("x chart", "It says <img src=x> & no more")
	b.enter("take lantern", "Taken")
	b.see(".buffer.beside", "a lantern")
	b.do(chromedp.KeyEvent(kb.ArrowUp + kb.ArrowUp))
	b.await(`document.activeElement.value === "x chart"`)
	b.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown))
	b.enter("burn fuse", "It fizzes.*Bang!")
	b.enter("hit bell", ".*The bell fades: 7")
	b.click("canvas")
	b.see(".log", `A click at \d+,(29|30)\.`)
	b.enter("z", "Press a key")
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.see(".log", "That was key -2")

	b.saveAs("quay")
	b.enter("x die", "pips")
	b.click(".log a")
	b.see(".grid", "Gallery")
	b.await(`$(".log span[style*='#c02020']").textContent === "cold"`)

	before := b.text(`document.querySelector(".log").innerText`)
	b.reload()
	b.see(".grid", "Gallery")
	if after := b.text(`document.querySelector(".log").innerText`); after != before {
		t.Errorf("before the reload:\n%s\nafter it:\n%s", before, after)
	}
	b.restoreNewest()
	b.see(".grid", "Quay")

	// A save that is exported, deleted and imported is as good as ever, even in a new game.
	allow := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, allow); err != nil {
		t.Fatal(err)
	}
	b.click("#open-menu")
	b.click("#transcript")
	if text := string(downloaded(t, filepath.Join(downloads, "Harbour _Light_.txt"))); !strings.Contains(text, ">take lantern\nTaken.") {
		t.Errorf("the transcript is:\n%s", text)
	}
	b.click("#open-files")
	b.click("[aria-label='Export quay.glksave']")
	exported := filepath.Join(downloads, "quay.glksave")
	downloaded(t, exported)
	b.click("#file-list button:last-child")
	b.click("#file-list button:last-child")
	b.await(`!$("#file-list li")`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file-picker"), []string{exported}))
	b.see("#file-list", "quay.glksave")
	for _, button := range []string{"#file-close", "#open-menu", "#ask-restart", "#restart"} {
		b.click(button)
	}
	b.see(".buffer.beside", "nothing")
	b.restoreNewest()
	b.see(".buffer.beside", "a lantern")
}

func TestBrowserPlaysAZMachineArchiveFromAHost(t *testing.T) {
	b := openTab(t)
	source := filepath.Join(t.TempDir(), "shed.ni")
	save(t, source, "\"Shed\"\n\nThe Shed is a room. The Yard is north of the Shed.")
	archive, err := zip.OpenReader(filepath.Join(released(t, source, "--zip", "--target", "z8"), "Shed.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	host := httptest.NewServer(http.FileServerFS(archive))
	defer host.Close()

	b.do(chromedp.Navigate(host.URL))
	b.saveAs("shed")
	b.enter("n", "Yard")
	b.reload()
	b.see(".grid", "Yard")
	b.restoreNewest()
	b.see(".grid", "Shed")
	b.enter("quit", "")
	b.do(chromedp.KeyEvent("y\r"))
	b.see("#notice", "The story has ended")
}

func TestBrowserFollowsEdits(t *testing.T) {
	b := openTab(t)
	source := filepath.Join(t.TempDir(), "shed.ni")
	const story = "\"Shed\"\n\nThe Shed is a room. The Yard is north of the Shed. The description of the Yard is "
	save(t, source, story+`"Mud."`)
	server := startWatched(t, "run", "--web", source)
	address, err := server.output.ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.Navigate(strings.TrimSpace(address)))
	b.saveAs("shed")
	b.enter("n", "Mud")

	save(t, source, story+`"Cobbles."`)
	b.see(".log", `>n\s+Yard\s+Cobbles[^>]*$`)

	save(t, source, story+`"Grass[no <b> such]."`)
	b.see("#problems", "last good story.*no <b> such")
	b.enter("look", "Cobbles")

	save(t, source, story+`"Grass."`)
	b.see(".log", `>look\s+Yard\s+Grass[^>]*$`)
	b.await(`$("#problems").hidden`)
	b.restoreNewest()
	b.see(".grid", "Shed")

	b.do(chromedp.Navigate(b.text(`document.querySelector("#index").href`)))
	b.await(`!$("#stage") && document.body.innerText.includes("Shed")`)
}
