package inform6

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"nib/flat"
	"nib/inter"
	"nib/slab"
)

// Options chooses what Print prints.
type Options struct {
	// StoryOnly leaves out the library's definitions. The result is for reading and comparing, and does not compile.
	StoryOnly bool
	// Precompiled is what Precompile made of the program's pack. It may be empty.
	Precompiled flat.List
	// Drafts, if it is set, looked on while the program was linked.
	Drafts *Drafts
}

type printer struct {
	program    *inter.Program
	options    Options
	nodes      inter.Builder
	aliasDepth int
	out        []byte
	pieces     []piece // what has been cut from out
	indent     int
	routine    *inter.Definition // being printed, if any
	inData     bool              // values stand side by side
	printed    map[*inter.Definition]bool
	// texts has the definitions that are still packed, at their extents.
	texts   string
	extents flat.List
	// storedEnd is where the latest to be listed ends.
	storedEnd uint32

	limits     limits
	supposed   *suppositions // set only for drafts
	characters []rune        // added to the Z-machine's character set
}

func newPrinter(program *inter.Program, options Options) *printer {
	p := &printer{program: program, options: options, printed: map[*inter.Definition]bool{}}
	if options.Precompiled == "" || p.onZMachine() {
		program.UnpackAll()
	}
	p.planLimits()
	p.unpackWhatDiffers()
	return p
}

// Print is List, in one piece.
func Print(program *inter.Program, options Options) []byte { return List(program, options).Bytes() }

// List gives the Inform 6 for a linked program. If the program cannot fit its machine, it adds to the program's Errors.
func List(program *inter.Program, options Options) Listing {
	p := newPrinter(program, options)
	if !options.StoryOnly {
		p.header()
	}
	definitions := program.Definitions
	if options.StoryOnly {
		definitions = slices.DeleteFunc(slices.Clone(definitions), func(d *inter.Definition) bool { return !d.Story })
	}
	runs := cutIntoRuns(definitions)
	if options.Drafts != nil {
		options.Drafts.running.Wait()
	}
	parts := make([][]piece, len(runs))
	var taken atomic.Int32
	var workers sync.WaitGroup
	work := func() {
		worker := *p
		worker.nodes, worker.out = inter.Builder{}, nil
		for index := int(taken.Add(1)) - 1; index < len(runs); index = int(taken.Add(1)) - 1 {
			parts[index] = worker.run(runs[index], index == 0 || runs[index-1][0].Sort != runs[index][0].Sort)
		}
	}
	for range min(runtime.GOMAXPROCS(0), len(runs)) - 1 {
		workers.Go(func() {
			slab.ReserveStack()
			work()
		})
	}
	work()
	workers.Wait()
	return append(Listing{{{printed: p.out}}}, parts...)
}

// LongestHeader is as much of a file as IsOutput looks at.
const LongestHeader = 2048

// IsOutput reports whether a file begins as Print's do.
func IsOutput(content []byte) bool {
	return bytes.HasPrefix(content, []byte(firstLine)) && bytes.Contains(content[:min(len(content), LongestHeader)], []byte(scratchOperand))
}

// cutIntoRuns divides definitions into runs of one sort that can be printed independently. Classes and objects, which
// may need each other printed first, stay together.
func cutIntoRuns(definitions []*inter.Definition) (runs [][]*inter.Definition) {
	const longestRun = 256
	start := 0
	for index, definition := range definitions {
		first := definitions[start]
		together := first.Object != nil && definition.Object != nil
		if !together && (definition.Sort != first.Sort || index-start == longestRun) {
			runs, start = append(runs, definitions[start:index]), index
		}
	}
	if start < len(definitions) {
		runs = append(runs, definitions[start:])
	}
	return runs
}

