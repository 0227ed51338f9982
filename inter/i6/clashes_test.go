package i6

import (
	"maps"
	"testing"

	"nib/inter"
)

func TestOnlyAccidentalClashesAreRenamed(t *testing.T) {
	library := Skim(&inter.Source{Library: true, Text: "[ Least; ]; [ Wanted; ]; [ Tested; ]; Stub Hook 1;"})
	own := Skim(&inter.Source{Text: "[ LEAST; ]; [ Wanted; ]; #Ifndef Tested; [ Tested; ]; #Endif; [ Hook; ]; [ Fresh; ]; Global Rooms;"})
	own.Replacing = []string{"wanted"}
	want := map[string]string{"least": "LEAST" + ownSuffix, "rooms": "Rooms" + ownSuffix}
	isGenerated := func(name string) bool { return name == "Rooms" }
	if got := Clashes([]*File{library}, []*File{own}, isGenerated); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
