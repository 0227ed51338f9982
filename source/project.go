package source

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Project is a story on disk: a lone source file, or a Name.inform folder.
type Project struct {
	// Name is the file's or folder's name without its ending.
	Name string
	// Folder is the Name.inform folder, or "" for a lone file.
	Folder string
	Source *File
	// Materials is the Name.materials folder beside the story. It need not exist.
	Materials string
	// IFID is the content of uuid.txt, or "".
	IFID string
	// Settings are the values in Settings.plist, by their innermost key. Booleans are "true" and "false".
	Settings map[string]string
}

// OpenProject reads a source file or a project folder.
func OpenProject(path string) (*Project, error) {
	path = filepath.Clean(path)
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if base := filepath.Base(path); base == "." || base == ".." {
		if path, err = filepath.Abs(path); err != nil {
			return nil, err
		}
	}
	if folder := enclosingProject(path); !info.IsDir() && folder != "" {
		return OpenProject(folder)
	}
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	project := &Project{Name: filepath.Base(stem), Materials: materialsFolder(stem)}
	if !info.IsDir() {
		project.Source, err = ReadFile(path)
		return project, err
	}
	project.Folder = path
	project.Source, err = ReadFile(filepath.Join(path, "Source", "story.ni"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is a folder, but not an Inform project: it has no Source/story.ni", path)
	}
	if err != nil {
		return nil, err
	}
	return project, project.readSettings()
}

// enclosingProject gives Name.inform for Name.inform/Source/story.ni, and otherwise "".
func enclosingProject(file string) string {
	folder := filepath.Dir(filepath.Dir(file))
	if filepath.Ext(folder) == ".inform" && file == filepath.Join(folder, "Source", "story.ni") {
		return folder
	}
	return ""
}

// materialsFolder prefers Name.materials, but accepts the "Name Materials" of projects from before 2014.
func materialsFolder(stem string) string {
	for _, folder := range []string{stem + ".materials", stem + " Materials"} {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			return folder
		}
	}
	return stem + ".materials"
}

// Nest is the project's own place for extensions.
func (p *Project) Nest() Nest {
	return FolderNest(filepath.Join(p.Materials, "Extensions"))
}

func (p *Project) readSettings() error {
	identifier, err := os.ReadFile(filepath.Join(p.Folder, "uuid.txt"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	p.IFID = strings.TrimSpace(Normalise(identifier))
	path := filepath.Join(p.Folder, "Settings.plist")
	saved, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if bytes.HasPrefix(saved, []byte("bplist")) {
		return fmt.Errorf("%s is in binary form; convert it with: plutil -convert xml1", path)
	}
	if p.Settings, err = readPropertyList(Normalise(saved)); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	return nil
}

func readPropertyList(content string) (map[string]string, error) {
	decoder := xml.NewDecoder(strings.NewReader(content))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	settings := map[string]string{}
	var key, characters string
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return settings, nil
		}
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			characters = ""
		case xml.CharData:
			characters += string(token)
		case xml.EndElement:
			switch name := token.Name.Local; name {
			case "key":
				key = strings.TrimSpace(characters)
			case "true", "false":
				settings[key] = name
			case "string", "integer", "real":
				settings[key] = strings.TrimSpace(characters)
			}
		}
	}
}
