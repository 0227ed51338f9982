//go:build wasip1

// Command engine is the player as a WebAssembly module. The page's worker puts each message where reserve says, calls
// load for the story file or deliver for JSON, and is given the next update before deliver returns.
package main

import (
	"encoding/json"
	"unsafe"

	"nib/tools/player"
	"nib/tools/player/limit"
	"nib/tools/player/remote"
)

var (
	inbox    []byte
	messages = make(chan []byte)
	updates  = make(chan remote.Update)
)

//go:wasmimport page show
func show(update unsafe.Pointer, size uint32)

//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	inbox = make([]byte, size)
	return unsafe.Pointer(unsafe.SliceData(inbox))
}

// load starts the story on a goroutine of its own, whose stack outlasts each call from the page.
//
//go:wasmexport load
func load() {
	go func(story []byte) {
		updates <- player.PlayRemotely(story, receive[remote.Start](), limit.Limits{}, func(update remote.Update) remote.Event {
			updates <- update
			return receive[remote.Event]()
		})
	}(inbox)
}

//go:wasmexport deliver
func deliver() {
	messages <- inbox
	encoded, err := json.Marshal(<-updates)
	if err != nil {
		panic(err)
	}
	show(unsafe.Pointer(unsafe.SliceData(encoded)), uint32(len(encoded)))
}

func receive[Message any]() (message Message) {
	if err := json.Unmarshal(<-messages, &message); err != nil {
		panic(err)
	}
	return message
}

func main() {}
