package kinds

import (
	"maps"
	"sync"
)

// latecomers are the kinds constructed while a table is shared.
type latecomers struct {
	sync.Mutex
	constructed map[string]*Kind
	// kinds are kept out of the table's list, so that it can be read meanwhile.
	kinds []*Kind
}

// Share lets several goroutines construct kinds until it is undone. They may change the table in no other way.
func (t *Table) Share() (undo func()) {
	t.late = &latecomers{constructed: map[string]*Kind{}}
	return func() {
		maps.Copy(t.constructed, t.late.constructed)
		t.All, t.late = append(t.All, t.late.kinds...), nil
	}
}

// find gives a kind that has been constructed, or nil.
func (t *Table) find(key []byte) *Kind {
	kind := t.constructed[string(key)]
	if kind == nil && t.late != nil {
		t.late.Lock()
		defer t.late.Unlock()
		kind = t.late.constructed[string(key)]
	}
	return kind
}

// keep adds a constructed kind that the caller did not find, unless another goroutine just has.
func (t *Table) keep(key string, kind *Kind) *Kind {
	constructed := t.constructed
	if t.late != nil {
		t.late.Lock()
		defer t.late.Unlock()
		constructed = t.late.constructed
	}
	if constructed[key] == nil {
		constructed[key] = t.add(kind)
	}
	return constructed[key]
}
