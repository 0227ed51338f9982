//go:build !linux

package main

// These do nothing where the system takes no such advice.

func readyLargePages(int) (ready, idle int) { return 0, 0 }

func moreLargePages(int) int { return 0 }
