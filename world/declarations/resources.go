package declarations

import (
	"path/filepath"
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/world"
)

const (
	// coverResource is the number of the cover art in a blorb. Other figures and sounds follow it.
	coverResource = 1

	shortestFileName = 3
	longestFileName  = 23
)

// figure-or-sound: ("figure" | "sound") name "is the file" (text | "of cover art") ("(" text ")")?
func (r *Reader) claimFigureOrSound(c clause) bool {
	name := r.text.StripThe(c.subject)
	kind, unquotedCode, duplicateCode, blankCode := r.kinds.FigureName, problems.PictureNotTextual, problems.PictureDuplicate, problems.FigureWhiteSpace
	if r.text.Is(name.Start, "sound") {
		kind, unquotedCode, duplicateCode, blankCode = r.kinds.SoundName, problems.SoundNotTextual, problems.SoundDuplicate, problems.SoundWhiteSpace
	} else if !r.text.Is(name.Start, "figure") || r.story.Settings.Basic {
		return false
	}
	resource := &model.Resource{}
	file := r.text.StripArticle(c.object).Drop(1)
	if before, description, found := r.text.CutBracketed(file); found && r.isQuoted(description) {
		file = before
		resource.Description = r.text.Quoted(description.Start)
	}
	switch {
	case r.text.Says(file, "of cover art") && kind == r.kinds.FigureName:
		resource.ID = coverResource
	case !r.isQuoted(file):
		r.text.Report(unquotedCode, c.Span, "The name of a file goes in quotation marks, but '%v' is not in them.", file)
	case strings.TrimSpace(r.text.Quoted(file.Start)) == "":
		r.text.Report(blankCode, c.Span, "The name of a file cannot be blank.")
	case !filepath.IsLocal(r.text.Quoted(file.Start)):
		r.text.Report(problems.ResourceOutside, c.Span, "%v leads outside the materials folder, where figures and sounds are kept.", file)
	default:
		r.lastResource++
		resource.ID = r.lastResource
		resource.File = r.text.Quoted(file.Start)
	}
	r.createResource(name, kind, resource, duplicateCode, c)
	return true
}

// external-file: ("text" | "binary")? "file" name ("(owned by" owner ")")? "is called" text
func (r *Reader) claimExternalFile(c clause) bool {
	parts, found := r.text.Match(c.subject, "the? {text/binary}? {file} ...")
	if !found {
		return false
	}
	resource := &model.Resource{Binary: r.text.Says(parts[0], "binary")}
	name := parts[1].Union(parts[2])
	if before, remark, found := r.text.CutBracketed(name); found && r.text.HasPrefix(remark, "owned by") {
		name = before
		resource.Owner = r.readFileOwner(remark.Drop(2), c)
	}
	if file := c.object.Drop(1); !r.isQuoted(file) {
		r.text.Report(problems.FilenameNotTextual, c.Span, "The name of a file goes in quotation marks, but '%v' is not in them.", file)
	} else if resource.File = r.text.Quoted(file.Start); !isSafeFileName(resource.File) {
		r.text.Report(problems.FilenameUnsafe, c.Span,
			"A file's name must be from %d to %d letters and digits, beginning with a letter, so that it works everywhere.",
			shortestFileName, longestFileName)
	}
	r.createResource(name, r.kinds.ExternalFile, resource, problems.FilenameDuplicate, c)
	return true
}

const letters, digits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"

func isSafeFileName(name string) bool {
	return len(name) >= shortestFileName && len(name) <= longestFileName &&
		strings.Trim(name, letters+digits) == "" && strings.Contains(letters, name[:1])
}

// owner: "another project" | "project" text
func (r *Reader) readFileOwner(span lexer.Span, c clause) string {
	if r.text.Says(span, "another project") {
		return "*"
	}
	parts, found := r.text.Match(span, "project <text>")
	if !found {
		r.text.Report(problems.BadFileOwner, c.Span, `A file is owned by 'another project' or by 'project "IFID"', not by '%v'.`, span)
		return ""
	}
	const longestIFID = 47
	ifid := r.text.Quoted(parts[0].Start)
	if ifid == "" || len(ifid) > longestIFID || strings.Trim(ifid, letters+digits+"-") != "" {
		r.text.Report(problems.BadFileIFID, c.Span, "%v is not an IFID, which has only letters, digits and hyphens.", parts[0])
	}
	return ifid
}

func (r *Reader) createResource(name lexer.Span, kind *kinds.Kind, resource *model.Resource, duplicateCode string, c clause) {
	r.world.Later(world.Creating, c.Sentence, func() {
		if earlier, exists := readings.Find[*model.Instance](r.lexicon, name); exists {
			noteEarlier(r.text.Report(duplicateCode, c.Span, "The name '%v' is already in use.", name), earlier.Sentence)
		} else if instance := r.world.NewInstance(name, kind, c.Sentence); instance != nil {
			instance.Resource = resource
		}
	})
}
