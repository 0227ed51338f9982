package glk

import (
	"errors"
	"io"

	"nib/tools/player/display"
)

type eventType uint32

const (
	noEvent   eventType = 0
	keyEvent  eventType = 2
	lineEvent eventType = 3
)

// The display numbers its special keys as Glk does.
const (
	keyUnknown rune = -1
	keyReturn       = display.KeyReturn
)

type event struct {
	kind          eventType
	window, value uint32
}

// A request is the input that a window is waiting for.
type request struct {
	kind      eventType
	line      buffer
	prefilled uint32
	silent    bool // the line is not to be echoed
}

func (l *Library) storeEvent(address uint32, happened event) {
	l.store(address, uint32(happened.kind), happened.window, happened.value, 0)
}

func (l *Library) callOnRequest(function selector, target *window, args *arguments) {
	waiting := &target.request
	switch function {
	case callRequestLineEvent, callRequestLineEventUni:
		waiting.kind = lineEvent
		waiting.line = buffer{args[1], args[2], function == callRequestLineEventUni}
		waiting.prefilled = args[3]
	case callRequestCharEvent, callRequestCharEventUni:
		waiting.kind = keyEvent
		waiting.line = buffer{wide: function == callRequestCharEventUni}
	case callCancelLineEvent:
		cancelled := event{}
		if waiting.kind == lineEvent {
			cancelled = event{lineEvent, target.id, waiting.prefilled}
			waiting.kind = noEvent
		}
		l.storeEvent(args[1], cancelled)
	case callCancelCharEvent:
		if waiting.kind == keyEvent {
			waiting.kind = noEvent
		}
	case callSetEchoLineEvent:
		waiting.silent = args[1] == 0
	}
}

func (l *Library) awaitEvent() event {
	l.saveFiles()
	l.display.ShowStatus(l.root.statusRows(nil))
	for _, entry := range l.windows {
		target := entry.object
		kind := target.request.kind
		target.request.kind = noEvent
		switch kind {
		case lineEvent:
			return event{kind, target.id, l.readLine(target)}
		case keyEvent:
			return event{kind, target.id, l.readKey(target)}
		}
	}
	// Nothing was asked for, so nothing can ever happen.
	l.inputFailed(io.EOF)
	return event{}
}

func (l *Library) readLine(target *window) uint32 {
	line, err := l.display.ReadLine()
	l.inputFailed(err)
	text := []rune(line)
	count := l.fill(target.request.line, text)
	if !target.request.silent {
		for _, character := range append(text[:count], '\n') {
			l.put(target.echo, character)
		}
	}
	return count
}

func (l *Library) readKey(target *window) uint32 {
	key, err := l.display.ReadKey()
	l.inputFailed(err)
	if key > 0xFF && !target.request.line.wide {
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
