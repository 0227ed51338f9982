package extensions

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/standardrules"
	"nib/tools/output"
	"nib/tools/verify"
)

// A Copy is one extension on its way into a project's materials. Its Place is where it goes.
type Copy struct {
	Entry
	From string
	// Present says that the same bytes are there already, and Replaces that another copy is.
	Present, Replaces bool

	content []byte
}

// A Plan is all that an installation will do. Nothing is written until it is known that everything can be found.
type Plan struct {
	Copies   []Copy
	Problems []*problems.Problem

	project *nib.Project
}

func isExtensionFile(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".i7x")
}

// Prepare plans to install the extensions in some files and folders, with those that they include and the project lacks.
func Prepare(project *nib.Project, paths []string, options nib.Options) (*Plan, error) {
	plan := &Plan{project: project}
	var named []*source.File
	for _, path := range paths {
		files, err := readAll(path)
		if err != nil {
			return nil, err
		}
		named = append(named, files...)
	}
	options.ExtensionFolders = slices.Clone(options.ExtensionFolders)
	for _, file := range named {
		// One that was named may include another.
		if nest := nestOf(file); !slices.Contains(options.ExtensionFolders, nest) {
			options.ExtensionFolders = append(options.ExtensionFolders, nest)
		}
		if err := plan.add(file, true); err != nil {
			return nil, err
		}
	}
	for _, file := range named {
		if err := plan.addIncluded(file, options); err != nil {
			return nil, err
		}
	}
	return plan, nil
}

// nestOf gives the folder that has the folder of a file's author, if it is kept in the usual way.
func nestOf(file *source.File) string {
	return filepath.Join(filepath.Dir(file.Path), "..")
}

// readAll reads a file, whatever its name, or every extension in a folder.
func readAll(root string) (files []*source.File, err error) {
	if info, err := os.Stat(root); err != nil {
		return nil, err
	} else if !info.IsDir() {
		file, err := source.ReadFile(root)
		return []*source.File{file}, err
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch isHidden := name != "." && strings.HasPrefix(filepath.Base(name), "."); {
		case err != nil:
			return fmt.Errorf("in %s: %w", root, err)
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden || entry.IsDir() || !isExtensionFile(name):
			return nil
		}
		file, err := source.ReadFile(filepath.Join(root, name))
		files = append(files, file)
		return err
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("there is no extension (Title.i7x) in %s", root)
	}
	return files, err
}

// add takes the newest of several copies that were named.
func (p *Plan) add(file *source.File, named bool) error {
	next, err := p.copyOf(file)
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(p.Copies, func(each Copy) bool { return each.isCalled(next.Title, next.Author) }); at < 0 {
		p.Copies = append(p.Copies, next)
	} else if named && versionOf(next).Compare(versionOf(p.Copies[at])) > 0 {
		p.Copies[at] = next
	}
	return nil
}

func versionOf(each Copy) source.Version {
	version, _ := source.ParseVersion(each.Version)
	return version
}

func (p *Plan) copyOf(file *source.File) (Copy, error) {
	title, author := source.ExtensionName(file)
	if title == "" {
		return Copy{}, fmt.Errorf("%s is not an extension: it does not open with 'Title by Author begins here.'", file.Path)
	}
	if strings.ContainsAny(title+author, `/\:`) || strings.Trim(author, ".") == "" {
		return Copy{}, fmt.Errorf("%s: '%s by %s' cannot be the name of a file", file.Path, title, author)
	}
	nest := p.project.Nest()
	next := Copy{Entry: Entry{title, author, source.ExtensionVersion(file), filepath.Join(nest.Path, author, title+".i7x")}, From: file.Path}
	// The copy that the story would use is the one to replace, whatever its file is called.
	found, err := source.FindExtension([]source.Nest{nest}, title, author, source.Version{})
	if err != nil {
		return next, err
	}
	if next.content, err = os.ReadFile(file.Path); err != nil || found.File == nil {
		return next, err
	}
	next.Place = found.File.Path
	present, err := os.ReadFile(next.Place)
	next.Present = bytes.Equal(present, next.content)
	next.Replaces = !next.Present
	return next, err
}

// addIncluded reads an extension as the project will, but with its neighbours to hand.
func (p *Plan) addIncluded(file *source.File, options nib.Options) error {
	if !slices.ContainsFunc(p.Copies, func(each Copy) bool { return each.From == file.Path }) {
		return nil
	}
	// Host adds the file's own neighbours, which a message should not list twice.
	options.ExtensionFolders = slices.DeleteFunc(slices.Clone(options.ExtensionFolders), func(folder string) bool { return folder == nestOf(file) })
	host, options, _ := verify.Host(file, options) // copyOf has checked its opening
	host.Materials, host.Settings = p.project.Materials, p.project.Settings
	options.Revised = map[string]*source.File{}
	for _, each := range p.Copies {
		options.Revised[each.Place] = source.NewFile(each.From, each.content)
	}
	included, missing := includedBy(host, options)
	p.Problems = append(p.Problems, missing...)
	for _, each := range included {
		own, err := source.FindExtension([]source.Nest{p.project.Nest(), standardrules.Extensions()}, each.Title, each.Author, source.Version{})
		if err == nil && own.File == nil && !each.Bundled {
			err = p.add(each.File, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Install carries out the plan. A copy that is replaced is kept beside the new one, as a backup.
func (p *Plan) Install() error {
	var replaced []output.File
	for _, each := range p.Copies {
		if each.Replaces {
			replaced = append(replaced, output.File{Path: each.Place, Content: each.content})
		}
	}
	if err := output.Revise(replaced...); err != nil {
		return err
	}
	for _, each := range p.Copies {
		if each.Present || each.Replaces {
			continue
		}
		if err := (output.Guard{}).WriteInFolder(each.Place, output.Nothing, each.content); err != nil {
			return err
		}
	}
	return nil
}
