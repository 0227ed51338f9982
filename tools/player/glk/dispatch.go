package glk

import "unicode"

// arguments are those of one call, padded with zeros.
type arguments [8]uint32

// Call performs one Glk function. As in other libraries, a call on an object that is not open does nothing.
func (l *Library) Call(function uint32, given []uint32) (uint32, error) {
	var padded arguments
	copy(padded[:], given)
	return l.call(selector(function), &padded), l.failure
}

func (l *Library) call(function selector, args *arguments) uint32 {
	switch function {
	case callExit:
		l.failure = ErrExit
	case callGestalt, callGestaltExt:
		return l.gestalt(args[0], rune(args[1]), buffer{args[2], args[3], true})
	case callCharToLower:
		return changeLatin1Case(args[0], unicode.ToLower)
	case callCharToUpper:
		return changeLatin1Case(args[0], unicode.ToUpper)
	case callBufferToLowerCaseUni, callBufferToUpperCaseUni, callBufferToTitleCaseUni,
		callBufferCanonDecomposeUni, callBufferCanonNormalizeUni:
		text := transform(function, l.characters(buffer{args[0], args[2], true}), args[3] != 0)
		l.fill(buffer{args[0], args[1], true}, text)
		return uint32(len(text))

	case callWindowIterate:
		return l.iterated(l.windows.after(args[0]), args[1])
	case callWindowGetRock:
		return l.windows.rock(args[0])
	case callWindowGetRoot:
		return l.root.handle()
	case callWindowOpen:
		return l.openWindow(l.windows.find(args[0]), args[1], args[2], windowType(args[3]), args[4]).handle()
	case callSetWindow:
		l.current = nil
		if target := l.windows.find(args[0]); target != nil {
			l.current = target.stream
		}
	case callWindowGetSize:
		width, height := l.windows.find(args[0]).size()
		l.store(args[1], width)
		l.store(args[2], height)
	case callWindowClose, callWindowSetArrangement, callWindowGetArrangement, callWindowGetType,
		callWindowGetParent, callWindowGetSibling, callWindowClear, callWindowMoveCursor, callWindowGetStream,
		callWindowSetEchoStream, callWindowGetEchoStream:
		if target := l.windows.find(args[0]); target != nil {
			return l.callOnWindow(function, target, args)
		}

	case callSelect:
		l.storeEvent(args[0], l.awaitEvent())
	case callSelectPoll:
		l.storeEvent(args[0], l.poll())
	case callRequestTimerEvents:
		if l.page != nil {
			l.page.SetTimer(args[0])
		}
	case callRequestLineEvent, callRequestLineEventUni, callCancelLineEvent, callRequestCharEvent,
		callRequestCharEventUni, callCancelCharEvent, callSetEchoLineEvent, callSetTerminatorsLineEvent,
		callRequestMouseEvent, callCancelMouseEvent, callRequestHyperlinkEvent, callCancelHyperlinkEvent:
		if target := l.windows.find(args[0]); target != nil {
			l.callOnRequest(function, target, args)
		}

	case callStreamIterate:
		return l.iterated(l.streams.after(args[0]), args[1])
	case callStreamGetRock:
		return l.streams.rock(args[0])
	case callStreamOpenFile, callStreamOpenFileUni:
		return l.openFile(l.references.find(args[0]), fileMode(args[1]), args[2], function == callStreamOpenFileUni).handle()
	case callStreamOpenMemory, callStreamOpenMemoryUni:
		return l.openMemory(buffer{args[0], args[1], function == callStreamOpenMemoryUni}, fileMode(args[2]), args[3]).handle()
	case callStreamOpenResource, callStreamOpenResourceUni:
		return l.openResource(args[0], args[1], function == callStreamOpenResourceUni).handle()
	case callStreamSetCurrent:
		l.current = l.streams.find(args[0])
	case callStreamGetCurrent:
		return l.current.handle()
	case callPutChar, callPutString, callPutBuffer, callSetStyle, callPutCharUni, callPutStringUni, callPutBufferUni:
		l.write(function, l.current, args[0], args[1])
	case callPutCharStream, callPutStringStream, callPutBufferStream, callSetStyleStream, callPutCharStreamUni,
		callPutStringStreamUni, callPutBufferStreamUni:
		l.write(function, l.streams.find(args[0]), args[1], args[2])
	case callStreamClose, callStreamSetPosition, callStreamGetPosition, callGetCharStream, callGetCharStreamUni,
		callGetLineStream, callGetLineStreamUni, callGetBufferStream, callGetBufferStreamUni:
		if target := l.streams.find(args[0]); target != nil {
			return l.callOnStream(function, target, args)
		}

	case callFilerefIterate:
		return l.iterated(l.references.after(args[0]), args[1])
	case callFilerefGetRock:
		return l.references.rock(args[0])
	case callFilerefCreateTemp, callFilerefCreateByName, callFilerefCreateByPrompt, callFilerefCreateFromFileref,
		callFilerefDestroy, callFilerefDeleteFile, callFilerefDoesFileExist:
		return l.callOnFiles(function, args)

	case callStylehintSet, callStylehintClear, callStyleDistinguish, callStyleMeasure, callSetColours,
		callSetColoursStream, callSetReverse, callSetReverseStream, callSetHyperlink, callSetHyperlinkStream:
		return l.callOnStyles(function, args)
	case callImageGetInfo, callImageDraw, callImageDrawScaled, callWindowFlowBreak, callWindowEraseRect,
		callWindowFillRect, callWindowSetBackgroundColor:
		return l.callOnGraphics(function, args)
	case callSchannelIterate, callSchannelGetRock, callSchannelCreate, callSchannelCreateExt, callSchannelDestroy,
		callSchannelPlay, callSchannelPlayExt, callSchannelPlayMulti, callSchannelStop, callSchannelPause,
		callSchannelUnpause, callSchannelSetVolume, callSchannelSetVolumeExt:
		return l.callOnSound(function, args)

	default:
		return l.callOnClock(function, args)
	}
	return 0
}
