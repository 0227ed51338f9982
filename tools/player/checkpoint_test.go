package player

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"nib/tools/player/limit"
	"nib/tools/player/remote"
)

// busyStory keeps some of every sort of state from one line to the next.
const busyStory = glulxStart + `Array line -> 20; Array held -> 20; Array notes -> $e0 'n' 0;
[ Test grid canvas file temporary memory block turn value;
	Glk($b0, 3, 0, 7, $102030);
	grid = Glk($23, window, $12, 2, 4, 7);
	canvas = Glk($23, window, $11, 50, 5, 8);
	file = Glk($42, Glk($61, 0, notes, 0), 3, 0);
	temporary = Glk($42, Glk($60, 0, 0), 3, 0);
	memory = Glk($43, held, 20, 1, 0);
	Glk($2d, window, temporary); Glk($d6, 500);
	@malloc 8 block;
	for (turn = 0 : turn < 4 : turn++) {
		@saveundo value;
		@copy turn sp;
		Glk($d0, window, line, 20, 0); Glk($c0, event);
		@copy sp value;
		block-->0 = block-->0 + event-->2;
		Glk($81, Glk($2c, grid), line->0); Glk($81, memory, line->0); Glk($81, file, line->0);
		Glk($ea, canvas, turn, 0, 0, 10, 10);
		Glk($160, event);
		print value, " ", block-->0, " ", random(1000), " ", Glk($46, temporary), " ", Glk($46, memory), " ", event-->2, "^";
	}
	@hasundo value; print value, " ", Glk($21, canvas), " ", Glk($22);
];`

// converse answers each wait with a line, after taking a checkpoint.
func converse(story []byte, start remote.Start, lines []string) (updates []remote.Update, checkpoints [][]byte) {
	last := PlayRemotely(story, start, limit.Limits{}, func(update remote.Update) remote.Event {
		if update.Checkpoint == nil {
			updates = append(updates, update)
			return remote.Event{Kind: remote.CheckpointEvent}
		}
		checkpoints = append(checkpoints, update.Checkpoint)
		return remote.Event{Kind: remote.LineEvent, Window: 1, Text: lines[len(checkpoints)-1]}
	})
	return append(updates, last), checkpoints
}

func textOf(updates ...remote.Update) (text string) {
	for _, update := range updates {
		for _, change := range update.Changes {
			if change.Action == remote.Print {
				text += change.Text
			}
		}
	}
	return text
}

func TestARunCarriesOnFromAnyCheckpoint(t *testing.T) {
	story := compile(t, busyStory, "G")
	lines := []string{"a", "bb", "ccc", "dddd"}
	start := remote.Start{Seed: 5, Metrics: pageMetrics}
	whole, checkpoints := converse(story, start, lines)
	if last := whole[len(whole)-1]; len(checkpoints) != len(lines) || last.Failure != "" {
		t.Fatalf("the story ended with %+v", last)
	}
	for turn, from := range checkpoints {
		resumed, later := converse(story, remote.Start{Checkpoint: from}, lines[turn:])
		if !reflect.DeepEqual(resumed[1:], whole[turn+1:]) || !reflect.DeepEqual(later, checkpoints[turn:]) {
			t.Errorf("from turn %d, play differs:\n%s", turn, cmp.Diff(whole[turn+1:], resumed[1:]))
		}
		// The page is brought up to date, without the painting that has been covered.
		first := resumed[0]
		fills := slices.DeleteFunc(slices.Clone(first.Changes), func(change remote.Change) bool { return change.Action != remote.Fill })
		if textOf(first) != textOf(whole[:turn+1]...) || len(fills) != min(turn, 1) || first.Timer != 500 || len(first.Windows) != 3 {
			t.Errorf("from turn %d, the first update is %+v", turn, first)
		}
	}
	damaged := PlayRemotely(story, remote.Start{Checkpoint: checkpoints[1][:500]}, limit.Limits{}, nil)
	if !strings.Contains(damaged.Failure, "checkpoint is damaged") {
		t.Errorf("a checkpoint that is cut short gives %+v", damaged)
	}
}
