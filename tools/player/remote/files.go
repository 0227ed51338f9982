package remote

import (
	"maps"

	"nib/tools/player/prompts"
	"nib/tools/player/storage"
)

// Files is the story's copy of the files that the page keeps. The page hears of each change.
type Files struct {
	storage.Memory
	screen *Screen
}

func newFiles(screen *Screen, present map[string][]byte) Files {
	files := Files{storage.Memory{}, screen}
	maps.Copy(files.Memory, present)
	return files
}

// Files gives the store for the story's files.
func (s *Screen) Files() Files {
	return s.files
}

// Write replaces a file.
func (f Files) Write(name string, data []byte) error {
	err := f.Memory.Write(name, data)
	f.screen.Add(Change{Action: Write, Run: Run{Text: name}, Data: f.Memory[name]})
	return err
}

// Delete removes a file.
func (f Files) Delete(name string) error {
	f.screen.Add(Change{Action: Delete, Run: Run{Text: name}})
	return f.Memory.Delete(name)
}

// ChooseFile has the page ask for a file. It returns "" if none is chosen.
func (s *Screen) ChooseFile(sort prompts.Sort, access prompts.Access) string {
	accesses := [...]string{prompts.Load: "load", prompts.Replace: "replace", prompts.Extend: "extend"}
	s.next.Prompt = &Prompt{sort.Noun, sort.Suffix, accesses[access]}
	event := s.Await(s.Windows())
	if event.Data != nil {
		s.files.Memory[event.Text] = event.Data
	}
	return event.Text
}
