package limit

import (
	"errors"
	"testing"
	"time"
)

func TestExtend(t *testing.T) {
	if next, err := (Limits{Instructions: 10}).Extend(4); next != 10 || err != nil {
		t.Errorf("within the limit: %d, %v", next, err)
	}
	if _, err := (Limits{Instructions: 10}).Extend(10); !errors.Is(err, ErrExceeded) {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := (Limits{Deadline: time.Now().Add(-time.Second)}).Extend(0); !errors.Is(err, ErrExceeded) {
		t.Errorf("past the deadline: %v", err)
	}
	if next, err := (Limits{}).Extend(1 << 40); next <= 1<<40 || err != nil {
		t.Errorf("with no limit: %d, %v", next, err)
	}
}
