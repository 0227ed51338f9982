package standardrules

import _ "embed" // for the directive below

// Precompiled is what "go generate" in the root package makes from the library and the run-time.
//
//go:embed precompiled.bin
var Precompiled string
