package skein

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"nib/tools/player/remote"
)

// A Reply is what a story did in one turn.
type Reply struct {
	Text string
	// Failure says why the story stopped, if it crashed or ran out of time.
	Failure string
	Remarks []string
	// Events are all that the story was sent, with any keys and ticks that it needed on the way.
	Events []remote.Event
}

// Replies has an entry for each knot, apart from those that come after a failure.
type Replies map[*Knot]Reply

// Changed reports whether a knot's reply is not the one that was approved. A failure never is.
func (r Replies) Changed(knot *Knot) bool {
	reply, played := r[knot]
	return played && (reply.Failure != "" || knot.Approved && reply.Text != knot.Reply)
}

// FirstChanges gives the thread to the first change in each branch, since those after it are often its effects.
func (r Replies) FirstChanges(root *Knot) iter.Seq[Thread] {
	return func(yield func(Thread) bool) {
		for thread := range root.Threads() {
			if r.Changed(thread.Last()) && !slices.ContainsFunc(thread[:len(thread)-1], r.Changed) && !yield(thread) {
				return
			}
		}
	}
}

// Approve makes a knot's reply the one that is expected, unless the story failed there.
func (r Replies) Approve(knot *Knot) {
	if reply, played := r[knot]; played && reply.Failure == "" {
		knot.Reply, knot.Approved = reply.Text, true
	}
}

// ApproveAll approves every knot.
func (r Replies) ApproveAll() {
	for knot := range r {
		r.Approve(knot)
	}
}

// withoutPrompt drops the usual prompt, which would end every reply.
func withoutPrompt(text string) string {
	start := strings.LastIndexByte(text, '\n') + 1
	if strings.TrimSpace(text[start:]) == ">" {
		return text[:start]
	}
	return text
}

// tidy removes what an editor, the date or another compiler would change.
func tidy(text string) string {
	const serial = " / Serial number"
	lines := strings.Split(norm.NFC.String(strings.ReplaceAll(text, "\r", "")), "\n")
	for index, line := range lines {
		if before, after, found := strings.Cut(line, serial); found && (strings.Contains(after, " / nib ") || strings.Contains(after, " / Inform ")) {
			line = before + serial
		}
		lines[index] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
