package source

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestEverySavedFormReadsAlike(t *testing.T) {
	const want = "\"Café\" 'a'\nb"
	for name, saved := range map[string]string{
		"mark and CRLF":     "\xef\xbb\xbf\"Café\" 'a'\r\nb",
		"CR":                "\"Café\" 'a'\rb",
		"word processor":    "“Cafe\u0301”\u00a0‘a’\u200b\nb",
		"Windows-1252":      "\x93Caf\xe9\x94 \x91a\x92\nb",
		"UTF-16":            "\xff\xfe\"\x00C\x00a\x00f\x00\xe9\x00\"\x00 \x00'\x00a\x00'\x00\n\x00b\x00",
		"big-endian UTF-16": "\xfe\xff\x00\"\x00C\x00a\x00f\x00\xe9\x00\"\x00 \x00'\x00a\x00'\x00\n\x00b",
	} {
		if got := Normalise([]byte(saved)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestColumnsCountCharacters(t *testing.T) {
	file := NewFile("story.ni", []byte("a\néé x"))
	position := file.Position(7)
	if position != (Position{2, 4}) || file.Offset(position) != 7 {
		t.Errorf("got %v, and back again %d", position, file.Offset(position))
	}
}

func TestFindExtensionChoosesTheBestVersion(t *testing.T) {
	version := func(number string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("Version " + number + " of Bells by Ann Other begins here.")}
	}
	nests := []Nest{
		{Path: "near", Files: fstest.MapFS{"ann other/BELLS.i7x": version("1/160611")}},
		{Path: "far", Files: fstest.MapFS{
			"Extensions/Ann Other/Bells-v2.i7x":   version("2"),
			"Extensions/Ann Other/Bells-v2_1.i7x": version("2.1"),
			"Extensions/Ann Other/Bells-v3.i7x":   version("3"),
		}},
	}
	for wanted, want := range map[string]string{"1": "BELLS.i7x", "2": "Bells-v2_1.i7x", "2.5": "Bells-v3.i7x"} {
		request, _ := ParseVersion(wanted)
		found, err := FindExtension(nests, "Bells", "Ann Other", request)
		if err != nil || filepath.Base(found.File.Path) != want {
			t.Errorf("version %s: got %+v, %v; want %s", wanted, found, err, want)
		}
	}
	if found, _ := FindExtension(nests, "Bells", "../near/ann other", Version{}); found.File != nil {
		t.Errorf("an author's name led to %s", found.File.Path)
	}
}

func TestMalformedVersions(t *testing.T) {
	for _, written := range []string{"", "012", "1/", "1/12345", "1.2.3.4", "one"} {
		if _, ok := ParseVersion(written); ok {
			t.Errorf("%q was accepted", written)
		}
	}
}

func TestOpenProject(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Día de campo.inform")
	err := os.CopyFS(folder, fstest.MapFS{
		"Source/story.ni": {Data: []byte("Lab is a room.")},
		"uuid.txt":        {Data: []byte("abcd-1234\r\n")},
		"Settings.plist":  {Data: []byte("<plist><dict><key>Z</key><integer>8</integer><key>B</key><true/></dict></plist>")},
	})
	if err != nil {
		t.Fatal(err)
	}
	project, err := OpenProject(folder)
	if err != nil {
		t.Fatal(err)
	}
	if project.IFID != "abcd-1234" || project.Settings["Z"] != "8" || project.Settings["B"] != "true" ||
		filepath.Base(project.Materials) != "Día de campo.materials" {
		t.Errorf("got %+v", project)
	}
}

func TestAnOldRequestTakesTheNearestLaterVersion(t *testing.T) {
	nest := func(number string) Nest {
		return Nest{Path: number, Files: fstest.MapFS{
			"Ann Other/Bells.i7x": {Data: []byte("Version " + number + " of Bells by Ann Other begins here.")},
		}}
	}
	request, _ := ParseVersion("9")
	found, err := FindExtension([]Nest{nest("8"), nest("11"), nest("15")}, "Bells", "Ann Other", request.OrLater())
	if want := filepath.Join("11", "Ann Other", "Bells.i7x"); err != nil || found.File.Path != want {
		t.Errorf("got %+v, %v; want %s", found, err, want)
	}
}
