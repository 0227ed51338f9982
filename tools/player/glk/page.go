package glk

import (
	"nib/tools/player/display"
	"nib/tools/player/remote"
)

// On a page, every window has a place of its own, and any of several events may end a wait.

var pageKinds = map[windowType]remote.WindowKind{
	bufferWindow: remote.Buffer, gridWindow: remote.Grid, graphicsWindow: remote.Graphics,
}

// describe gives the windows in reading order, without their requests.
func (l *Library) describe() []remote.Window {
	return l.root.describe(nil)
}

func (w *window) describe(windows []remote.Window) []remote.Window {
	switch {
	case w == nil || w.kind == blankWindow:
		return windows
	case w.kind == pairWindow && w.method&splitAfter != 0:
		return w.constrained.describe(w.other.describe(windows))
	case w.kind == pairWindow:
		return w.other.describe(w.constrained.describe(windows))
	}
	described := remote.Window{ID: w.id, Kind: pageKinds[w.kind], Box: w.box, Look: remote.LookOf(w.ground)}
	if w.kind == bufferWindow {
		described.Shapes = w.hints.shapes()
	} else {
		described.Rows = remote.RowsOf(w.grid.Rows)
	}
	return append(windows, described)
}

func (l *Library) describeRequests() []remote.Window {
	windows := l.describe()
	for index := range windows {
		described := &windows[index]
		w := l.windows.find(described.ID)
		waiting := &w.request
		described.Key, described.Link, described.Mouse = waiting.kind == keyEvent, waiting.link, waiting.mouse
		if waiting.kind == lineEvent {
			described.Line = &remote.Line{
				Serial: waiting.serial, Begun: l.begun(waiting), Longest: waiting.line.length,
				Terminators: waiting.terminators, Column: w.grid.Column, Row: w.grid.Row,
			}
		}
	}
	return windows
}

func (l *Library) awaitPage() event {
	for {
		if happened := l.translate(l.page.Await(l.describeRequests())); happened.kind != noEvent || l.failure != nil {
			return happened
		}
	}
}

func (l *Library) poll() event {
	if l.page == nil {
		return event{}
	}
	return l.translate(l.page.Poll(l.describeRequests))
}

// translate acts on an event. It gives no event for input that the story has ceased to ask for.
func (l *Library) translate(from remote.Event) event {
	for _, entry := range l.windows {
		if text, found := from.Typed[entry.id]; found && entry.object.request.kind == lineEvent {
			waiting := &entry.object.request
			waiting.prefilled = l.fill(waiting.line, []rune(text))
		}
	}
	value := uint32(from.Value)
	switch from.Kind {
	case remote.StopEvent:
		l.failure = ErrExit
	case remote.TimerEvent:
		return event{kind: timerEvent}
	case remote.ArrangeEvent:
		l.layOut()
		return event{kind: arrangeEvent}
	case remote.SoundEvent:
		return event{kind: soundEvent, value: value, detail: from.Detail}
	case remote.VolumeEvent:
		return event{kind: volumeEvent, detail: from.Detail}
	}
	target := l.windows.find(from.Window)
	if target == nil {
		return event{}
	}
	switch waiting := &target.request; {
	case from.Kind == remote.LineEvent && waiting.kind == lineEvent:
		return event{lineEvent, target.id, l.finishLine(target, from.Text), value}
	case from.Kind == remote.KeyEvent && waiting.kind == keyEvent:
		waiting.kind = noEvent
		return event{keyEvent, target.id, waiting.narrow(rune(from.Value)), 0}
	case from.Kind == remote.LinkEvent && waiting.link:
		waiting.link = false
		return event{linkEvent, target.id, value, 0}
	case from.Kind == remote.MouseEvent && waiting.mouse:
		waiting.mouse = false
		return event{mouseEvent, target.id, value, from.Detail}
	}
	return event{}
}

// finishLine gives the story a line, and prints it in place of the page's field.
func (l *Library) finishLine(target *window, line string) uint32 {
	waiting := &target.request
	waiting.kind = noEvent
	text := []rune(line)
	count := l.fill(waiting.line, text)
	if waiting.silent && target.kind == bufferWindow {
		return count
	}
	style, link := target.style, target.grid.Link
	target.setStyle(styleInput)
	target.grid.Link = 0
	for _, character := range append(text[:count], '\n') {
		l.show(target, character)
		l.put(target.echo, character)
	}
	target.style, target.grid.Link = style, link
	return count
}

// clearOnPage leaves a window in the colours that the story has set directly, if it has.
func (l *Library) clearOnPage(target *window) {
	if target.kind != graphicsWindow {
		target.ground = target.hints.appearance(styleNormal)
		if target.direct.Paper() != 0 {
			target.ground = display.Style(0).Coloured(target.direct.Ink(), target.direct.Paper())
		}
	}
	l.page.Add(remote.Change{Action: remote.Clear, Target: target.id, Run: remote.Run{Look: remote.LookOf(target.ground)}})
}
