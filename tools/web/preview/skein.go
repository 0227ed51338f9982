package preview

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"nib/tools/player/remote"
	"nib/tools/skein"
)

const (
	largestRequest = 1 << 25
	turnLimit      = 30 * time.Second
)

var errStale = errors.New("the story or its Skein has changed since the page last saw it, so nothing was done")

// An order is what page/src/skein.ts asks for.
type order struct {
	Action string `json:"action"`
	// Version is that of the view which the author acted on, and Knot the one that was chosen there.
	Version string `json:"version"`
	Knot    string `json:"knot"`
	Label   string `json:"label"`
	// Events are the page's play so far. If that began with a jump, the first Count of them led to the knot.
	Events []remote.Event `json:"events"`
	Jump   struct {
		Knot  string `json:"knot"`
		Count int    `json:"count"`
	} `json:"jump"`
}

// A keeper works on the Skein for the page. It holds no tree of its own: the file is read for each order, so that the
// author's editor, version control and "nib test" may change it at any time.
type keeper struct {
	file    skein.File
	writing sync.Mutex
}

// A rehearsal finds the replies of one build, until the next makes it pointless.
type rehearsal struct {
	name    string
	current context.Context
	abandon context.CancelFunc
	playing sync.Mutex
	player  skein.Player
}

func newRehearsal(story Story) *rehearsal {
	r := &rehearsal{name: rand.Text(), player: skein.Player{Story: story.File, TimeLimit: turnLimit, Probe: story.Probe}}
	if story.Probe != nil {
		story.Probe.Tell = r.player.Remark
	}
	r.current, r.abandon = context.WithCancel(context.Background())
	return r
}

func (r *rehearsal) play(root *skein.Knot) skein.Replies {
	r.playing.Lock()
	defer r.playing.Unlock()
	return r.player.Play(r.current, root)
}

func (k *keeper) serve(reply http.ResponseWriter, request *http.Request, build *rehearsal) {
	// A browser names the origin of every POST, and isOwn has checked any that is named.
	if request.Method != http.MethodPost || request.Header.Get("Origin") == "" {
		http.Error(reply, "Only the preview's own page may use the Skein.", http.StatusForbidden)
		return
	}
	var given order
	if err := json.NewDecoder(http.MaxBytesReader(reply, request.Body, largestRequest)).Decode(&given); err != nil {
		http.Error(reply, err.Error(), http.StatusBadRequest)
		return
	}
	answer, err := k.obey(given, build)
	if err != nil {
		http.Error(reply, err.Error(), http.StatusConflict)
		return
	}
	reply.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(reply).Encode(answer) // the page may have gone
}

func (k *keeper) obey(given order, build *rehearsal) (any, error) {
	switch given.Action {
	case "grow":
		// This plays nothing, so a command is stored at once however large the tree.
		return nil, k.change(func(root *skein.Knot) error {
			inputs, _ := given.inputs(root)
			root.Grow(inputs)
			return nil
		})
	case "look", "jump":
		root, err := k.file.Read()
		if err != nil {
			return nil, err
		}
		if given.Action == "jump" {
			return wayTo(threadTo(root, given.Knot), build.play(root))
		}
		return viewOf(root, build, given), nil
	}
	return nil, k.change(func(root *skein.Knot) error { return edit(root, given, build) })
}

func (k *keeper) change(edit func(*skein.Knot) error) error {
	k.writing.Lock()
	defer k.writing.Unlock()
	_, err := k.file.Change(edit)
	return err
}

// edit approves or deletes only what the author has seen. A label can do no harm, and may race with play.
func edit(root *skein.Knot, given order, build *rehearsal) error {
	thread := threadTo(root, given.Knot)
	if thread == nil || given.Action != "label" && given.Version != versionOf(root, build) {
		return errStale
	}
	switch knot := thread.Last(); given.Action {
	case "label":
		knot.SetLabel(given.Label)
	case "approve":
		build.play(root).Approve(knot)
	case "approveThread":
		replies := build.play(root)
		for _, each := range thread {
			replies.Approve(each)
		}
	case "approveAll":
		build.play(root).ApproveAll()
	case "delete":
		if knot != root {
			parent := thread[len(thread)-2]
			parent.Children = slices.DeleteFunc(parent.Children, func(child *skein.Knot) bool { return child == knot })
		}
	case "trim":
		root.Prune(func(each *skein.Knot) bool { return each.Approved || each.Label != "" })
	default:
		return errors.New("there is no such action")
	}
	return nil
}

// inputs gives the thread of the page's play, as far as the Skein can follow it.
func (o order) inputs(root *skein.Knot) (inputs []skein.Input, whole bool) {
	events := o.Events
	if thread := threadTo(root, o.Jump.Knot); thread != nil && o.Jump.Count >= 0 && o.Jump.Count <= len(events) {
		for _, knot := range thread[1:] {
			inputs = append(inputs, knot.Input)
		}
		events = events[o.Jump.Count:]
	}
	since, whole := skein.InputsOf(events)
	return append(inputs, since...), whole
}

// wayTo gives the events that lead the page to the end of a thread.
func wayTo(thread skein.Thread, replies skein.Replies) ([]remote.Event, error) {
	events := []remote.Event{}
	for _, knot := range thread {
		events = append(events, replies[knot].Events...)
	}
	if thread == nil {
		return nil, errStale
	} else if _, played := replies[thread.Last()]; !played {
		return nil, errors.New("the story does not get that far")
	}
	return events, nil
}
