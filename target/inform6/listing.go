package inform6

import (
	"bufio"
	"io"
)

// A Listing is Inform 6 as it was printed, in runs of pieces. It can be written out without being joined.
type Listing [][]piece

// A piece is some bytes that were printed, and then the stored text of a packed definition, if any.
type piece struct {
	printed []byte
	stored  string
}

func (l Listing) size() (size int) {
	for _, run := range l {
		for _, each := range run {
			size += len(each.printed) + len(each.stored)
		}
	}
	return size
}

// Bytes joins the pieces.
func (l Listing) Bytes() []byte {
	whole := make([]byte, 0, l.size())
	for _, run := range l {
		for _, each := range run {
			whole = append(append(whole, each.printed...), each.stored...)
		}
	}
	return whole
}

// WriteTo writes the pieces in order.
func (l Listing) WriteTo(out io.Writer) (int64, error) {
	const bufferSize = 64 << 10
	buffer := bufio.NewWriterSize(out, bufferSize)
	taken := 0
	for _, run := range l {
		for _, each := range run {
			// The buffer keeps its first error for Flush.
			printed, _ := buffer.Write(each.printed)
			stored, _ := buffer.WriteString(each.stored)
			taken += printed + stored
		}
	}
	err := buffer.Flush()
	return int64(taken - buffer.Buffered()), err
}
