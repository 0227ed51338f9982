package glk

type fileMode uint32

const (
	modeWrite  fileMode = 1
	modeRead   fileMode = 2
	modeAppend fileMode = 5
)

const (
	seekFromCurrent = 1
	seekFromEnd     = 2
)

const endOfStream rune = -1

// A stream belongs to a window or a file, or else to a buffer in memory.
type stream struct {
	identity
	mode                  fileMode
	readCount, writeCount uint32
	window                *window
	file                  *openFile
	memory                buffer
	position, end         uint32 // in memory; end is the extent of what can be read
	// The library owns a buffer until its stream is closed, so what is written there outlasts an undo.
	written []rune
}

func (s *stream) handle() uint32 {
	if s == nil {
		return 0
	}
	return s.id
}

func (l *Library) register(opened *stream, rock uint32) *stream {
	opened.identity = l.identify(rock)
	l.streams.add(opened.identity, opened)
	return opened
}

func (l *Library) openMemory(memory buffer, mode fileMode, rock uint32) *stream {
	if memory.address == 0 {
		memory.length = 0
	}
	opened := &stream{mode: mode, memory: memory}
	if mode != modeWrite {
		opened.end = memory.length
	}
	return l.register(opened, rock)
}

func (l *Library) closeStream(closing *stream) {
	l.save(closing.file)
	if closing.memory.fitsIn(l.machine.Memory()) { // Memory can shrink while a stream is open.
		l.fill(closing.memory, closing.written)
	}
	l.streams.remove(closing.id)
	if l.current == closing {
		l.current = nil
	}
	for _, entry := range l.windows {
		if entry.object.echo == closing {
			entry.object.echo = nil
		}
	}
}

// Print writes a character to the current stream.
func (l *Library) Print(character rune) {
	l.put(l.current, character)
}

func (l *Library) put(target *stream, character rune) {
	if target == nil || target.mode&modeWrite == 0 {
		return
	}
	target.writeCount++
	switch shown := target.window; {
	case shown != nil:
		l.show(shown, character)
		if shown.echo != nil {
			l.put(shown.echo, character)
		}
	case target.file != nil:
		target.file.put(character)
	case target.position < target.memory.length:
		l.setCharacter(target.memory, target.position, character)
		l.retain(target, character)
		target.position++
		target.end = max(target.end, target.position)
	}
}

// retain keeps a copy of a memory stream's buffer, as far as the character that has just been written.
func (l *Library) retain(target *stream, character rune) {
	for index := uint32(len(target.written)); index <= target.position; index++ {
		target.written = append(target.written, l.character(target.memory, index))
	}
	target.written[target.position] = character
}

func (l *Library) get(source *stream) rune {
	character := endOfStream
	switch {
	case source.mode&modeRead == 0:
	case source.file != nil:
		character = source.file.get()
	case source.position < source.end:
		character = l.character(source.memory, source.position)
		source.position++
	}
	if character != endOfStream {
		source.readCount++
	}
	return character
}

// WriteStream writes a saved game to a stream, and reports whether it is safely stored.
func (l *Library) WriteStream(id uint32, data []byte) bool {
	target := l.streams.find(id)
	if target == nil || target.mode&modeWrite == 0 {
		return false
	}
	for _, value := range data {
		l.put(target, rune(value))
	}
	return target.file == nil || target.file.save() == nil
}

// ReadStream returns the rest of a stream's bytes.
func (l *Library) ReadStream(id uint32) []byte {
	source := l.streams.find(id)
	if source == nil {
		return nil
	}
	var data []byte
	for value := l.get(source); value != endOfStream; value = l.get(source) {
		data = append(data, byte(value))
	}
	return data
}

func (l *Library) write(function selector, target *stream, value, length uint32) {
	var text buffer
	switch function {
	case callPutChar, callPutCharStream:
		l.put(target, rune(value&0xFF))
	case callPutCharUni, callPutCharStreamUni:
		l.put(target, rune(value))
	case callPutString, callPutStringStream:
		text = l.terminated(value, false)
	case callPutStringUni, callPutStringStreamUni:
		text = l.terminated(value, true)
	case callPutBuffer, callPutBufferStream:
		text = buffer{value, length, false}
	case callPutBufferUni, callPutBufferStreamUni:
		text = buffer{value, length, true}
	case callSetStyle, callSetStyleStream:
		if target != nil && target.window != nil {
			target.window.setStyle(value)
		}
	}
	for i := range text.length {
		l.put(target, l.character(text, i))
	}
}

func (l *Library) callOnStream(function selector, target *stream, args *arguments) uint32 {
	switch function {
	case callStreamClose:
		if target.window == nil {
			l.store(args[1], target.readCount, target.writeCount)
			l.closeStream(target)
		}
	case callStreamSetPosition:
		if file := target.file; file != nil {
			file.position = seek(int(int32(args[1]))*file.unit(), args[2], file.position, len(file.data))
		} else {
			target.position = uint32(seek(int(int32(args[1])), args[2], int(target.position), int(target.end)))
		}
	case callStreamGetPosition:
		if file := target.file; file != nil {
			return uint32(file.position / file.unit())
		}
		return target.position
	case callGetCharStream:
		if character := l.get(target); character != endOfStream {
			return uint32(latin1(character))
		}
		return ^uint32(0)
	case callGetCharStreamUni:
		return uint32(l.get(target))
	case callGetBufferStream, callGetBufferStreamUni:
		return l.read(target, buffer{args[1], args[2], function == callGetBufferStreamUni}, endOfStream)
	case callGetLineStream, callGetLineStreamUni:
		if args[2] > 0 {
			line := buffer{args[1], args[2] - 1, function == callGetLineStreamUni}
			count := l.read(target, line, '\n')
			l.setCharacter(line, count, 0)
			return count
		}
	}
	return 0
}

// read fills a buffer, stopping early after the last character or at the end of the stream.
func (l *Library) read(source *stream, to buffer, last rune) uint32 {
	for count := range to.length {
		character := l.get(source)
		if character == endOfStream {
			return count
		}
		l.setCharacter(to, count, character)
		if character == last {
			return count + 1
		}
	}
	return to.length
}

func seek(offset int, from uint32, current, end int) int {
	switch from {
	case seekFromCurrent:
		offset += current
	case seekFromEnd:
		offset += end
	}
	return max(0, min(offset, end))
}
