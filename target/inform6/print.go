package inform6

import (
	"fmt"
	"strconv"
	"strings"

	"nib/inter"
)

// Options chooses what Print prints.
type Options struct {
	// StoryOnly leaves out the library's definitions. The result is for reading and comparing, and does not compile.
	StoryOnly bool
}

type printer struct {
	program *inter.Program
	options Options
	out     []byte
	indent  int
	routine *inter.Definition // being printed, if any
	inData  bool              // values stand side by side
	printed map[*inter.Definition]bool

	limits     limits
	characters []rune // added to the Z-machine's character set
}

// Print gives the Inform 6 for a linked program. If the program cannot fit its machine, it adds to the program's Errors.
func Print(program *inter.Program, options Options) []byte {
	p := &printer{program: program, options: options, printed: map[*inter.Definition]bool{}}
	p.out = make([]byte, 0, 1<<16+300*len(program.Definitions))
	p.planLimits()
	if !options.StoryOnly {
		p.header()
	}
	previous := inter.SortDirective
	for _, definition := range program.Definitions {
		if options.StoryOnly && !definition.Story {
			continue
		}
		if definition.Sort != previous {
			p.write("\n")
			previous = definition.Sort
		}
		p.definition(definition)
	}
	return p.out
}

// PrintDefinition gives the Inform 6 for one definition of a linked program.
func PrintDefinition(program *inter.Program, definition *inter.Definition) []byte {
	p := &printer{program: program, options: Options{StoryOnly: true}, printed: map[*inter.Definition]bool{}}
	p.planLimits()
	p.definition(definition)
	return p.out
}

func (p *printer) onZMachine() bool { return p.program.Machine == inter.ZMachine }

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out = append(p.out, text...)
	}
}

func (p *printer) writeInt(value int) { p.out = strconv.AppendInt(p.out, int64(value), 10) }

func (p *printer) startLine() {
	for range p.indent {
		p.out = append(p.out, '\t')
	}
}

func (p *printer) comment(text string) {
	for line := range strings.Lines(text) {
		p.startLine()
		p.write("! ")
		for _, character := range strings.TrimSpace(line) {
			if character < ' ' {
				character = ' '
			} else if character > '~' { // Inform 6 reads Latin-1, in which some bytes of UTF-8 are controls.
				character = '?'
			}
			p.out = append(p.out, byte(character))
		}
		p.write("\n")
	}
}

func (p *printer) header() {
	p.write("!% $OMIT_UNUSED_ROUTINES=1\n")
	for _, setting := range p.settings() {
		p.out = fmt.Appendf(p.out, "!%% $%s=%d\n", setting.Name, setting.Value)
	}
	p.out = fmt.Appendf(p.out, "\nRelease %d;\n", p.program.Release)
	if p.program.Serial != "" {
		p.write("Serial ")
		p.text(p.program.Serial)
		p.write(";\n")
	}
	if p.onZMachine() {
		p.write("Constant Grammar__Version 2;\n")
		p.characterTable()
	}
	p.supportDefinitions()
}

// settings gives the memory settings that this machine and this version of Inform 6 still have a use for.
func (p *printer) settings() []inter.Setting {
	var settings []inter.Setting
	for _, setting := range p.program.Settings {
		switch setting.Name {
		case "MAX_ABBREVS", "MAX_DYNAMIC_STRINGS":
			settings = append(settings, setting)
		case "DICT_WORD_SIZE", "DICT_CHAR_SIZE", "MAX_STACK_SIZE", "MEMORY_MAP_EXTENSION", "GLULX_OBJECT_EXT_BYTES":
			if !p.onZMachine() {
				settings = append(settings, setting)
			}
		}
	}
	if bytes := p.program.AttributeBytes(); !p.onZMachine() && bytes > 7 {
		settings = append(settings, inter.Setting{Name: "NUM_ATTR_BYTES", Value: bytes})
	}
	return settings
}
