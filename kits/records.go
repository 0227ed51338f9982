package kits

import (
	"fmt"
	"strings"

	"nib/kinds"
	"nib/source"
)

func (d *declaration) printer() command {
	return d.last("printing-routine", "DecimalNumber")
}

func (d *declaration) comparer(onHeap bool) command {
	usual := "UnsignedCompare"
	if onHeap {
		usual = "BlkValueCompare"
	}
	routine := d.last("comparison-routine", usual)
	if routine.value == "signed" {
		routine.value = "SignedCompare"
	}
	return routine
}

// inform6 writes a kind's record, as runtime-values.md lays it out, and tells the kind of its routines. Each piece
// stands at the line that asks for it, where a name that the kit fails to define is then reported.
func (d *declaration) inform6(kind *kinds.Kind) []*source.File {
	var pieces []*source.File
	// write defines a part of the kind. In the code, "~" stands for the kind's identifier.
	write := func(origin source.Range, code string, args ...any) {
		pieces = append(pieces, standIn(origin, fmt.Sprintf(strings.ReplaceAll(code, "~", d.name), args...)))
	}
	constant := func(part string, from command) { write(from.where, "Constant ~__%s = %s;", part, from.value) }
	constant("say", d.printer())
	constant("compare", d.comparer(kind.OnHeap()))
	if kind.OnHeap() {
		write(d.where, "Array ~ --> ~ ~__say ~__compare ~__default KitValueVisit 0 VALUE_TY ~_Support;")
		write(d.where, "Array ~__default --> ~ UNMADE_BLOCK;")
	} else {
		constant("default", d.last("default-value", "0"))
		write(d.where, "Array ~ --> ~ ~__say ~__compare ~__default 0 0;")
	}
	// An audit reads every routine, and so through this one the whole record.
	write(d.where, "[ ~__record; return ~; ];")
	if parser := d.last("parsing-routine", d.last("recognition-routine", "").value); parser.value != "" {
		kind.Kit.Parser = d.name + "__parse"
		write(parser.where, "[ ~__parse; return %s(); ];", parser.value)
	}
	if loop := d.last("loop-domain-schema", ""); loop.value != "" {
		kind.Kit.Domain = d.name + "__domain"
		write(loop.where, "Array ~__values --> 1; [ ~__domain __1 __2; KitDomainClear(~__values); %s KitDomainAdd(~__values, __1); "+
			"return KitDomain(~__values); ];", strings.NewReplacer("*1", "__1", "*2", "__2").Replace(loop.value))
	}
	return pieces
}
