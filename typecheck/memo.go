package typecheck

import "nib/lexer"

// A memo remembers what spans were read as. It is emptied for every statement, which unlike a map it can be at no cost.
// Its zero value is ready.
type memo[V any] struct {
	slots []memoSlot[V] // as many as a power of two, and at most half in use
	count int
	// Only the slots of the present era are in use.
	era uint64
}

type memoSlot[V any] struct {
	span lexer.Span
	// era is counted from 1.
	era   uint64
	value V
}

func (m *memo[V]) forget() {
	m.era, m.count = m.era+1, 0
}

// get gives nil if the span is not remembered. What it points to lasts only until the next set.
func (m *memo[V]) get(span lexer.Span) *V {
	if m.count > 0 {
		if slot := m.slotFor(span); slot.era == m.era+1 {
			return &slot.value
		}
	}
	return nil
}

func (m *memo[V]) set(span lexer.Span, value V) {
	if 2*(m.count+1) > len(m.slots) {
		m.grow()
	}
	slot := m.slotFor(span)
	if slot.era != m.era+1 {
		m.count++
	}
	slot.span, slot.era, slot.value = span, m.era+1, value
}

func (m *memo[V]) slotFor(span lexer.Span) *memoSlot[V] {
	const scatter = 0x9E3779B97F4A7C15
	for at := int((uint64(span.Start)<<16 ^ uint64(span.End)) * scatter >> 40); ; at++ {
		if slot := &m.slots[at&(len(m.slots)-1)]; slot.era != m.era+1 || slot.span == span {
			return slot
		}
	}
}

func (m *memo[V]) grow() {
	old := m.slots
	m.slots = make([]memoSlot[V], max(64, 2*len(old)))
	for _, kept := range old {
		if kept.era == m.era+1 {
			*m.slotFor(kept.span) = kept
		}
	}
}
