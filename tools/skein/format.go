package skein

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"nib/tools/player/remote"
)

// The file lists the knots depth first, and gives each the number of its turn. That is enough to make the tree, so a
// new branch adds lines and changes none.
//
//	file:    "nib skein 1" entry*
//	entry:   heading ("# " label)? ("| " reply)*
//	heading: "start" | number? ">" (" " command | "{" kind "} " text)

const (
	formatName    = "nib skein "
	formatVersion = "1"
	startHeading  = "start"
)

// Format gives the text of a Skein.
func Format(root *Knot) []byte {
	var text strings.Builder
	line := func(mark, rest string) {
		text.WriteString(strings.TrimRight(mark+" "+rest, " ") + "\n")
	}
	text.WriteString(formatName + formatVersion + "\n")
	for thread := range root.Threads() {
		knot, mark := thread.Last(), "\n"+strconv.Itoa(len(thread)-1)+">"
		switch {
		case knot == root:
			line("\n"+startHeading, "")
		case knot.Input.Kind == remote.LineEvent:
			line(mark, knot.Input.Text)
		default:
			line(mark+knot.Input.String(), "")
		}
		if knot.Label != "" {
			line("#", knot.Label)
		}
		if knot.Approved {
			for reply := range strings.SplitSeq(knot.Reply, "\n") {
				line("|", reply)
			}
		}
	}
	return []byte(text.String())
}

// A parser reads an entry at a time.
type parser struct {
	heading *regexp.Regexp
	thread  Thread
	// replies are the lines of the entry that is being read, which begins at the line entry.
	replies     []string
	entry, line int
}

// Parse reads the text of a Skein. An error begins with the name and the line.
func Parse(name, text string) (*Knot, error) {
	root := &Knot{Line: 1}
	if strings.TrimSpace(text) == "" {
		return root, nil
	}
	lines := strings.Split(text, "\n")
	switch version, isSkein := strings.CutPrefix(strings.TrimSpace(lines[0]), formatName); {
	case !isSkein:
		return nil, fmt.Errorf("%s:1: a Skein begins with the line %q", name, formatName+formatVersion)
	case version != formatVersion:
		return nil, fmt.Errorf("%s:1: this Skein is in version %s of the format, and this nib reads version %s", name, version, formatVersion)
	}
	p := parser{heading: regexp.MustCompile(`^(\d{0,9})>(?:\{(\w+)\})?(.*)$`), thread: Thread{root}, line: 1}
	for _, line := range lines[1:] {
		p.line++
		if err := p.read(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, p.line, err)
		}
	}
	if err := p.endEntry(); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, p.line, err)
	}
	return root, nil
}

func (p *parser) read(line string) error {
	knot := p.thread.Last()
	switch {
	case line == "":
	case strings.HasPrefix(line, "<<<<<<<"), strings.HasPrefix(line, "======="), strings.HasPrefix(line, ">>>>>>>"),
		strings.HasPrefix(line, "|||||||"):
		return errors.New("a merge is unfinished here; keep both sides if they are different turns, or one if they are replies to the same")
	case line[0] == '|':
		p.replies = append(p.replies, strings.TrimPrefix(line[1:], " "))
	case line[0] == '#':
		if strings.TrimSpace(line[1:]) != knot.Label {
			knot.SetLabel(knot.Label + " " + line[1:])
		}
	case line == startHeading && len(p.thread) == 1:
		knot.Line, p.entry = p.line, p.line
	default:
		if err := p.endEntry(); err != nil {
			return err
		}
		return p.beginEntry(line)
	}
	return nil
}

// beginEntry takes a turn that is there already, as it may be after a merge, for the same knot.
func (p *parser) beginEntry(line string) error {
	parts := p.heading.FindStringSubmatch(line)
	if parts == nil {
		return errors.New(`a line must be a command, such as "3> look", a label after "#", or part of a reply after "|"`)
	}
	turn, err := strconv.Atoi(parts[1])
	if err != nil {
		turn = len(p.thread)
	}
	if turn < 1 || turn > len(p.thread) {
		return fmt.Errorf("turn %d cannot come after turn %d", turn, len(p.thread)-1)
	}
	input := Input{cmp.Or(remote.EventKind(parts[2]), remote.LineEvent), oneLine(parts[3])}
	if _, valid := input.Event(); !valid {
		return fmt.Errorf("%q is none of {key} x, {key} space, {link} 1, {mouse} 10 20 and {file} name", input)
	}
	parent := p.thread[turn-1]
	parent.adopt(&Knot{Input: input, Line: p.line})
	p.thread, p.entry = append(p.thread[:turn], parent.Child(input)), p.line
	return nil
}

func (p *parser) endEntry() error {
	if p.replies == nil {
		return nil
	}
	knot, reply := p.thread.Last(), tidy(strings.Join(p.replies, "\n"))
	if knot.Approved && knot.Reply != reply {
		p.line = p.entry
		return fmt.Errorf("this turn has another reply at line %d; remove one of the two", knot.Line)
	}
	knot.Reply, knot.Approved, p.replies = reply, true, nil
	return nil
}
