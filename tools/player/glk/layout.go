package glk

import "nib/tools/player/remote"

// Windows are laid out in pixels. On a display that has none, a character is one pixel.

var unit = remote.Type{Width: 1, Height: 1}

func (l *Library) metrics() remote.Metrics {
	if l.page != nil {
		return l.page.Metrics
	}
	width, height := l.display.Size()
	return remote.Metrics{Width: width, Height: height, Grid: unit, Buffer: unit}
}

func (l *Library) layOut() {
	if metrics := l.metrics(); l.root != nil {
		l.root.place(remote.Box{Width: metrics.Width, Height: metrics.Height}, &metrics)
	}
	l.chooseMain()
}

// measure gives the unit in which a window's size is reckoned.
func (w *window) measure(metrics *remote.Metrics) remote.Type {
	switch w.kind {
	case gridWindow:
		return metrics.Grid
	case bufferWindow:
		return metrics.Buffer
	}
	return unit
}

func (w *window) place(box remote.Box, metrics *remote.Metrics) {
	w.box = box
	w.width = w.measure(metrics).Columns(box.Width)
	w.height = w.measure(metrics).Rows(box.Height)
	if w.kind == gridWindow {
		w.grid.Resize(w.width, w.height)
	}
	if w.kind != pairWindow {
		return
	}
	first, second := w.constrained, w.other
	stacked := w.method&splitStacked != 0
	whole := box.Width
	if stacked {
		whole = box.Height
	}
	cut := w.share(whole, stacked, metrics)
	if w.method&splitAfter != 0 {
		first, second, cut = second, first, whole-cut
	}
	before, after := box, box
	if stacked {
		before.Height, after.Y, after.Height = cut, box.Y+cut, whole-cut
	} else {
		before.Width, after.X, after.Width = cut, box.X+cut, whole-cut
	}
	first.place(before, metrics)
	second.place(after, metrics)
}

func (w *window) share(whole int, stacked bool, metrics *remote.Metrics) int {
	size := int(w.splitSize)
	switch {
	case w.method&splitProportional != 0:
		return min(whole, whole*size/100)
	case w.key == nil:
		return 0
	case stacked:
		return min(whole, w.key.measure(metrics).Down(size))
	}
	return min(whole, w.key.measure(metrics).Across(size))
}
