package skein

import (
	"iter"
	"slices"
	"strings"
)

// endingMark begins the label of a winning move.
const endingMark = "***"

// A Knot is one turn. The root is the opening of the story, and has no Input.
type Knot struct {
	Input Input
	Label string
	// Reply is what the story should say, if Approved is set.
	Reply    string
	Approved bool
	// Children are the turns that may come next, newest first.
	Children []*Knot
	// Line is where the knot is in the file that it was read from.
	Line int
}

// A Thread is the knots from the root to some knot.
type Thread []*Knot

// Last is the knot that the thread leads to.
func (t Thread) Last() *Knot {
	return t[len(t)-1]
}

// Threads gives the thread to each knot, in the order of the file. A thread is good only until the next is given.
func (k *Knot) Threads() iter.Seq[Thread] {
	return func(yield func(Thread) bool) {
		var visit func(Thread) bool
		visit = func(thread Thread) bool {
			stopsAt := func(child *Knot) bool { return !visit(append(thread, child)) }
			return yield(thread) && !slices.ContainsFunc(thread.Last().Children, stopsAt)
		}
		visit(append(make(Thread, 0, 1024), k))
	}
}

// Count gives the number of knots, and of those that are approved.
func (k *Knot) Count() (all, approved int) {
	for thread := range k.Threads() {
		if all++; thread.Last().Approved {
			approved++
		}
	}
	return all, approved
}

// Child gives the turn that an input leads to, or nil.
func (k *Knot) Child(input Input) *Knot {
	if at := slices.IndexFunc(k.Children, func(child *Knot) bool { return child.Input == input }); at >= 0 {
		return k.Children[at]
	}
	return nil
}

// Grow adds whatever turns of a thread are new. A new branch goes first, and so directly beneath its parent in the file.
// Two additions can therefore collide in a merge only if they have the same parent, and then either order is right.
func (k *Knot) Grow(inputs []Input) {
	for _, input := range inputs {
		if k.Child(input) == nil {
			k.Children = slices.Insert(k.Children, 0, &Knot{Input: input})
		}
		k = k.Child(input)
	}
}

// Absorb takes in the turns, labels and approved replies of another tree, where this one has none of its own.
func (k *Knot) Absorb(other *Knot) {
	if !k.Approved {
		k.Reply, k.Approved = other.Reply, other.Approved
	}
	if k.Label == "" {
		k.Label = other.Label
	}
	for _, child := range other.Children {
		k.adopt(child)
	}
}

func (k *Knot) adopt(child *Knot) {
	if twin := k.Child(child.Input); twin != nil {
		twin.Absorb(child)
	} else {
		k.Children = append(k.Children, child)
	}
}

// Prune removes the branches in which no knot is wanted, and reports whether any here is.
func (k *Knot) Prune(wanted func(*Knot) bool) bool {
	k.Children = slices.DeleteFunc(k.Children, func(child *Knot) bool { return !child.Prune(wanted) })
	return len(k.Children) > 0 || wanted(k)
}

// Note gives the label without the mark of a winning move, and whether it had that.
func (k *Knot) Note() (note string, wins bool) {
	note, wins = strings.CutPrefix(k.Label, endingMark)
	return strings.TrimSpace(note), wins
}

// SetLabel puts a label on one line.
func (k *Knot) SetLabel(label string) {
	k.Label = strings.Join(strings.Fields(label), " ")
}
