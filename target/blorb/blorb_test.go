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
