package main

import (
	"os"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	t.Chdir("..")
	digest, err := sourceDigest()
	if err != nil {
		t.Fatal(err)
	}
	if stamp, _ := os.ReadFile(stampPath); string(stamp) != digest {
		t.Error("the player or its page has changed: run go generate ./tools/web")
	}
	const largest = 1_500_000
	if engine, err := os.ReadFile("generated/engine.wasm.gz"); err != nil || len(engine) > largest {
		t.Errorf("the engine has %d bytes, and may have %d (%v)", len(engine), largest, err)
	}
}
