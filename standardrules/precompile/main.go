// Command precompile writes the precompiled library to the file that it is given.
package main

import (
	"log"
	"os"

	"nib"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: precompile FILE")
	}
	library, err := nib.Precompile()
	if err == nil {
		err = os.WriteFile(os.Args[1], library, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
