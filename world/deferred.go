package world

import "nib/sentences"

// ReadOrdinarily reads, in its turn, a sentence that a Reader claimed in case it was special, and has found not to be.
func (w *World) ReadOrdinarily(sentence *sentences.Sentence) {
	w.noticeProperty(sentence)
	w.in(sentence).read()
}
