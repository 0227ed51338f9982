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
	ascii  [utf8.RuneSelf]int
	others map[rune]int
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
		for _, character := range text.Text {
			if uint32(character) < utf8.RuneSelf {
				b.ascii[character]++
			} else {
				b.others[character]++
			}
		}
	}
}

// A code has a character's bits in the order in which they are read, lowest first.
type code struct {
	bits   uint64
	length uint
}

type alphabet struct {
	ascii  [utf8.RuneSelf]code
	others map[rune]code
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
	letters := &alphabet{others: map[rune]code{}}
	segments := make([]*assembly.Segment, 1+len(batches))
	segments[0] = b.Write(func(a *assembly.Assembler) {
		const headerSize = 12
		leaves, table := leavesFor(batches), a.Address()
		a.Zeros(headerSize)
		root := b.writeNode(a, table, tree(leaves), code{}, letters)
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
		for character, count := range batches[index].ascii {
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
			further := code{path.bits | uint64(bit)<<path.length, path.length + 1}
			a.SetWord(at+1+4*bit, b.writeNode(a, table, branch, further, letters))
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
		letters.ascii[node.character] = path
	} else {
		letters.others[node.character] = path
	}
	return operand{Symbol: table.Symbol, Value: int32(at)}
}

// encode writes eight bytes for every character and keeps those that are full, which is quicker than asking how many.
func (b *batch) encode(letters *alphabet) *assembly.Segment {
	var bits uint
	for character, count := range b.ascii {
		bits += uint(count) * letters.ascii[character].length
	}
	for character, count := range b.others {
		bits += uint(count) * letters.others[character].length
	}
	out, at, end := make([]byte, int(bits/8)+2*len(b.texts)+16), uint(0), letters.others[endOfText]
	segment := assembly.NewSegment(len(b.texts))
	for _, text := range b.texts {
		segment.Bytes = out[:at]
		segment.Mark(text.Symbol)
		pending, length := uint64(compressedString), uint(8)
		for _, character := range text.Text {
			var next code
			if uint32(character) < utf8.RuneSelf {
				next = letters.ascii[character]
			} else {
				next = letters.others[character]
			}
			pending |= next.bits << (length & 63)
			length += next.length
			binary.LittleEndian.PutUint64(out[at:], pending)
			at, pending, length = at+length/8, pending>>(length&56), length%8
		}
		binary.LittleEndian.PutUint64(out[at:], pending|end.bits<<length)
		at += (length + end.length + 7) / 8
	}
	segment.Bytes = out[:at]
	return segment
}