// run prints some definitions. A panic cannot reach the caller of List from here, so it becomes a fault.
func (p *printer) run(definitions []*inter.Definition, newSort bool) []piece {
	defer func() {
		if panicked := recover(); panicked != nil {
			p.program.Report(inter.BadSyntax, nil, 0, "nib went wrong while printing %s: %v", p.place(), panicked)
		}
	}()
	p.pieces = make([]piece, 0, p.likelyCuts(definitions))
	if p.makeRoom(); newSort {
		p.write("\n")
	}
	for _, definition := range definitions {
		if number, isPacked := definition.Packed(); isPacked {
			p.cutStored(p.extents.Record(number))
		} else if draft := p.options.Drafts.of(definition); draft != nil {
			if len(p.out) > 0 {
				p.cut("")
			}
			p.pieces = append(p.pieces, piece{printed: draft})
		} else {
			p.makeRoom()
			p.definition(definition)
		}
	}
	p.cut("")
	return p.pieces
}

// likelyCuts allows for a piece for each draft, and for the gaps in the stored text.
func (p *printer) likelyCuts(definitions []*inter.Definition) int {
	const usualCuts, storedToAGap = 4, 4
	drafted, stored := 0, 0
	for _, definition := range definitions {
		if _, isPacked := definition.Packed(); isPacked {
			stored++
		} else if p.options.Drafts.of(definition) != nil {
			drafted++
		}
	}
	return usualCuts + drafted + stored/storedToAGap
}

// cut makes a piece of what has been printed, and of some stored text that follows it.
func (p *printer) cut(stored string) {
	p.pieces, p.out = append(p.pieces, piece{p.out, stored}), p.out[len(p.out):]
}

// cutStored lists a packed definition. If its text follows straight on from the last piece's, it lengthens that.
func (p *printer) cutStored(extent flat.Reader) {
	start, end := extent.Pair()
	if last := len(p.pieces) - 1; start == p.storedEnd && len(p.out) == 0 && last >= 0 && p.pieces[last].stored != "" {
		p.pieces[last].stored = p.texts[int(start)-len(p.pieces[last].stored) : end]
	} else {
		p.cut(p.texts[start:end])
	}
	p.storedEnd = end
}

const blockSize, blockMargin = 32 << 10, 2 << 10

// makeRoom comes between the lines of a run. What is printed stays where it is until the end, in blocks that are
// seldom outgrown.
func (p *printer) makeRoom() {
	if p.pieces != nil && cap(p.out)-len(p.out) < blockMargin {
		p.cut("")
		p.out = make([]byte, 0, blockSize)
	}
}

// PrintDefinition gives the Inform 6 for one definition of a linked program.
func PrintDefinition(program *inter.Program, definition *inter.Definition) []byte {
	p := newPrinter(program, Options{StoryOnly: true})
	p.definition(definition)
	return p.out
}

func (p *printer) onZMachine() bool { return p.program.Machine == inter.ZMachine }

func (p *printer) write(text string) { p.out = append(p.out, text...) }

func (p *printer) writeAll(texts ...string) {
	for _, text := range texts {
		p.out = append(p.out, text...)
	}
}

func (p *printer) writeInt(value int) { p.out = strconv.AppendInt(p.out, int64(value), 10) }

func (p *printer) startLine() {
	p.makeRoom()
	for range p.indent {
		p.out = append(p.out, '\t')
	}
}

func (p *printer) comment(text string) {
	for line := range strings.Lines(text) {
		p.startLine()
		p.write("! ")
		line = strings.TrimSpace(line)
		plain := plainLength(line)
		p.write(line[:plain])
		for _, character := range line[plain:] {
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

const firstLine = "!% $OMIT_UNUSED_ROUTINES=1\n"

func (p *printer) header() {
	p.write(firstLine)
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
		case "DICT_WORD_SIZE", "DICT_CHAR_SIZE", "MEMORY_MAP_EXTENSION", "GLULX_OBJECT_EXT_BYTES":
			if !p.onZMachine() {
				settings = append(settings, setting)
			}
		}
	}
	if p.onZMachine() {
		return settings
	}
	settings = append(settings, inter.Setting{Name: "MAX_STACK_SIZE", Value: p.program.StackSize()})
	if bytes := p.program.AttributeBytes(); bytes > 7 {
		settings = append(settings, inter.Setting{Name: "NUM_ATTR_BYTES", Value: bytes})
	}
	return settings
}
