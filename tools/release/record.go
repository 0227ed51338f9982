package release

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"

	"nib"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/target/blorb"
)

// generator is how a record says that nib made it.
const generator = "nib"

// bibliography is the part of an iFiction record that a library would keep.
type bibliography struct {
	Title        string  `xml:"title"`
	Author       string  `xml:"author"`
	Language     string  `xml:"language,omitempty"`
	Headline     string  `xml:"headline,omitempty"`
	Year         int     `xml:"firstpublished"`
	Genre        string  `xml:"genre,omitempty"`
	Group        string  `xml:"group"`
	Description  *markup `xml:"description"`
	Series       string  `xml:"series,omitempty"`
	SeriesNumber int     `xml:"seriesnumber,omitempty"`

	ifid, description string
	release           int
}

// markup is XML that is already escaped.
type markup struct {
	XML string `xml:",innerxml"`
}

func (r *Release) readBibliography(ifid string) {
	values := map[string]*model.Variable{}
	for _, variable := range r.story.Variables {
		if variable.Sentence != nil && variable.Sentence.InLibrary() {
			values[variable.Name] = variable
		}
	}
	publication := r.story.Publication
	r.record = bibliography{
		Title:        cmp.Or(r.textOf(values["story title"]), r.project.Name),
		Author:       cmp.Or(r.textOf(values["story author"]), "Anonymous"),
		Language:     languageCode(publication.Language),
		Headline:     r.textOf(values["story headline"]),
		Year:         cmp.Or(numberOf(values["story creation year"]), r.date.Year()),
		Genre:        r.textOf(values["story genre"]),
		Group:        "Inform",
		Series:       publication.Series,
		SeriesNumber: publication.Episode,
		ifid:         ifid,
		description:  r.textOf(values["story description"]),
		release:      cmp.Or(numberOf(values["release number"]), 1),
	}
	if paragraphs := r.record.paragraphs(); len(paragraphs) > 0 {
		for index, paragraph := range paragraphs {
			var escaped strings.Builder
			_ = xml.EscapeText(&escaped, []byte(paragraph)) // a Builder cannot fail
			paragraphs[index] = escaped.String()
		}
		r.record.Description = &markup{strings.Join(paragraphs, "<br/>")}
	}
}

func (b bibliography) paragraphs() []string {
	return strings.FieldsFunc(b.description, func(character rune) bool { return character == '\n' })
}

// languageCode is empty for a language that it does not know, since the record may leave that out.
func languageCode(language string) string {
	codes := map[string]string{"": "en", "english": "en", "french": "fr", "german": "de", "italian": "it",
		"spanish": "es", "swedish": "sv"}
	return codes[strings.ToLower(language)]
}

func numberOf(variable *model.Variable) int {
	if variable != nil {
		if literal, isLiteral := variable.Initial.(*model.Literal); isLiteral {
			return int(literal.Value)
		}
	}
	return 0
}

// textOf spells a text out without running the story, so only the substitutions for characters have an effect.
func (r *Release) textOf(variable *model.Variable) string {
	if variable == nil {
		return ""
	}
	value, isText := variable.Initial.(*model.Text)
	if !isText {
		return ""
	}
	var spelled strings.Builder
	spelled.WriteString(value.Plain)
	for _, item := range value.Items {
		spelled.WriteString(item.Literal)
		if item.Call != nil {
			spelled.WriteString(r.substitution(item.Call.At, variable))
		}
	}
	return spelled.String()
}

func (r *Release) substitution(words lexer.Span, variable *model.Variable) string {
	spelling := r.story.Text.FoldedString(words)
	switch spelling {
	case "'", "apostrophe":
		return "'"
	case "quotation mark":
		return `"`
	case "bracket":
		return "["
	case "close bracket":
		return "]"
	case "line break", "paragraph break":
		return "\n"
	case "bold type", "italic type", "roman type", "no line break":
		return ""
	}
	if code, err := strconv.Atoi(strings.TrimPrefix(spelling, "unicode ")); err == nil && words.Len() == 2 {
		return string(rune(code))
	}
	r.report(problems.Warning, problems.ReleaseSubstitution, nil,
		"The %s holds [%s], which only play can fill in, so the story's record leaves it out.", variable.Name, spelling)
	return ""
}

type auxiliaryRecord struct {
	Name        string `xml:"leafname"`
	Description string `xml:"description"`
}

type resourcesRecord struct {
	Files []auxiliaryRecord `xml:"auxiliary"`
}

type coverRecord struct {
	Format      string `xml:"format"`
	Height      int    `xml:"height"`
	Width       int    `xml:"width"`
	Description string `xml:"description,omitempty"`
}

type machineRecord struct {
	XMLName  xml.Name
	Release  int    `xml:"release"`
	Serial   string `xml:"serial"`
	Compiler string `xml:"compiler"`
}

type storyRecord struct {
	IFID          string           `xml:"identification>ifid"`
	Format        string           `xml:"identification>format"`
	Bibliographic bibliography     `xml:"bibliographic"`
	Resources     *resourcesRecord `xml:"resources"`
	Cover         *coverRecord     `xml:"cover"`
	Machine       *machineRecord
	Generator     string `xml:"colophon>generator"`
	Version       string `xml:"colophon>generatorversion"`
	Originated    string `xml:"colophon>originated"`
}

type index struct {
	XMLName xml.Name    `xml:"http://babel.ifarchive.org/protocol/iFiction/ ifindex"`
	Version string      `xml:"version,attr"`
	Story   storyRecord `xml:"story"`
}

// Metadata returns the story's iFiction record, as the Treaty of Babel defines it.
func (r *Release) Metadata() []byte {
	story := storyRecord{
		IFID:          r.record.ifid,
		Format:        r.format.name,
		Bibliographic: r.record,
		Generator:     generator,
		Version:       nib.Version,
		Originated:    r.date.Format("2006-01-02"),
	}
	if r.existing == nil {
		story.Machine = &machineRecord{xml.Name{Local: r.format.name}, r.record.release, r.date.Format("060102"),
			"nib " + nib.Version}
	}
	for _, request := range r.requests {
		if request.Item == model.AuxiliaryFile && request.Description != "" {
			story.Resources = cmp.Or(story.Resources, &resourcesRecord{})
			story.Resources.Files = append(story.Resources.Files, auxiliaryRecord{request.Name, request.Description})
		}
	}
	if r.cover != nil {
		story.Cover = &coverRecord{Format: "jpg", Description: r.cover.description}
		if r.cover.Chunk.Name == "PNG " {
			story.Cover.Format = "png"
		}
		story.Cover.Width, story.Cover.Height = blorb.PictureSize(r.cover.Chunk)
	}
	record := bytes.NewBufferString(xml.Header)
	encoder := xml.NewEncoder(record)
	encoder.Indent("", "  ")
	if err := encoder.Encode(index{Version: "1.0", Story: story}); err != nil {
		panic(err) // every field is of a type that XML can hold
	}
	record.WriteByte('\n')
	return record.Bytes()
}
