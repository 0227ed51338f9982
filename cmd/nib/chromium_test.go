package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A tab is a page in a headless Chromium of its own.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func openTab(t *testing.T) *tab {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.WindowSize(1000, 800))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 6*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		stopClock()
	})
	return &tab{t, ctx}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) text(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(expression, err)
	}
	return value
}

// await waits until the story is idle and an expression is true, in which $ finds an element.
func (b *tab) await(expression string) {
	b.t.Helper()
	test := `($ => String(Boolean($("#stage")?.ariaBusy !== "true" && (` + expression + `))))(s => document.querySelector(s))`
	for deadline := time.Now().Add(time.Minute); b.text(test) != "true"; time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waiting for %s, saw:\n%s", expression, b.text("document.body.innerText"))
		}
	}
}

// see waits for an element to match a regular expression.
func (b *tab) see(selector, pattern string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`new RegExp(%q, "s").test($(%q)?.innerText)`, pattern, selector))
}

// enter types a command, and waits for the reply to be the last thing in the story's text.
func (b *tab) enter(command, reply string) {
	b.t.Helper()
	b.await(`document.activeElement.dataset.wants === "line"`)
	b.do(chromedp.Evaluate[chromedp.Void](`document.activeElement.scrollIntoView()`), chromedp.KeyEvent(command+"\r"))
	b.see(".log", command+`[^>]*`+reply+`[^>]*$`)
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b *tab) reload() {
	b.t.Helper()
	b.awaitStorage()
	b.do(chromedp.Reload())
}

// awaitStorage waits for what the page is storing, as a reader's hand would.
func (b *tab) awaitStorage() {
	b.t.Helper()
	b.text(`indexedDB.databases().then(([{name}]) => new Promise(done => indexedDB.open(name).onsuccess = ({target}) =>
		target.result.transaction(["files", "journal"], "readwrite").oncomplete = () => done("")))`)
}
