//go:build !linux

package output

import "os"

func reserve(*os.File, int) {}
