package portability

import (
	_ "embed"
	"slices"
	"strings"

	"nib/inter/i6"
	"nib/leniencies"
	"nib/model"
)

// These are the routines, variables, arrays, objects and properties of Inform's kits that published extensions are
// known to mention. Constants and attributes are left out, since Inform lets them be defined again alike.
var (
	//go:embed kit-names-basic.txt
	basicKitNames string
	//go:embed kit-names-story.txt
	storyKitNames string
)

// kitNames gives them in lower case.
func kitNames(basic bool) map[string]bool {
	listed := basicKitNames
	if !basic {
		listed += storyKitNames
	}
	names := map[string]bool{}
	for name := range strings.FieldsSeq(strings.ToLower(listed)) {
		names[name] = true
	}
	return names
}

// redefinitions finds a definition that has the name of one of Inform's. nib keeps the two apart.
func (s survey) redefinitions(inclusion *model.Inclusion, directives []i6.Directive) {
	// What is inside a conditional may never be compiled.
	depth := 0
	for _, directive := range directives {
		depth += i6.Word{Text: directive.Keyword}.Nesting()
		defines := slices.Contains([]string{"[", "global", "array", "object", "class", "property", "constant"}, directive.Keyword)
		if defines && depth == 0 && !strings.EqualFold(inclusion.Replacing, directive.Name) && s.kitNames[strings.ToLower(directive.Name)] {
			s.Text.LenientAbout(leniencies.KitNameTaken, inclusion.Code, directive.Name)
		}
	}
}
