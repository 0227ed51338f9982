package glk

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"unicode/utf8"

	"nib/target/blorb"
	"nib/tools/player/prompts"
	"nib/tools/player/storage"
)

// The parts of a file's usage.
const (
	usageSavedGame   = 1
	usageTranscript  = 2
	usageInputRecord = 3
	usageTypeMask    = 0x0F
	usageTextMode    = 0x100
)

type fileReference struct {
	store storage.Store
	name  string
	text  bool
}

func sortOf(usage uint32) prompts.Sort {
	switch usage & usageTypeMask {
	case usageSavedGame:
		return prompts.Sort{Suffix: ".glksave", Noun: prompts.SavedGame}
	case usageTranscript:
		return prompts.Sort{Suffix: ".txt", Noun: "transcript file"}
	case usageInputRecord:
		return prompts.Sort{Suffix: ".txt", Noun: "command record file"}
	}
	return prompts.Sort{Suffix: ".glkdata", Noun: "data file"}
}

func (l *Library) callOnFiles(function selector, args *arguments) uint32 {
	usage := args[0]
	switch function {
	case callFilerefCreateTemp:
		return l.refer(temporaryStore{l.temporaries}, strconv.Itoa(int(l.lastID)), usage, args[1])
	case callFilerefCreateByName:
		name := string(l.characters(l.terminated(args[1], false)))
		return l.refer(l.files, storage.ChosenByStory(name, sortOf(usage).Suffix), usage, args[2])
	case callFilerefCreateByPrompt:
		if name := l.askForFile(sortOf(usage), fileMode(args[1])); name != "" {
			return l.refer(l.files, name, usage, args[2])
		}
	case callFilerefCreateFromFileref:
		if original := l.references.find(args[1]); original != nil {
			return l.refer(original.store, original.name, usage, args[2])
		}
	case callFilerefDestroy:
		l.references.remove(args[0])
	case callFilerefDeleteFile:
		if file := l.references.find(args[0]); file != nil {
			// Glk gives the story no way to learn that this failed, except by looking for the file again.
			_ = file.store.Delete(file.name)
		}
	case callFilerefDoesFileExist:
		if file := l.references.find(args[0]); file != nil {
			_, err := file.store.Read(file.name)
			return truth(err == nil)
		}
	}
	return 0
}

func (l *Library) refer(store storage.Store, name string, usage, rock uint32) uint32 {
	who := l.identify(rock)
	l.references.add(who, &fileReference{store, name, usage&usageTextMode != 0})
	return who.id
}

func (l *Library) askForFile(sort prompts.Sort, mode fileMode) string {
	access := prompts.Replace
	switch mode {
	case modeRead:
		access = prompts.Load
	case modeAppend:
		access = prompts.Extend
	}
	name, err := prompts.ChooseFile(l.display, l.files, sort, access)
	l.inputFailed(err)
	return name
}

// An openFile holds a byte for each character, unless it is wide: then text is UTF-8, and binary data has
// four bytes to a character.
type openFile struct {
	fileReference
	wide     bool
	data     []byte
	position int
	changed  bool
}

func (l *Library) openFile(reference *fileReference, mode fileMode, rock uint32, wide bool) *stream {
	if reference == nil || mode != modeRead && reference.store.Check(reference.name) != nil {
		return nil
	}
	l.saveFiles()
	file := &openFile{fileReference: *reference, wide: wide, changed: mode == modeWrite}
	if mode != modeWrite {
		var err error
		file.data, err = file.store.Read(file.name)
		if err != nil && (mode == modeRead || !errors.Is(err, fs.ErrNotExist)) {
			return nil
		}
		// Writing at once shows whether the file can be written, while the story can still be told.
		file.changed = err != nil || mode == modeAppend
	}
	if mode == modeAppend {
		file.position = len(file.data)
	}
	// An existing file is kept until there is something to put in its place.
	if _, err := file.store.Read(file.name); (err != nil || mode == modeAppend) && file.save() != nil {
		return nil
	}
	return l.register(&stream{mode: mode, file: file}, rock)
}

func (l *Library) openResource(number, rock uint32, wide bool) *stream {
	chunk, found := l.resources.Find(blorb.Data, number)
	if !found {
		return nil
	}
	file := &openFile{fileReference: fileReference{text: chunk.Name == "TEXT"}, wide: wide, data: chunk.Data}
	if chunk.Name == "FORM" {
		file.data = chunk.AppendTo(nil)
	}
	return l.register(&stream{mode: modeRead, file: file}, rock)
}

// unit is the number of bytes in one step of the file's position.
func (f *openFile) unit() int {
	if f.wide && !f.text {
		return 4
	}
	return 1
}

func (f *openFile) put(character rune) {
	encoded := make([]byte, 0, 4)
	switch {
	case !f.wide:
		encoded = append(encoded, latin1(character))
	case f.text:
		encoded = utf8.AppendRune(encoded, character)
	default:
		encoded = binary.BigEndian.AppendUint32(encoded, uint32(character))
	}
	overwritten := copy(f.data[f.position:], encoded)
	f.data = append(f.data, encoded[overwritten:]...)
	f.position += len(encoded)
	f.changed = true
}

func (f *openFile) get() rune {
	rest := f.data[f.position:]
	if len(rest) < f.unit() {
		return endOfStream
	}
	character, size := rune(rest[0]), f.unit()
	if f.wide && f.text {
		character, size = utf8.DecodeRune(rest)
	} else if f.wide {
		character = rune(binary.BigEndian.Uint32(rest))
	}
	f.position += size
	return character
}

func (f *openFile) save() error {
	if f == nil || !f.changed {
		return nil
	}
	f.changed = false
	return f.store.Write(f.name, f.data)
}

// save ends play if a file cannot be written, since Glk cannot tell the story that its data is lost.
func (l *Library) save(file *openFile) {
	if err := file.save(); err != nil {
		l.failure = fmt.Errorf("cannot write %s: %w", file.name, err)
	}
}

func (l *Library) saveFiles() {
	for _, entry := range l.streams {
		l.save(entry.object.file)
	}
}
