"High Roots"

The Lab is a room.

A Span is a kind of value. 1.0 ell specifies a span.
A patch is a kind of value. 1.0 sq specifies a patch. A span times a span specifies a patch.
A stiffness is a kind of value. 1.0 qu specifies a stiffness. A patch times a patch specifies a stiffness.

When play begins:
	let s be 81.0 qu;
	let w be given by s = w^4 where w is a span;
	showme w.
