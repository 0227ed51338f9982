package release

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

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
	content           []byte
}

func (m *medium) isSound() bool {
	return m.Usage == blorb.Sound
}

func (r *Release) gatherMedia() {
	if request, wanted := r.requests.Find(model.CoverArt); wanted {
		r.gatherCover(request)
	}
	for _, instance := range r.story.Instances {
		resource := instance.Resource
		usage, folder := blorb.Picture, "Figures/"
		if instance.Kind == r.story.Kinds.SoundName {
			usage, folder = blorb.Sound, "Sounds/"
		}
		if resource == nil || resource.ID <= coverNumber {
			continue
		}
		if read := r.readMedium(usage, resource.ID, folder+resource.File, instance.Sentence); read != nil {
			read.description = resource.Description
			r.media = append(r.media, read)
		}
	}
}

func (r *Release) gatherCover(request model.ReleaseRequest) {
	for _, name := range []string{"Cover.jpg", "Cover.png"} {
		if _, err := fs.Stat(r.materials(), name); err != nil {
			continue
		}
		if r.cover = r.readMedium(blorb.Picture, coverNumber, name, request.Sentence); r.cover != nil {
			r.cover.description = request.Description
		}
		return
	}
	r.report(problems.Error, "PM_ReleaseFileMissing", request.Sentence,
		"The cover art should be Cover.jpg or Cover.png in the folder %s, but neither is there.", r.project.Materials)
}

func (r *Release) readMedium(usage blorb.Usage, number int, name string, sentence *sentences.Sentence) *medium {
	content, found := r.read(name, sentence)
	if !found {
		return nil
	}
	chunk, actual := recognise(content)
	if actual != usage {
		formats := "a PNG or JPEG picture"
		if usage == blorb.Sound {
			formats = "an Ogg Vorbis, AIFF or MOD sound"
		}
		r.report(problems.Error, "PM_ReleaseFileFormat", sentence, "'%s' is not %s, so a blorb cannot hold it.", name, formats)
		return nil
	}
	return &medium{Resource: blorb.Resource{Usage: usage, Number: uint32(number), Chunk: chunk}, path: name, content: content}
}

// recognise goes by a file's contents, since its name may be wrong.
func recognise(content []byte) (iff.Chunk, blorb.Usage) {
	const moduleMark = 1080 // where a MOD file says what it is
	begins := func(mark string) bool { return bytes.HasPrefix(content, []byte(mark)) }
	switch {
	case begins("\x89PNG\r\n\x1a\n"):
		return iff.Chunk{Name: "PNG ", Data: content}, blorb.Picture
	case begins("\xff\xd8\xff"):
		return iff.Chunk{Name: "JPEG", Data: content}, blorb.Picture
	case begins("OggS"):
		return iff.Chunk{Name: "OGGV", Data: content}, blorb.Sound
	case iff.IsForm(content, "AIFF"):
		return iff.Chunk{Name: "FORM", Data: content[8:]}, blorb.Sound
	case begins("IMPM"), begins("Extended Module"), len(content) > moduleMark &&
		bytes.HasPrefix(content[moduleMark:], []byte("M.K.")):
		return iff.Chunk{Name: "MOD ", Data: content}, blorb.Sound
	}
	return iff.Chunk{}, ""
}

// size reads a picture's width and height from its header, or gives zeros.
func (m *medium) size() (width, height int) {
	data := m.content
	if m.Chunk.Name == "PNG " && len(data) >= 24 {
		return int(binary.BigEndian.Uint32(data[16:])), int(binary.BigEndian.Uint32(data[20:]))
	}
	// A JPEG is a run of segments, of which the "start of frame" has the size.
	for at := 2; at+9 <= len(data) && data[at] == 0xFF; at += 2 + int(binary.BigEndian.Uint16(data[at+2:])) {
		if marker := data[at+1]; marker&0xF0 == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC {
			return int(binary.BigEndian.Uint16(data[at+7:])), int(binary.BigEndian.Uint16(data[at+5:]))
		}
	}
	return 0, 0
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

// Blurb returns the instructions from which the tool inblorb makes the release of a project folder.
func (r *Release) Blurb() []byte {
	// A blurb has no way to put a quotation mark or a line ending inside a string.
	plain := strings.NewReplacer(`"`, "'", "\n", " ")
	var blurb bytes.Buffer
	line := func(format string, texts ...any) {
		for index, text := range texts {
			texts[index] = plain.Replace(fmt.Sprint(text))
		}
		fmt.Fprintf(&blurb, format+"\n", texts...)
	}
	inMaterials := func(name string) string { return filepath.Join(r.project.Materials, filepath.FromSlash(name)) }
	folder := r.project.Folder
	line(`project folder "%s"`, folder)
	line(`release to "%s"`, inMaterials("Release"))
	line(`storyfile leafname "%s"`, r.BlorbName())
	if request, wanted := r.requests.Find(model.ExistingStoryFile); wanted {
		line(`storyfile "%s" include`, inMaterials(cmp.Or(request.Name, "story.z8")))
	} else {
		line(`storyfile "%s" include`, filepath.Join(folder, "Build", "output"+r.format.storyEnding))
	}
	line(`ifiction "%s" include`, filepath.Join(folder, "Metadata.iFiction"))
	if r.cover != nil {
		line(`cover "%s"`, inMaterials(r.cover.path))
	}
	for _, each := range r.allMedia() {
		command := "picture"
		if each.isSound() {
			command = "sound"
		}
		line(`%s %s "%s"`, command, each.Number, inMaterials(each.path))
	}
	line(`placeholder [IFID] = "%s"`, r.record.ifid)
	line(`placeholder [RELEASE] = "%s"`, r.record.release)
	line(`placeholder [YEAR] = "%s"`, r.record.Year)
	line(`placeholder [TITLE] = "%s"`, r.record.Title)
	line(`placeholder [AUTHOR] = "%s"`, r.record.Author)
	line(`placeholder [BLURB] = "%s"`, r.record.description)
	for _, request := range r.requests {
		linked := " public"
		if request.Private || request.Item != model.SourceText && !request.Public {
			linked = ""
		}
		switch request.Item {
		case model.AuxiliaryFile:
			line(`auxiliary "%s" "%s" "%s"`, inMaterials(request.Name), cmp.Or(request.Description, "--"), cmp.Or(request.Folder, "--"))
		case model.SourceText:
			line("source" + linked)
		case model.LibraryCard:
			line("ifiction" + linked)
		}
	}
	return blurb.Bytes()
}
