//go:build !linux

package main

// useLargePages does nothing where the system takes no such advice.
func useLargePages(int) {}
