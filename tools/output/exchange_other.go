//go:build !linux

package output

func exchange(_, _ string) bool { return false }
