// Package properties holds the property tests. Each draws a random program together with what it should print, as
// worked out by a plain model in Go, and plays it on both virtual machines.
//
// The seed is fixed. To search further, run: go test ./testcases/properties -rapid.seed=2 -rapid.checks=500
package properties
