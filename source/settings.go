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

// CompilerSetting is the key under which a project names the build of Inform that it is written for.
const CompilerSetting = "IFSettingCompilerVersion"

// WithLatestCompiler gives a Settings.plist that names no build in particular, and is otherwise as it was saved.
func WithLatestCompiler(saved []byte) ([]byte, error) {
	const latest = "****"
	if !bytes.HasPrefix(saved, []byte("bplist")) {
		setting := regexp.MustCompile(`(` + CompilerSetting + `(\s*</key>\s*<string>|"?\s*=\s*))[^<;]*`)
		return EncodeLike(saved, setting.ReplaceAllString(Decode(saved), "${1}"+latest))
	}
	var groups map[string]any
	if _, err := plist.Unmarshal(saved, &groups); err != nil {
		return nil, err
	}
	for _, group := range groups {
		if settings, isGroup := group.(map[string]any); isGroup && settings[CompilerSetting] != nil {
			settings[CompilerSetting] = latest
		}
	}
	return plist.Marshal(groups, plist.BinaryFormat)
}
