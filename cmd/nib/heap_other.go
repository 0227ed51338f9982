//go:build !linux

package main

// These do nothing where the system takes no such advice.

func readyLargePages(_, _ int) largePages { return largePages{} }

func (largePages) extend(int) int { return 0 }
