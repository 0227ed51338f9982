//go:build !linux

package main

// These do nothing where the system takes no such advice.

func readyPages(_, _ int) readied { return readied{} }

func (readied) extend(int) int { return 0 }
