//go:build !windows

package source

import "errors"

func documentsFolder() (string, error) {
	return "", errors.ErrUnsupported
}
