package release

import (
	"encoding/binary"
	"io/fs"
	"slices"

	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/target/blorb"
	"nib/target/iff"
)

const coverNumber = 1

// A medium is a picture or a sound.
type medium struct {
	blorb.Resource
	path, description string
	sentence          *sentences.Sentence
	content           []byte
}

func (m *medium) isSound() bool {
	return m.Usage == blorb.Sound
}

// listMedia notes the figures and sounds that the story declares, without reading them.
func (r *Release) listMedia() {
	for _, instance := range r.story.Instances {
		resource := instance.Resource
		if resource == nil || resource.ID <= coverNumber {
			continue
		}
		usage, folder := blorb.Picture, "Figures/"
		if instance.Kind == r.story.Kinds.SoundName {
			usage, folder = blorb.Sound, "Sounds/"
		}
		r.media = append(r.media, &medium{
			Resource: blorb.Resource{Usage: usage, Number: uint32(resource.ID)},
			path:     folder + resource.File, description: resource.Description, sentence: instance.Sentence,
		})
	}
}

func (r *Release) separateMedia() []*medium {
	return slices.DeleteFunc(slices.Clone(r.media), func(each *medium) bool {
		return each.isSound() && !r.wants(model.SeparateSounds) || !each.isSound() && !r.wants(model.SeparateFigures)
	})
}

func (r *Release) gatherCover(request model.ReleaseRequest) {
	for _, name := range []string{"Cover.jpg", "Cover.png"} {
		if _, err := fs.Stat(r.materials(), name); err != nil {
			continue
		}
		r.cover = &medium{
			Resource: blorb.Resource{Usage: blorb.Picture, Number: coverNumber},
			path:     name, description: request.Description, sentence: request.Sentence,
		}
		r.readMedium(r.cover)
		return
	}
	r.report(problems.Error, problems.ReleaseFileMissing, request.Sentence,
		"The cover art should be Cover.jpg or Cover.png in the folder %s, but neither is there.", r.project.Materials)
}

func (r *Release) readMedium(m *medium) {
	var found bool
	if m.content, found = r.read(m.path, m.sentence); !found {
		return
	}
	var actual blorb.Usage
	if m.Chunk, actual = blorb.Recognise(m.content); actual != m.Usage {
		formats := "a PNG or JPEG picture"
		if m.isSound() {
			formats = "an Ogg Vorbis, AIFF or MOD sound"
		}
		r.report(problems.Error, problems.ReleaseFileFormat, m.sentence, "'%s' is not %s, so a blorb cannot hold it.", m.path, formats)
	}
}

func (r *Release) allMedia() []*medium {
	if r.cover == nil {
		return r.media
	}
	return append([]*medium{r.cover}, r.media...)
}

func (r *Release) blorb(storyFile []byte) []byte {
	file := blorb.File{
		Resources: []blorb.Resource{{Usage: blorb.Executable, Chunk: iff.Chunk{Name: r.format.chunk, Data: storyFile}}},
		Others:    []iff.Chunk{{Name: "IFmd", Data: r.Metadata()}},
	}
	var descriptions []byte
	described := uint32(0)
	for _, each := range r.allMedia() {
		file.Resources = append(file.Resources, each.Resource)
		if each.description != "" {
			described++
			descriptions = binary.BigEndian.AppendUint32(append(descriptions, each.Usage...), each.Number)
			descriptions = append(binary.BigEndian.AppendUint32(descriptions, uint32(len(each.description))), each.description...)
		}
	}
	if r.cover != nil {
		file.Others = append(file.Others, iff.Chunk{Name: "Fspc", Data: binary.BigEndian.AppendUint32(nil, coverNumber)})
	}
	if described > 0 {
		file.Others = append(file.Others,
			iff.Chunk{Name: "RDes", Data: append(binary.BigEndian.AppendUint32(nil, described), descriptions...)})
	}
	return file.Bytes()
}
