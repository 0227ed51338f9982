package play

import (
	"strconv"
	"strings"

	"nib/features"
	"nib/inter"
	"nib/kinds"
	"nib/model"
	"nib/sentences"
)

func (g *Generator) declareResources() {
	highest := 0
	for _, instance := range g.Story.Instances {
		if instance.Resource != nil {
			highest = max(highest, instance.Resource.ID)
		}
	}
	g.count("NUM_RESOURCES", highest)
	g.resources(g.Story.Kinds.FigureName, "ResourceIDsOfFigures", "FigureNames")
	g.resources(g.Story.Kinds.SoundName, "ResourceIDsOfSounds", "SoundNames")
}

func (g *Generator) resources(kind *kinds.Kind, numbers, names string) {
	column := func(cell func(*model.Instance) *inter.Node) func() []*inter.Node {
		return func() []*inter.Node {
			var entries []*inter.Node
			for _, instance := range g.instancesOf(kind) {
				entries = append(entries, cell(instance))
			}
			return entries
		}
	}
	g.array(names, inter.TableArray, column(func(instance *model.Instance) *inter.Node { return g.Text(instance.Name) }))
	g.array(numbers, inter.TableArray, column(func(instance *model.Instance) *inter.Node {
		if instance.Resource == nil {
			return g.Number(0)
		}
		return g.Number(instance.Resource.ID)
	}))
}

func (g *Generator) declareCredits() {
	g.array("ExtensionCredits", inter.TableArray, func() []*inter.Node { return g.credits(false) })
	g.array("AllExtensionCredits", inter.TableArray, func() []*inter.Node { return g.credits(true) })
	g.Defer("RANKING_TABLE", func() *inter.Definition { return inter.Constant("RANKING_TABLE", g.rankings()) })
}

func (g *Generator) credits(all bool) []*inter.Node {
	var lines []*inter.Node
	for _, extension := range g.Story.Outline.Credited {
		if !all && g.isModest(extension) {
			continue
		}
		line := extension.Title
		if extension.Version != "" {
			line += " version " + g.creditedVersion(extension.Version)
		}
		line += " by " + extension.Author
		if extension.Credit != "" {
			line += " (" + extension.Credit + ")"
		}
		lines = append(lines, g.Text(line))
	}
	return lines
}

// creditedVersion writes a dated version, such as 3/090101, in three parts. The old compilers left it as it was.
func (g *Generator) creditedVersion(written string) string {
	major, date, dated := strings.Cut(written, "/")
	number, err := strconv.Atoi(date)
	if !dated || err != nil || g.Story.Allows(features.OldRuntime) {
		return written
	}
	return major + ".0." + strconv.Itoa(number)
}

// isModest reports whether an extension, or a story by the same author, asked for it to go unmentioned.
func (g *Generator) isModest(extension *sentences.Extension) bool {
	modest := g.Story.Publication.Modest
	if extension.Library || modest[extension] {
		return true
	}
	for _, variable := range g.Story.Variables {
		if author, ok := variable.Initial.(*model.Text); ok && modest[nil] && variable.Role == model.StoryAuthor {
			return strings.EqualFold(author.Plain, extension.Author)
		}
	}
	return false
}

// rankings gives the table from which the score's rank is announced, or 0.
func (g *Generator) rankings() *inter.Node {
	if table := g.Story.Rankings(); table != nil {
		return g.Entity(table)
	}
	return g.Number(0)
}
