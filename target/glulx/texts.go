package glulx

import (
	"cmp"
	"maps"
	"slices"

	"nib/inter"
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

// texts collects the printable strings. Each is stored once.
type texts struct {
	symbols map[string]*symbol
	inOrder []string
}

func (t *texts) address(text string) operand {
	found := t.symbols[text]
	if found == nil {
		found = &symbol{}
		t.symbols[text] = found
		t.inOrder = append(t.inOrder, text)
	}
	return addressOf(found)
}

// A codeNode is a node of the Huffman tree.
type codeNode struct {
	symbol
	character rune
	weight    int
	branches  [2]*codeNode
	bits      uint64 // in the order in which they are read, lowest first
	length    uint
}

// An alphabet has a leaf for each character in use.
type alphabet struct {
	ascii  [128]codeNode
	others map[rune]*codeNode
}

func (a *alphabet) leaf(character rune) *codeNode {
	if uint32(character) < uint32(len(a.ascii)) {
		return &a.ascii[character]
	}
	if a.others[character] == nil {
		a.others[character] = &codeNode{character: character}
	}
	return a.others[character]
}

// tree joins the two lightest nodes until one is left. Joined nodes come out in order of weight, so two queues do.
func (a *alphabet) tree() *codeNode {
	leaves := slices.Collect(maps.Values(a.others))
	for character := range a.ascii {
		if leaf := &a.ascii[character]; leaf.weight > 0 {
			leaf.character = rune(character)
			leaves = append(leaves, leaf)
		}
	}
	slices.SortFunc(leaves, func(a, b *codeNode) int { return cmp.Or(a.weight-b.weight, int(a.character-b.character)) })
	var joined []*codeNode
	lightest := func() (node *codeNode) {
		if len(joined) == 0 || len(leaves) > 0 && leaves[0].weight <= joined[0].weight {
			node, leaves = leaves[0], leaves[1:]
		} else {
			node, joined = joined[0], joined[1:]
		}
		return node
	}
	for len(leaves)+len(joined) > 1 {
		first, second := lightest(), lightest()
		joined = append(joined, &codeNode{weight: first.weight + second.weight, branches: [2]*codeNode{first, second}})
	}
	return lightest()
}

// writeTexts writes the decoding table and the strings, and gives the address of the table.
func (b *builder) writeTexts() *symbol {
	blank := b.texts.address("   ")
	letters := alphabet{others: map[rune]*codeNode{}}
	end := letters.leaf(endOfText)
	for _, text := range b.texts.inOrder {
		for _, character := range text {
			letters.leaf(character).weight++
		}
		end.weight++
	}
	out, root, table := &b.strings, letters.tree(), &symbol{}
	out.mark(table)
	out.zeros(8)
	out.constant(addressOf(&root.symbol))
	count := b.writeNode(root)
	header := segment{bytes: out.bytes[:0]}
	header.word(out.here())
	header.word(int32(count))

	for _, text := range b.texts.inOrder {
		out.mark(b.texts.symbols[text])
		out.byte(compressedString)
		var pending uint64
		var length uint
		put := func(leaf *codeNode) {
			pending |= leaf.bits << length
			for length += leaf.length; length >= 8; length -= 8 {
				out.byte(byte(pending))
				pending >>= 8
			}
		}
		for _, character := range text {
			put(letters.leaf(character))
		}
		if put(end); length > 0 {
			out.byte(byte(pending))
		}
	}
	if variables := b.system["#dynam_string_table"]; variables != nil {
		b.data.mark(variables)
		b.data.word(printingVariables)
		for range printingVariables {
			b.data.constant(blank)
		}
	}
	return table
}

// writeNode writes part of the decoding table, gives each leaf its code, and counts the nodes.
func (b *builder) writeNode(node *codeNode) int {
	out, count := &b.strings, 1
	out.mark(&node.symbol)
	switch variable := node.character - inter.FirstPrintingVariable; {
	case node.branches[0] != nil:
		out.byte(branchNode)
		for _, branch := range node.branches {
			out.constant(addressOf(&branch.symbol))
		}
		for bit, branch := range node.branches {
			branch.bits = node.bits | uint64(bit)<<node.length
			branch.length = node.length + 1
			count += b.writeNode(branch)
		}
	case node.character == endOfText:
		out.byte(endNode)
	case node.character <= 0xFF:
		out.byte(characterNode)
		out.byte(byte(node.character))
	case variable >= 0 && variable < printingVariables:
		out.byte(variableNode)
		out.constant(operand{symbol: b.table("#dynam_string_table"), value: 4 + 4*variable})
	default:
		out.byte(unicodeNode)
		out.word(node.character)
	}
	return count
}
