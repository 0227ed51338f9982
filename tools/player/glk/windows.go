package glk

import (
	"nib/tools/player/display"
	"nib/tools/player/remote"
)

type windowType uint32

const (
	anyWindow      windowType = 0
	pairWindow     windowType = 1
	blankWindow    windowType = 2
	bufferWindow   windowType = 3
	gridWindow     windowType = 4
	graphicsWindow windowType = 5
)

// The bits of a method of splitting.
const (
	splitAfter        = 0x01 // the new window goes to the right or below
	splitStacked      = 0x02
	splitProportional = 0x20
)

type window struct {
	identity
	kind          windowType
	parent        *window
	stream, echo  *stream
	width, height int
	box           remote.Box
	hints         styleSheet
	// Text is printed in the style, which includes what has been set directly. The ground is that of the empty window.
	style, direct, ground display.Style
	grid                  display.Grid   // also keeps the current hyperlink, for any type of window
	text                  []display.Cell // what a pane holds
	request               request

	// A pair gives its constrained child the size, measured as its key window measures.
	constrained, other, key *window
	method, splitSize       uint32
}

func (w *window) handle() uint32 {
	if w == nil {
		return 0
	}
	return w.id
}

func (w *window) size() (width, height uint32) {
	if w == nil || w.kind == pairWindow || w.kind == blankWindow {
		return 0, 0
	}
	return uint32(w.width), uint32(w.height)
}

func (w *window) sibling() *window {
	switch {
	case w.parent == nil:
		return nil
	case w.parent.other == w:
		return w.parent.constrained
	}
	return w.parent.other
}

func (l *Library) callOnWindow(function selector, target *window, args *arguments) uint32 {
	switch function {
	case callWindowClose:
		l.store(args[1], target.stream.readCount, target.stream.writeCount)
		l.closeWindow(target)
	case callWindowSetArrangement:
		l.rearrange(target, args[1], args[2], l.windows.find(args[3]))
	case callWindowGetArrangement:
		l.store(args[1], target.method)
		l.store(args[2], target.splitSize)
		l.store(args[3], target.key.handle())
	case callWindowGetType:
		return uint32(target.kind)
	case callWindowGetParent:
		return target.parent.handle()
	case callWindowGetSibling:
		return target.sibling().handle()
	case callWindowClear:
		target.grid.Clear()
		target.text = nil
		if l.page != nil {
			l.clearOnPage(target)
		} else if target == l.main {
			l.display.Clear()
		}
	case callWindowMoveCursor:
		target.grid.Column = int(args[1])
		target.grid.Row = int(args[2])
	case callWindowGetStream:
		return target.stream.id
	case callWindowSetEchoStream:
		target.echo = l.streams.find(args[1])
		if target.echoesToItself() {
			target.echo = nil
		}
	case callWindowGetEchoStream:
		return target.echo.handle()
	}
	return 0
}

func (w *window) echoesToItself() bool {
	for echo := w.echo; echo != nil && echo.window != nil; echo = echo.window.echo {
		if echo.window == w {
			return true
		}
	}
	return false
}

func (l *Library) openWindow(split *window, method, size uint32, kind windowType, rock uint32) *window {
	if (split == nil) != (l.root == nil) {
		return nil
	}
	if !l.canShow(kind) || l.isUnseen(split) {
		return l.refuseWindow(kind, rock)
	}
	opened := l.newWindow(kind, rock)
	if split == nil {
		l.root = opened
	} else {
		pair := l.newWindow(pairWindow, 0)
		l.replace(split, pair)
		pair.constrained = opened
		pair.key = opened
		pair.other = split
		pair.method = method
		pair.splitSize = size
		opened.parent = pair
		split.parent = pair
	}
	l.layOut()
	return opened
}

func (l *Library) canShow(kind windowType) bool {
	if l.display.Layout() == display.TextOnly {
		return kind == bufferWindow && l.root == nil
	}
	return kind == bufferWindow || kind == gridWindow || kind == blankWindow || kind == graphicsWindow && l.page != nil
}

// refusalsInALoop is more windows than any story asks for in a row, unless it will ask until it gets one.
const refusalsInALoop = 100

// refuseWindow gives nil, except to a story that would never go on without the window. That gets one which is not shown.
func (l *Library) refuseWindow(kind windowType, rock uint32) *window {
	if l.refusals++; l.refusals < refusalsInALoop || l.root == nil || kind < blankWindow || kind > graphicsWindow {
		return nil
	}
	return l.newWindow(kind, rock)
}

// isUnseen reports whether a window has no place on the screen.
func (l *Library) isUnseen(w *window) bool {
	return w != nil && w.parent == nil && w != l.root
}

func (l *Library) newWindow(kind windowType, rock uint32) *window {
	created := &window{identity: l.identify(rock), kind: kind}
	switch kind {
	case bufferWindow:
		created.hints = l.bufferHints
	case gridWindow:
		created.hints = l.gridHints
	}
	created.setStyle(styleNormal)
	created.ground, created.grid.Blank = created.style, created.style
	created.stream = l.register(&stream{window: created, mode: modeWrite}, 0)
	l.windows.add(created.identity, created)
	return created
}

// replace puts a window, or nil, in another's place in the tree.
func (l *Library) replace(old, successor *window) {
	parent := old.parent
	switch {
	case parent == nil:
		l.root = successor
	case parent.other == old:
		parent.other = successor
	default:
		parent.constrained = successor
	}
	if successor != nil {
		successor.parent = parent
	}
}

func (l *Library) closeWindow(closing *window) {
	if pair := closing.parent; pair != nil {
		l.replace(pair, closing.sibling())
		pair.constrained = nil
		pair.other = nil
		l.discard(pair)
	} else if closing == l.root {
		l.root = nil
	}
	l.discard(closing)
	l.layOut()
}

// discard forgets a window and all that it holds.
func (l *Library) discard(closing *window) {
	if closing == nil {
		return
	}
	l.discard(closing.constrained)
	l.discard(closing.other)
	l.closeStream(closing.stream)
	l.windows.remove(closing.id)
	for _, entry := range l.windows {
		if entry.object.key == closing {
			entry.object.key = nil
		}
	}
}

func (l *Library) rearrange(pair *window, method, size uint32, key *window) {
	if pair.kind != pairWindow {
		return
	}
	if (pair.method^method)&splitAfter != 0 {
		pair.constrained, pair.other = pair.other, pair.constrained
	}
	pair.method = method
	pair.splitSize = size
	if key != nil {
		pair.key = key
	}
	l.layOut()
}
