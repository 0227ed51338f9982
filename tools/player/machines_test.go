package player

import "testing"

// glulxStart opens a window, for a test's own Test routine.
const glulxStart = `
Global window;
Array event --> 4;
[ Glk _vararg_count call result; @copy sp call; _vararg_count--; @glk call _vararg_count result; return result; ];
[ Main; @setiosys 2 0; window = Glk($23, 0, 0, 0, 3, 0); Glk($2f, window); Test(); ];
`

func TestAWrongChecksumIsLeftForVerify(t *testing.T) {
	story := compile(t, `[ Main; @verify ?Sound; print "damaged"; return; .Sound; print "sound"; ];`, "v8")
	expectPlay(t, story, "", "sound")
	story[0x1D] ^= 1
	expectPlay(t, story, "", "damaged")
}

func TestALineMayBeBegunByTheStory(t *testing.T) {
	expectPlay(t, compile(t, `Array line -> 20 2 'g' 'o' 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0;
		[ Main i; print "go"; @aread line 0 -> i; print "|"; for (i = 0: i < line->1: i++) print (char) line->(i + 2); ];`, "v5"),
		" up\n", "go|go up")
	expectPlay(t, compile(t, glulxStart+`Array line -> "go????????";
		[ Test; Glk($d0, window, line, 10, 2); Glk($c0, event); print "|"; Glk($84, line, event-->2); ];`, "G"),
		" up\n", "go|go up")
}

func TestProtectedMemoryThatWasGivenUpComesBackEmpty(t *testing.T) {
	expectPlay(t, compile(t, glulxStart+`[ Test size larger result;
		@getmemsize size; larger = size + 256; @setmemsize larger result;
		size->0 = 7; size->1 = 8;
		@protect size 1;
		@saveundo result;
		if (result == 0) { @setmemsize size result; @restoreundo result; }
		print size->0, " ", size->1;
	];`, "G"), "", "0 8")
}

func TestTheLogarithmOfTheSmallestDouble(t *testing.T) {
	expectPlay(t, compile(t, glulxStart+`[ Test whole; @dlog 0 1 sp sp; @dtonumn sp sp whole; print whole; ];`, "G"), "", "-744")
}
