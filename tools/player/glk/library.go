package glk

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"nib/target/blorb"
	"nib/tools/player/display"
	"nib/tools/player/prompts"
	"nib/tools/player/remote"
	"nib/tools/player/storage"
)

// ErrExit is returned by the call that ends play, because the story asked or the input ran out.
var ErrExit = errors.New("play has ended")

// A Machine is the caller's memory and stack.
type Machine interface {
	Memory() []byte
	Push(value uint32)
	Pop() uint32
}

// onStack, given as the address of a result or structure, stands for the machine's stack.
const onStack = 0xFFFFFFFF

// A Library is the input and output of one run of a story.
type Library struct {
	machine     Machine
	display     display.Display
	page        *remote.Screen // the display, if it is a web page
	files       storage.Store
	temporaries storage.Memory
	resources   *blorb.File
	now         func() time.Time

	windows    registry[window]
	streams    registry[stream]
	references registry[fileReference]
	channels   registry[channel]
	lastID     uint32
	root       *window
	main       *window // the largest window of text, which has the display's scrolling part
	refusals   int     // how many windows have been refused since anything was printed or read
	current    *stream
	failure    error // ends play when the call in progress returns

	bufferHints, gridHints styleSheet
}

// New returns a library with nothing open. Resources may be nil.
func New(screen display.Display, files storage.Store, resources *blorb.File, now func() time.Time) *Library {
	l := &Library{display: screen, files: files, temporaries: storage.Memory{}, resources: resources, now: now}
	if l.page, _ = screen.(*remote.Screen); l.page != nil {
		l.page.Describe = l.describe
		if resources != nil {
			l.page.Offer(resources)
		}
	}
	return l
}

// Attach names the machine whose addresses the calls will hold.
func (l *Library) Attach(machine Machine) {
	l.machine = machine
}

// Close writes out the files that are still open.
func (l *Library) Close() error {
	l.saveFiles()
	if errors.Is(l.failure, ErrExit) {
		return nil
	}
	return l.failure
}

// Explain gives the player the reason for a failure that the story cannot know.
func (l *Library) Explain(reason error) {
	prompts.Explain(l.display, reason)
}

// An identity is what the story knows of an object.
type identity struct {
	id, rock uint32
}

func (l *Library) identify(rock uint32) identity {
	l.lastID++
	return identity{l.lastID, rock}
}

type registered[T any] struct {
	identity
	object *T
}

// A registry lists the open objects of one class, which are few.
type registry[T any] []registered[T]

func (r registry[T]) index(id uint32) int {
	return slices.IndexFunc(r, func(entry registered[T]) bool { return entry.id == id })
}

func (r registry[T]) find(id uint32) *T {
	if i := r.index(id); i >= 0 {
		return r[i].object
	}
	return nil
}

func (r registry[T]) rock(id uint32) uint32 {
	if i := r.index(id); i >= 0 {
		return r[i].rock
	}
	return 0
}

// after returns the object that follows another, or the first if id is zero.
func (r registry[T]) after(id uint32) identity {
	if next := r.index(id) + 1; next < len(r) && (id == 0 || next > 0) {
		return r[next].identity
	}
	return identity{}
}

func (r *registry[T]) add(who identity, object *T) {
	*r = append(*r, registered[T]{who, object})
}

func (r *registry[T]) remove(id uint32) {
	if i := r.index(id); i >= 0 {
		*r = slices.Delete(*r, i, i+1)
	}
}

func (l *Library) iterated(next identity, rockAddress uint32) uint32 {
	l.store(rockAddress, next.rock)
	return next.id
}

// store returns words through a reference, which may be null.
func (l *Library) store(address uint32, values ...uint32) {
	for i, value := range values {
		if address == onStack {
			l.machine.Push(value)
		} else if address != 0 {
			binary.BigEndian.PutUint32(l.machine.Memory()[address+uint32(4*i):], value)
		}
	}
}

// load reads a structure of signed words through a reference.
func (l *Library) load(address uint32, count int) []int {
	values := make([]int, count)
	for i := range values {
		if address == onStack {
			values[i] = int(int32(l.machine.Pop()))
		} else {
			values[i] = int(int32(binary.BigEndian.Uint32(l.machine.Memory()[address+uint32(4*i):])))
		}
	}
	return values
}

// A buffer is an array of characters in the story's memory: Latin-1 bytes, or words if it is wide.
type buffer struct {
	address, length uint32
	wide            bool
}

func (b buffer) fitsIn(memory []byte) bool {
	size := uint64(b.length)
	if b.wide {
		size *= 4
	}
	return uint64(b.address)+size <= uint64(len(memory))
}

func (l *Library) character(from buffer, index uint32) rune {
	if from.wide {
		return rune(binary.BigEndian.Uint32(l.machine.Memory()[from.address+4*index:]))
	}
	return rune(l.machine.Memory()[from.address+index])
}

func (l *Library) setCharacter(to buffer, index uint32, character rune) {
	if to.wide {
		binary.BigEndian.PutUint32(l.machine.Memory()[to.address+4*index:], uint32(character))
	} else {
		l.machine.Memory()[to.address+index] = latin1(character)
	}
}

func (l *Library) characters(from buffer) []rune {
	var text []rune
	for i := range from.length {
		text = append(text, l.character(from, i))
	}
	return text
}

// fill writes as much of a text as fits, and returns how much that was.
func (l *Library) fill(to buffer, text []rune) uint32 {
	count := min(uint32(len(text)), to.length)
	for i := range count {
		l.setCharacter(to, i, text[i])
	}
	return count
}

// terminated finds the characters of an unencoded Glulx string, which follow its type and end with zero.
func (l *Library) terminated(address uint32, wide bool) buffer {
	text := buffer{address: address + 1, wide: wide}
	if wide {
		text.address = address + 4
	}
	for l.character(text, text.length) != 0 {
		text.length++
	}
	return text
}

func latin1(character rune) byte {
	if uint32(character) > 0xFF {
		return '?'
	}
	return byte(character)
}

func truth(condition bool) uint32 {
	if condition {
		return 1
	}
	return 0
}
