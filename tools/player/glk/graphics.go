package glk

import (
	"nib/target/blorb"
	"nib/tools/player/display"
	"nib/tools/player/remote"
)

func (l *Library) pictureSize(number uint32) (width, height int, found bool) {
	picture, _ := l.resources.Find(blorb.Picture, number)
	width, height = blorb.PictureSize(picture)
	return width, height, width > 0 && height > 0
}

func (l *Library) callOnGraphics(function selector, args *arguments) uint32 {
	if l.page == nil {
		return 0
	}
	if function == callImageGetInfo {
		width, height, found := l.pictureSize(args[0])
		if found {
			l.store(args[1], uint32(width))
			l.store(args[2], uint32(height))
		}
		return truth(found)
	}
	target := l.windows.find(args[0])
	if target == nil {
		return 0
	}
	switch function {
	case callImageDraw, callImageDrawScaled:
		return truth(l.draw(target, args, function == callImageDrawScaled))
	case callWindowFlowBreak:
		l.page.Add(remote.Change{Action: remote.FlowBreak, Target: target.id})
	case callWindowEraseRect:
		l.fillBox(target, target.ground.Paper(), boxOf(args[1:]))
	case callWindowFillRect:
		l.fillBox(target, display.RGB(args[1]), boxOf(args[2:]))
	case callWindowSetBackgroundColor:
		if target.kind == graphicsWindow {
			target.ground = target.ground.Coloured(0, display.RGB(args[1]))
		}
	}
	return 0
}

func boxOf(words []uint32) remote.Box {
	return remote.Box{X: int(int32(words[0])), Y: int(int32(words[1])), Width: int(words[2]), Height: int(words[3])}
}

func (l *Library) fillBox(target *window, colour display.Colour, box remote.Box) {
	if box.Width > 0 && box.Height > 0 {
		look := remote.LookOf(display.Style(0).Coloured(0, colour))
		l.page.Add(remote.Change{Action: remote.Fill, Target: target.id, Box: box, Run: remote.Run{Look: look}})
	}
}

// draw takes a place in a graphics window, or an alignment in flowing text.
func (l *Library) draw(target *window, args *arguments, scaled bool) bool {
	width, height, found := l.pictureSize(args[1])
	if !found || target.kind != bufferWindow && target.kind != graphicsWindow {
		return false
	}
	box := boxOf(args[2:])
	if !scaled {
		box.Width, box.Height = width, height
	}
	if box.Width > 0 && box.Height > 0 {
		l.page.Add(remote.Change{
			Action: remote.Picture, Target: target.id, Medium: args[1], Box: box, Alignment: args[2],
			Run: remote.Run{Link: target.grid.Link},
		})
	}
	return true
}
