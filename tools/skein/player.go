package skein

import (
	"context"
	"errors"
	"slices"
	"time"

	"nib/tools/player/limit"
	"nib/tools/player/probe"
)

// A Player finds one build's replies. It remembers them, so that a tree that has grown costs only its new turns.
type Player struct {
	// Story is a story file or a blorb.
	Story []byte
	// TimeLimit, unless zero, is how long one turn may take.
	TimeLimit time.Duration
	// Probe, if set, watches every run.
	Probe *probe.Probe
	// Turns counts those that have been played.
	Turns int

	opening place
	// run has reached the place at. Between calls of Play there is no run, but at keeps a checkpoint.
	run    *run
	at     *place
	limits limit.Limits
	// began and remarks are those of the turn in play.
	began   time.Time
	remarks []string
}

// A place is where some thread leads.
type place struct {
	before     *place
	input      Input
	next       map[Input]*place
	reply      *Reply
	ended      bool
	checkpoint []byte
}

func (p *place) after(input Input) *place {
	if p.next == nil {
		p.next = map[Input]*place{}
	}
	if p.next[input] == nil {
		p.next[input] = &place{before: p, input: input}
	}
	return p.next[input]
}

// Play gives the reply to each knot of a tree, or as many as it had found when the context ended. The Player is
// then of no more use.
func (p *Player) Play(ctx context.Context, root *Knot) Replies {
	replies, earlier := Replies{}, p.at
	p.limits = limit.Limits{Probe: p.Probe, Further: func() error {
		if p.TimeLimit > 0 && time.Since(p.began) > p.TimeLimit {
			return errors.New("it ran out of time")
		}
		return ctx.Err()
	}}
	p.visit(ctx, root, &p.opening, replies)
	if p.run != nil {
		// The next command that is typed will most likely follow the last.
		if earlier != nil {
			earlier.checkpoint = nil
		}
		p.at.checkpoint = p.run.checkpoint()
		p.stop()
	}
	return replies
}

func (p *Player) visit(ctx context.Context, knot *Knot, here *place, replies Replies) {
	if ctx.Err() != nil {
		return
	}
	switch {
	case here.reply != nil:
	case here.before != nil && here.before.ended:
		here.reply, here.ended = &Reply{Text: afterTheEnd}, true
	default:
		reply := p.playTo(here)
		here.reply, here.ended = &reply, p.run.latest.Ended
		if len(knot.Children) > 1 {
			here.checkpoint = p.run.checkpoint()
			defer func() { here.checkpoint = nil }()
		}
	}
	if replies[knot] = *here.reply; here.reply.Failure != "" {
		return
	}
	for _, child := range knot.Children {
		p.visit(ctx, child, here.after(child.Input), replies)
	}
}

// playTo plays the turn that leads to a place, after returning to the one before by the shortest way.
func (p *Player) playTo(here *place) (reply Reply) {
	p.began, p.remarks = time.Now(), nil
	switch before := here.before; {
	case before == nil:
		p.stop()
		p.run, reply = startRun(p.Story, nil, p.limits)
	case p.run != nil && p.at == before:
	case before.checkpoint != nil:
		p.stop()
		p.run, _ = startRun(p.Story, before.checkpoint, p.limits)
	default:
		if reply = p.playTo(before); reply.Failure != "" {
			return reply
		}
	}
	if here.before != nil {
		p.began, p.remarks = time.Now(), nil
		reply = p.run.turn(here.input)
	}
	p.at, reply.Remarks = here, p.remarks
	p.Turns++
	return reply
}

// Remark adds to the reply of the turn in play. A Probe may tell it what led to a run-time problem.
func (p *Player) Remark(remark string) {
	const mostRemarks = 5
	if len(p.remarks) < mostRemarks && !slices.Contains(p.remarks, remark) {
		p.remarks = append(p.remarks, remark)
	}
}

func (p *Player) stop() {
	if p.run != nil {
		p.run.stop()
		p.run = nil
	}
}
