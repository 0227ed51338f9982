package skein

import (
	"math/rand/v2"
	"strings"
	"testing"

	"nib"
	"nib/source"
	"nib/tools/player/limit"
	"nib/tools/player/remote"
)

const dice = `"Dice"

Include Basic Screen Effects by Emily Short.

The Den is a room. The Hall is north of the Den. A die is in the Den.
The rolls is a list of numbers that varies.
Instead of jumping: add a random number from 1 to 1000 to the rolls; say "[rolls]."
Instead of waiting: say "Pause."; wait for any key; clear the screen; say "Done at turn [turn count]."
`

func compiled(t *testing.T, target nib.Target) []byte {
	t.Helper()
	result := nib.Compile(&nib.Project{Source: source.NewFile("dice.ni", []byte(dice))}, nib.Options{StoryFile: true, Target: target})
	if result.Failed() {
		t.Fatal(result.Problems[0].Message)
	}
	return result.StoryFile
}

func commands(text string) (inputs []Input) {
	for command := range strings.SplitSeq(text, "/") {
		inputs = append(inputs, Command(command))
	}
	return inputs
}

func TestSharedTurnsPlayAsSeparateGamesDo(t *testing.T) {
	file := Input{remote.FileEvent, "kept"}
	moves := [][]Input{
		commands("jump"), commands("jump/undo"), commands("undo"), commands("take die/n"), commands("i"), commands("wait"),
		commands("restart/yes"), commands("quit/yes"), {Command("save"), file}, {Command("restore"), file}, {Command("script"), {remote.FileEvent, "log"}},
	}
	for _, target := range []nib.Target{nib.Glulx, nib.Z8} {
		story, root, chance := compiled(t, target), &Knot{}, rand.New(rand.NewPCG(1, 2))
		threads := [][]Input{nil}
		for range 60 {
			earlier := threads[len(threads)-1-chance.IntN(min(len(threads), 6))]
			threads = append(threads, append(earlier[:len(earlier):len(earlier)], moves[chance.IntN(len(moves))]...))
			root.Grow(threads[len(threads)-1])
		}
		replies := (&Player{Story: story}).Play(t.Context(), root)
		for thread := range root.Threads() {
			if len(thread.Last().Children) > 0 {
				continue
			}
			alone, reply := startRun(story, nil, limit.Limits{})
			for turn, knot := range thread {
				if turn > 0 {
					reply = alone.turn(knot.Input)
				}
				if got := replies[knot]; got.Text != reply.Text || got.Failure != "" {
					t.Fatalf("%s, turn %d, %v: got %+v, want %+v", target, turn, knot.Input, got, reply)
				}
			}
			alone.stop()
		}
	}
}

func TestEachTurnIsPlayedOnce(t *testing.T) {
	root, player := &Knot{}, &Player{Story: compiled(t, nib.Glulx)}
	for _, thread := range []string{"jump/jump/jump/n", "jump/jump/jump/i", "jump/jump/look/look", "i"} {
		root.Grow(commands(thread))
	}
	player.Play(t.Context(), root)
	if knots, _ := root.Count(); player.Turns != knots {
		t.Errorf("%d turns were played for %d knots", player.Turns, knots)
	}
	root.Grow(commands("jump/jump/jump/n/s"))
	player.Play(t.Context(), root)
	if knots, _ := root.Count(); player.Turns != knots {
		t.Errorf("after growth, %d turns were played for %d knots", player.Turns, knots)
	}
}

func TestInputThatTheStoryDoesNotExpect(t *testing.T) {
	root := parsed(t, "nib skein 1\n> wait\n> take die\n>{key} x\n> quit\n> yes\n> look")
	replies := (&Player{Story: compiled(t, nib.Glulx)}).Play(t.Context(), root)
	var got []string
	for thread := range root.Threads() {
		got = append(got, replies[thread.Last()].Text)
	}
	const want = "Pause.|Done at turn 1.\n\n>Taken.|" + notWanted + "|Are you sure you want to quit?||" + afterTheEnd
	if strings.Join(got[1:], "|") != want {
		t.Errorf("got %q", got[1:])
	}
}
