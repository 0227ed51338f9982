package blorb

import (
	"testing"

	"nib/target/iff"
)

func TestResourcesAreFoundThroughTheIndex(t *testing.T) {
	written := &File{
		Resources: []Resource{
			{Executable, 0, iff.Chunk{Name: "GLUL", Data: []byte("story")}},
			{Picture, 3, iff.Chunk{Name: "PNG ", Data: []byte("art")}},
		},
		Others: []iff.Chunk{{Name: "IFmd", Data: []byte("<ifindex/>")}},
	}
	file, err := Read(written.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if picture, _ := file.Find(Picture, 3); string(picture.Data) != "art" {
		t.Errorf("picture 3 holds %q", picture.Data)
	}
	if _, found := file.Find(Sound, 3); found {
		t.Error("a picture was found as a sound")
	}
	if len(file.Others) != 1 || file.Others[0].Name != "IFmd" {
		t.Errorf("the other chunks are %v", file.Others)
	}
}

func TestEveryTrackerFormatIsASound(t *testing.T) {
	for mark, offset := range map[string]int{"IMPM": 0, "Extended Module": 0, "SCRM": 44, "M.K.": 1080, "8CHN": 1080, "16CH": 1080} {
		content := make([]byte, 2000)
		if _, usage := Recognise(content); usage != "" {
			t.Fatalf("zeros were taken for %q", usage)
		}
		copy(content[offset:], mark)
		if chunk, usage := Recognise(content); usage != Sound || chunk.Name != "MOD " {
			t.Errorf("%s: got %q in %q", mark, usage, chunk.Name)
		}
	}
}
