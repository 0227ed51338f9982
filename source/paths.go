package source

import (
	"os"
	"path/filepath"
)

// Links gives a path and, while that is a link, what it leads to. The last need not exist.
func Links(path string) []string {
	const longestChain = 40
	chain := []string{path}
	for range longestChain {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			// Join would cancel a ".." against a folder that may itself be a link.
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
		chain = append(chain, path)
	}
	return chain
}
