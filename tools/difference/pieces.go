package difference

import "github.com/sergi/go-diff/diffmatchpatch"

// A Piece is a stretch of text that was removed, kept or added, as its Change is -1, 0 or 1.
type Piece struct {
	Text   string `json:"text"`
	Change int    `json:"change"`
}

// Pieces compares two texts a word at a time. Changes that only a space parts are one change, which reads better.
func Pieces(before, after string) []Piece {
	var pieces []Piece
	Walk(words(before), words(after), func(operation diffmatchpatch.Operation, word string) {
		pieces = extend(pieces, Piece{word, int(operation)})
	})
	var joined []Piece
	removed, added := Piece{Change: -1}, Piece{Change: 1}
	for index, piece := range pieces {
		isGap := piece == Piece{Text: " "} && index > 0 && index+1 < len(pieces)
		if piece.Change < 0 || isGap {
			removed.Text += piece.Text
		}
		if piece.Change > 0 || isGap {
			added.Text += piece.Text
		}
		if piece.Change == 0 && !isGap {
			joined = extend(extend(extend(joined, removed), added), piece)
			removed.Text, added.Text = "", ""
		}
	}
	return extend(extend(joined, removed), added)
}

func extend(pieces []Piece, next Piece) []Piece {
	switch last := len(pieces) - 1; {
	case next.Text == "":
	case last >= 0 && pieces[last].Change == next.Change:
		pieces[last].Text += next.Text
	default:
		return append(pieces, next)
	}
	return pieces
}
