package glulx

import (
	"cmp"
	"encoding/binary"
	"slices"
	"unicode/utf8"

	"nib/inter"
	"nib/target/assembly"
)

// The types of string, and of node in the decoding table.
const (
	compressedString = 0xE1

	branchNode    = 0x00
	endNode       = 0x01
	characterNode = 0x02
	unicodeNode   = 0x04
	variableNode  = 0x09

	endOfText         rune = -1
	printingVariables rune = 100
)

// A batch is the strings that one goroutine counts and compresses at a time.
type batch struct {
	texts  []assembly.StoredText
	bytes  [256]int
	others map[rune]int // the characters outside ASCII
}

func cutIntoBatches(texts []assembly.StoredText) (batches []batch) {
	const batchBytes = 1 << 16
	start, bytes := 0, 0
	for index, text := range texts {
		if bytes += len(text.Text); bytes >= batchBytes || index == len(texts)-1 {
			batches = append(batches, batch{texts: texts[start : index+1]})
			start, bytes = index+1, 0
		}
	}
	return batches
}

func (b *batch) count() {
	b.others = map[rune]int{endOfText: len(b.texts)}
	for _, text := range b.texts {
		var all byte
		for _, each := range []byte(text.Text) {
			b.bytes[each]++
			all |= each
		}
		if all < utf8.RuneSelf {
			continue
		}
		for _, character := range text.Text {
			if character >= utf8.RuneSelf {
				b.others[character]++
			}
		}
	}
}

// A code has its length in its lowest byte, and above that a character's bits in the order in which they are read.
type code uint64

func (c code) length() uint { return uint(c & 0xFF) }
func (c code) bits() uint64 { return uint64(c >> 8) }

func (c code) then(bit int) code { return c + 1 | code(bit)<<(8+c.length()) }

// tooLong is a code that never fits among others.
const tooLong code = 64

type alphabet struct {
	bytes  [256]code // tooLong beyond ASCII
	others map[rune]code
}

func newAlphabet() *alphabet {
	letters := &alphabet{others: map[rune]code{}}
	for index := utf8.RuneSelf; index < len(letters.bytes); index++ {
		letters.bytes[index] = tooLong
	}
	return letters
}

// A codeNode is a node of the Huffman tree.
type codeNode struct {
	character rune
	weight    int
	branches  [2]*codeNode
}

// compress gives the decoding table, and then the strings.
func (b *builder) compress() []*assembly.Segment {
	batches := cutIntoBatches(b.Texts)
	assembly.InParallel(len(batches), func(_, index int) { batches[index].count() })
	letters := newAlphabet()
	segments := make([]*assembly.Segment, 1+len(batches))
	segments[0] = b.Write(func(a *assembly.Assembler) {
		const headerSize = 12
		leaves, table := leavesFor(batches), a.Address()
		a.Zeros(headerSize)
		root := b.writeNode(a, table, tree(leaves), 0, letters)
		for field, value := range [...]operand{assembly.Number(a.Here()), assembly.Number(2*len(leaves) - 1), root} {
			a.SetWord(4*field, value)
		}
	})
	assembly.InParallel(len(batches), func(_, index int) { segments[1+index] = batches[index].encode(letters) })
	return segments
}

// leavesFor gives a leaf for each character in use, lightest first.
func leavesFor(batches []batch) (leaves []codeNode) {
	weights := map[rune]int{}
	for index := range batches {
		for character, count := range batches[index].bytes[:utf8.RuneSelf] {
			if count > 0 {
				weights[rune(character)] += count
			}
		}
		for character, count := range batches[index].others {
			weights[character] += count
		}
	}
	for character, weight := range weights {
		leaves = append(leaves, codeNode{character: character, weight: weight})
	}
	slices.SortFunc(leaves, func(a, b codeNode) int { return cmp.Or(a.weight-b.weight, int(a.character-b.character)) })
	return leaves
}

