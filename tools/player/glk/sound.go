package glk

import (
	"nib/target/blorb"
	"nib/tools/player/remote"
)

const fullVolume = 0x10000

// A channel's state is kept by the page, which plays it.
type channel struct{}

func (l *Library) callOnSound(function selector, args *arguments) uint32 {
	switch function {
	case callSchannelIterate:
		return l.iterated(l.channels.after(args[0]), args[1])
	case callSchannelGetRock:
		return l.channels.rock(args[0])
	case callSchannelCreate:
		return l.openChannel(args[0], fullVolume)
	case callSchannelCreateExt:
		return l.openChannel(args[0], args[1])
	case callSchannelPlayMulti:
		sounds, started := l.characters(buffer{args[2], args[3], true}), uint32(0)
		for index, id := range l.characters(buffer{args[0], min(args[1], args[3]), true}) {
			started += l.callOnSound(callSchannelPlayExt, &arguments{uint32(id), uint32(sounds[index]), 1, args[4]})
		}
		return started
	}
	if l.channels.find(args[0]) == nil {
		return 0
	}
	change := remote.Change{Action: remote.Stop, Target: args[0]}
	switch function {
	case callSchannelDestroy:
		l.channels.remove(args[0])
	case callSchannelPlay:
		return l.play(args[0], args[1], 1, 0)
	case callSchannelPlayExt:
		return l.play(args[0], args[1], int32(args[2]), args[3])
	case callSchannelPause:
		change.Action = remote.Pause
	case callSchannelUnpause:
		change.Action = remote.Resume
	case callSchannelSetVolume, callSchannelSetVolumeExt:
		change.Action, change.Volume, change.Duration, change.Notice = remote.Volume, args[1], args[2], args[3]
	}
	l.page.Add(change)
	return 0
}

func (l *Library) openChannel(rock, volume uint32) uint32 {
	if l.page == nil {
		return 0
	}
	who := l.identify(rock)
	l.channels.add(who, &channel{})
	l.page.Add(remote.Change{Action: remote.Volume, Target: who.id, Volume: volume})
	return who.id
}

// play refuses tracker music, which no browser decodes.
func (l *Library) play(id, sound uint32, repeats int32, notice uint32) uint32 {
	chunk, found := l.resources.Find(blorb.Sound, sound)
	playable := found && chunk.Name != "MOD " && chunk.Name != "SONG"
	change := remote.Change{Action: remote.Stop, Target: id}
	if playable && repeats != 0 {
		change = remote.Change{Action: remote.Play, Target: id, Medium: sound, Repeats: repeats, Notice: notice}
	}
	l.page.Add(change)
	return truth(playable)
}
