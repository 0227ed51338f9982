package inform6

import (
	"bytes"
	"errors"
	"strings"
	"testing"
)

type fullDisk struct{}

var errFull = errors.New("full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestAListingIsWrittenAsItIsJoined(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	listing := Listing{{{printed: []byte("a"), stored: long}}, nil, {{stored: "b"}, {printed: []byte(long)}}}
	want := "a" + long + "b" + long
	var written bytes.Buffer
	if count, err := listing.WriteTo(&written); err != nil || int(count) != len(want) || written.String() != want {
		t.Errorf("wrote %d bytes of %d: %v", count, len(want), err)
	}
	if string(listing.Bytes()) != want {
		t.Error("the joined pieces differ")
	}
	if count, err := listing.WriteTo(fullDisk{}); count != 0 || !errors.Is(err, errFull) {
		t.Errorf("a failed write gave %d, %v", count, err)
	}
}
