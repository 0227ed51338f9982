package source

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"howett.net/plist"
)

// readSettings reads a property list in any of its forms. A project need not have one.
func readSettings(path string) (map[string]string, error) {
	if isAbsent(path) {
		return nil, nil
	}
	saved, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(saved, []byte("bplist")) {
		// Once the text is decoded, the encoding that it declares no longer applies.
		saved = []byte(regexp.MustCompile(`<\?xml[^>]*>`).ReplaceAllString(Normalise(saved), ""))
	}
	var groups map[string]any
	if _, err := plist.Unmarshal(saved, &groups); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	settings := map[string]string{}
	flatten(groups, settings)
	return settings, nil
}

func flatten(group map[string]any, settings map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(group)) {
		if inner, isGroup := group[key].(map[string]any); isGroup {
			flatten(inner, settings)
		} else {
			settings[strings.TrimSpace(key)] = strings.TrimSpace(fmt.Sprint(group[key]))
		}
	}
}
