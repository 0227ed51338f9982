package sentences

// ForgetBlocks makes Body cut the sentence's statements, and report their problems, again.
func (s *Sentence) ForgetBlocks() {
	s.blocks, s.blocksCut = nil, false
}
