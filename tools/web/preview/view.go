package preview

import (
	"iter"
	"slices"

	"nib/tools/difference"
	"nib/tools/skein"
	"nib/tools/web"
)

// A view is the Skein as the page draws it. page/src/tree.ts declares the same.
type view struct {
	Version string `json:"version"`
	// Knots are in depth-first order. They are left out if the page has this version already.
	Knots []knotView `json:"knots,omitempty"`
	// Current is the knot that play has reached, unless play has gone where the Skein cannot follow.
	Current string `json:"current"`
	Astray  bool   `json:"astray"`
	// The rest belong to the chosen knot.
	Chosen  string             `json:"chosen"`
	Reply   []difference.Piece `json:"reply"`
	Failure string             `json:"failure"`
	Traces  []string           `json:"traces"`
}

type knotView struct {
	ID    string `json:"id"`
	Turn  int    `json:"turn"`
	Input string `json:"input"`
	Label string `json:"label"`
	State string `json:"state"`
}

func versionOf(root *skein.Knot, build *rehearsal) string {
	return web.Build(skein.Format(root)) + build.name
}

// named gives each thread with a name that depends only on its inputs, and so outlasts changes to the tree.
func named(root *skein.Knot) iter.Seq2[string, skein.Thread] {
	return func(yield func(string, skein.Thread) bool) {
		names := []string{""}
		for thread := range root.Threads() {
			input := thread.Last().Input
			name := web.Build([]byte(names[len(thread)-1] + string(input.Kind) + " " + input.Text))
			if names = append(names[:len(thread)], name); !yield(name, thread) {
				return
			}
		}
	}
}

// threadTo gives nil if there is no such knot.
func threadTo(root *skein.Knot, id string) skein.Thread {
	for name, thread := range named(root) {
		if name == id {
			return slices.Clone(thread)
		}
	}
	return nil
}

// viewOf shows the knot that was asked for, or else the one that play has reached.
func viewOf(root *skein.Knot, build *rehearsal, given order) view {
	replies := build.play(root)
	inputs, whole := given.inputs(root)
	current := root
	for _, input := range inputs {
		if current.Child(input) == nil {
			break
		}
		current = current.Child(input)
	}
	chosen := current
	if thread := threadTo(root, given.Knot); thread != nil {
		chosen = thread.Last()
	}
	v := view{Version: versionOf(root, build), Astray: !whole, Failure: replies[chosen].Failure, Traces: replies[chosen].Remarks}
	for name, thread := range named(root) {
		knot := thread.Last()
		if v.Version != given.Version {
			v.Knots = append(v.Knots, knotView{name, len(thread) - 1, knot.Input.String(), knot.Label, stateOf(knot, replies)})
		}
		if knot == current {
			v.Current = name
		}
		if knot == chosen {
			v.Chosen = name
		}
	}
	reply, played := replies[chosen]
	switch {
	case !played:
		v.Reply = []difference.Piece{{Text: chosen.Reply}}
	case chosen.Approved:
		v.Reply = difference.Pieces(chosen.Reply, reply.Text)
	default:
		v.Reply = []difference.Piece{{Text: reply.Text}}
	}
	return v
}

func stateOf(knot *skein.Knot, replies skein.Replies) string {
	switch reply, played := replies[knot]; {
	case !played:
		return "unreached"
	case reply.Failure != "":
		return "failed"
	case replies.Changed(knot):
		return "changed"
	case knot.Approved:
		return "approved"
	}
	return "new"
}
