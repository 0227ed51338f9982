package difference

import (
	"slices"
	"testing"
)

func TestPiecesJoinNeighbouringWords(t *testing.T) {
	want := []Piece{{"A ", 0}, {"small red", -1}, {"large blue", 1}, {" door is here", 0}, {" too", 1}, {".", 0}}
	if got := Pieces("A small red door is here.", "A large blue door is here too."); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
