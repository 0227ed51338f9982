//go:build !linux

package main

// These do nothing where the system takes no such advice.

func readyPages(int) readied { return readied{} }

func (readied) fill(int, bool) {}

func (readied) extend(int) int { return 0 }
