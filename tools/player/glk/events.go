package glk

import (
	"errors"
	"io"

	"nib/tools/player/display"
)

type eventType uint32

const (
	noEvent      eventType = 0
	timerEvent   eventType = 1
	keyEvent     eventType = 2
	lineEvent    eventType = 3
	mouseEvent   eventType = 4
	arrangeEvent eventType = 5 // the windows have new sizes
	soundEvent   eventType = 7
	linkEvent    eventType = 8
	volumeEvent  eventType = 9
)

// The display numbers its special keys as Glk does.
const (
	keyUnknown rune = -1
	keyReturn       = display.KeyReturn
)

type event struct {
	kind                  eventType
	window, value, detail uint32
}

// A request is the input that a window is waiting for.
type request struct {
	kind      eventType
	line      buffer
	prefilled uint32
	shown     bool // the prefilled text has been printed
	silent    bool // the line is not to be echoed

	// Only a page has use for these.
	serial      uint32
	terminators []int32
	link, mouse bool
}

func (l *Library) storeEvent(address uint32, happened event) {
	l.store(address, uint32(happened.kind), happened.window, happened.value, happened.detail)
}

func (l *Library) callOnRequest(function selector, target *window, args *arguments) {
	waiting := &target.request
	switch function {
	case callRequestLineEvent, callRequestLineEventUni:
		waiting.kind = lineEvent
		waiting.line = buffer{args[1], args[2], function == callRequestLineEventUni}
		waiting.prefilled = min(args[3], args[2])
		waiting.shown = false
		waiting.serial++
	case callRequestCharEvent, callRequestCharEventUni:
		waiting.kind = keyEvent
		waiting.line = buffer{wide: function == callRequestCharEventUni}
	case callCancelLineEvent:
		cancelled := event{}
		if waiting.kind == lineEvent {
			cancelled = event{lineEvent, target.id, waiting.prefilled, 0}
			if l.page != nil {
				l.finishLine(target, l.begun(waiting))
			}
			waiting.kind = noEvent
		}
		l.storeEvent(args[1], cancelled)
	case callCancelCharEvent:
		if waiting.kind == keyEvent {
			waiting.kind = noEvent
		}
	case callSetEchoLineEvent:
		waiting.silent = args[1] == 0
	case callSetTerminatorsLineEvent:
		waiting.terminators = l.characters(buffer{args[1], args[2] * truth(args[1] != 0), true})
	case callRequestMouseEvent, callCancelMouseEvent:
		waiting.mouse = function == callRequestMouseEvent
	case callRequestHyperlinkEvent, callCancelHyperlinkEvent:
		waiting.link = function == callRequestHyperlinkEvent
	}
}

func (l *Library) awaitEvent() event {
	l.saveFiles()
	l.refusals = 0
	if l.page != nil {
		return l.awaitPage()
	}
	if width, height := l.display.Size(); l.root != nil && (width != l.root.box.Width || height != l.root.box.Height) {
		l.layOut()
		return event{kind: arrangeEvent}
	}
	l.display.ShowStatus(l.statusRows(l.root, nil))
	for _, entry := range l.windows {
		target := entry.object
		kind, read := target.request.kind, l.readLine
		if kind == noEvent {
			continue
		} else if kind == keyEvent {
			read = l.readKey
		}
		value, err := read(target)
		if errors.Is(err, display.ErrResized) {
			l.layOut()
			return event{kind: arrangeEvent}
		}
		l.inputFailed(err)
		target.request.kind = noEvent
		return event{kind, target.id, value, 0}
	}
	// Nothing was asked for, so nothing can ever happen.
	l.inputFailed(io.EOF)
	return event{}
}

// begun gives as much of a line as there is so far.
func (l *Library) begun(waiting *request) string {
	return string(l.characters(buffer{waiting.line.address, waiting.prefilled, waiting.line.wide}))
}

func (l *Library) readLine(target *window) (uint32, error) {
	waiting := &target.request
	begun := l.begun(waiting)
	if !waiting.shown {
		display.Say(l.display, begun)
		waiting.shown = true
	}
	line, err := l.display.ReadLine(begun)
	if err != nil {
		return 0, err
	}
	text := []rune(line)
	count := l.fill(waiting.line, text)
	if !waiting.silent {
		for _, character := range append(text[:count], '\n') {
			l.put(target.echo, character)
		}
	}
	return count, nil
}

func (l *Library) readKey(target *window) (uint32, error) {
	key, err := l.display.ReadKey()
	return target.request.narrow(key), err
}

func (r *request) narrow(key rune) uint32 {
	if key > 0xFF && !r.line.wide {
		key = keyUnknown
	}
	return uint32(key)
}

func (l *Library) inputFailed(err error) {
	if errors.Is(err, io.EOF) {
		err = ErrExit
	}
	if l.failure == nil {
		l.failure = err
	}
}
