package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserResumesWithoutReplaying(t *testing.T) {
	b := openTab(t)
	source := filepath.Join(t.TempDir(), "shed.ni")
	save(t, source, `The Shed is a room. Instead of jumping, say "[the turn count] [a random number from 1 to 9999] [shout]."
To say shout: say "straße été" in upper case.`)
	site := "file://" + filepath.ToSlash(released(t, source, "--web"))
	b.do(chromedp.Navigate(site + "/play.html"))
	for turn := 1; turn <= 27; turn++ {
		b.enter("jump", fmt.Sprintf(`\n%d \d+ STRA\S+ ÉTÉ`, turn))
	}
	before := b.text(`document.querySelector(".log").innerText`)
	// put changes what is stored under one key of the journal, from a page that is not storing anything itself.
	put := func(key int, change string) {
		b.awaitStorage()
		b.do(chromedp.Navigate(site + "/index.html"))
		b.text(fmt.Sprintf(`indexedDB.databases().then(([{name}]) => new Promise(done => indexedDB.open(name).onsuccess = ({target}) => {
			const table = target.result.transaction("journal", "readwrite").objectStore("journal")
			table.get(%d).onsuccess = ({target: {result}}) => table.put((%s)(result), %[1]d).onsuccess = () => done("")
		}))`, key, change))
		b.awaitStorage()
		b.do(chromedp.Navigate(site + "/play.html"))
	}
	put(0, `events => events.map(event => event.text ? {...event, text: "sing"} : event)`)
	b.see(".log", `\n27 `)
	if after := b.text(`document.querySelector(".log").innerText`); after != before {
		t.Errorf("before the reload:\n%s\nafter it:\n%s", before, after)
	}
	b.enter("undo", "undone")
	b.enter("jump", `\n27 `)

	// A checkpoint that is damaged gives way to the events.
	put(-2, `checkpoint => ({...checkpoint, data: "AAAA"})`)
	b.see(".log", `>sing.*>undo`)
}
