package slab_test

import (
	"slices"
	"testing"

	"math/rand/v2"

	"nib/slab"
)

func TestValuesAndListsNeverOverlap(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var supply slab.Of[int]
		var lists, models [][]int
		for step := range 300 {
			if len(lists) == 0 || random.IntN(8) == 0 {
				size := []int{0, 1, 3, 900, 5000}[random.IntN(5)]
				lists, models = append(lists, supply.Make(size)), append(models, make([]int, size))
				*supply.New() = -1
			}
			at := random.IntN(len(lists))
			lists[at], models[at] = supply.Append(lists[at], step+1), append(models[at], step+1)
		}
		if !slices.EqualFunc(lists, models, slices.Equal) {
			t.Fatal("one list has changed another")
		}
	}
}

func TestAStringOutlastsItsBytes(t *testing.T) {
	var supply slab.Strings
	bytes := []byte("lamp")
	first, empty, joined := supply.From(bytes), supply.Join(), supply.Join("brass", " ", "key")
	copy(bytes, "xxxx")
	if first != "lamp" || empty != "" || joined != "brass key" {
		t.Errorf("got %q, %q and %q", first, empty, joined)
	}
}