// tree joins the two lightest nodes until one is left. Joined nodes come out in order of weight, so two queues do.
func tree(leaves []codeNode) *codeNode {
	joined := make([]codeNode, 0, len(leaves))
	lightest := func() (node *codeNode) {
		if len(joined) == 0 || len(leaves) > 0 && leaves[0].weight <= joined[0].weight {
			node, leaves = &leaves[0], leaves[1:]
		} else {
			node, joined = &joined[0], joined[1:]
		}
		return node
	}
	for len(leaves)+len(joined) > 1 {
		first, second := lightest(), lightest()
		joined = append(joined, codeNode{weight: first.weight + second.weight, branches: [2]*codeNode{first, second}})
	}
	return lightest()
}

// writeNode writes part of the decoding table, gives each leaf its code, and gives the node's address.
func (b *builder) writeNode(a *assembly.Assembler, table operand, node *codeNode, path code, letters *alphabet) operand {
	at := a.Here()
	switch variable := node.character - inter.FirstPrintingVariable; {
	case node.branches[0] != nil:
		a.Byte(branchNode)
		a.Zeros(8)
		for bit, branch := range node.branches {
			a.SetWord(at+1+4*bit, b.writeNode(a, table, branch, path.then(bit), letters))
		}
		return operand{Symbol: table.Symbol, Value: int32(at)}
	case node.character == endOfText:
		a.Byte(endNode)
	case node.character <= 0xFF:
		a.Byte(characterNode)
		a.Byte(byte(node.character))
	case variable >= 0 && variable < printingVariables:
		a.Byte(variableNode)
		a.Word(operand{Symbol: b.printingVariableSet.Symbol(), Value: 4 + 4*variable})
	default:
		a.Byte(unicodeNode)
		a.Long(node.character)
	}
	if uint32(node.character) < utf8.RuneSelf {
		letters.bytes[node.character] = path
	} else {
		letters.others[node.character] = path
	}
	return operand{Symbol: table.Symbol, Value: int32(at)}
}

func (b *batch) encode(letters *alphabet) *assembly.Segment {
	var bits uint
	for character, count := range b.bytes[:utf8.RuneSelf] {
		bits += uint(count) * letters.bytes[character].length()
	}
	for character, count := range b.others {
		bits += uint(count) * letters.others[character].length()
	}
	w, end := bitWriter{out: make([]byte, int(bits/8)+2*len(b.texts)+16)}, letters.others[endOfText]
	segment := assembly.NewSegment(len(b.texts))
	for _, text := range b.texts {
		segment.Bytes = w.out[:w.at]
		segment.Mark(text.Symbol)
		w.pending, w.length = compressedString, 8
		for rest := w.putFours(&letters.bytes, text.Text); rest != ""; {
			if next := letters.bytes[rest[0]]; next != tooLong {
				w.put(next)
				rest = rest[1:]
			} else {
				character, size := utf8.DecodeRuneInString(rest)
				w.put(letters.others[character])
				rest = rest[size:]
			}
			if len(rest) >= 4 {
				rest = w.putFours(&letters.bytes, rest)
			}
		}
		w.put(end)
		w.at += (w.length + 7) / 8
	}
	segment.Bytes = w.out[:w.at]
	return segment
}

// A bitWriter stores eight bytes every time and moves past those that are full, which is quicker than asking how many.
type bitWriter struct {
	out        []byte
	pending    uint64
	at, length uint
}

func (w *bitWriter) put(next code) {
	pending, length := w.pending|next.bits()<<(w.length&63), w.length+next.length()
	binary.LittleEndian.PutUint64(w.out[w.at:], pending)
	w.at, w.pending, w.length = w.at+length/8, pending>>(length&56), length%8
}

// putFours adds four characters at a time for as long as they fit in one store, and gives what is left.
func (w *bitWriter) putFours(codes *[256]code, text string) string {
	out, at, pending, length := w.out, w.at, w.pending, w.length
	for ; len(text) >= 4; text = text[4:] {
		a, b, c, d := codes[text[0]], codes[text[1]], codes[text[2]], codes[text[3]]
		total := length + a.length() + b.length() + c.length() + d.length()
		if total > 63 {
			break
		}
		pending |= (((d.bits()<<(c&63)|c.bits())<<(b&63)|b.bits())<<(a&63) | a.bits()) << (length & 63)
		binary.LittleEndian.PutUint64(out[at:at+8], pending)
		at, pending, length = at+total/8, pending>>(total&56), total%8
	}
	w.at, w.pending, w.length = at, pending, length
	return text
}
