// Package starter makes a new project: it is the work of "nib new".
//
// This package is internal to nib and is not offered as an API.
package starter

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"nib"
	"nib/source"
	"nib/tools/output"
	"nib/tools/skein"
)

var (
	//go:embed story.ni
	story string
	//go:embed Settings.plist
	settings []byte
)

// What is made afresh by nib or by Inform's applications has no place in version control.
const (
	ignoredInProject   = "/Build/\n/Index/\n/Metadata.iFiction\n/Release.blurb\n/manifest.plist\n*.bak\n*.bak[0-9]*\n"
	ignoredInMaterials = "/Release/\n/Release for testing/\n*.bak\n*.bak[0-9]*\n"
)

// Files gives the files of a project and of its materials, whose paths are the stem with ".inform" and ".materials".
func Files(stem, author string) ([]output.File, error) {
	text := []byte(quoted(filepath.Base(stem)) + " by " + quoted(author) + "\n\n" + story)
	folder := stem + ".inform"
	path := filepath.Join(folder, "Source", "story.ni")
	approved, err := firstSkein(&nib.Project{Name: filepath.Base(stem), Source: source.NewFile(path, text)})
	return []output.File{
		{Path: path, Content: text},
		{Path: filepath.Join(folder, "Settings.plist"), Content: settings},
		{Path: filepath.Join(folder, skein.ProjectName), Content: approved},
		{Path: filepath.Join(folder, ".gitignore"), Content: []byte(ignoredInProject)},
		{Path: filepath.Join(stem+".materials", ".gitignore"), Content: []byte(ignoredInMaterials)},
	}, err
}

// quoted gives a name as a text that has no substitutions.
func quoted(name string) string {
	plain := strings.Join(strings.Fields(source.Normalise([]byte(name))), " ")
	return `"` + strings.NewReplacer(`"`, "'", "[", "(", "]", ")").Replace(plain) + `"`
}

// firstSkein plays the story, since its replies depend on its title and on the user's Options.txt.
func firstSkein(project *nib.Project) ([]byte, error) {
	result := nib.Compile(project, nib.Options{StoryFile: true})
	if result.Failed() {
		var reasons []error
		for _, problem := range result.Problems {
			reasons = append(reasons, errors.New(problem.Message))
		}
		return nil, fmt.Errorf("the first story would not compile: %w", errors.Join(reasons...))
	}
	root := &skein.Knot{}
	take, up := skein.Command("take lantern"), skein.Command("up")
	root.Grow([]skein.Input{take, up})
	root.Grow([]skein.Input{up})
	root.Child(take).Child(up).SetLabel("*** The end")
	player := skein.Player{Story: result.StoryFile}
	player.Play(context.Background(), root).ApproveAll()
	return skein.Format(root), nil
}
