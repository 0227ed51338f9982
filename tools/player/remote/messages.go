package remote

// These types cross to the page as JSON. tools/web/page/src/messages.ts declares the same.

// A Start has all that decides how a story will play, apart from the events.
type Start struct {
	Seed uint32 `json:"seed"`
	// Time is in milliseconds since 1970, and Zone in minutes east of Greenwich.
	Time    int64             `json:"time"`
	Zone    int               `json:"zone"`
	Metrics Metrics           `json:"metrics"`
	Files   map[string][]byte `json:"files"`
	// Checkpoint, if there is one, is where play carries on from. The same player must have taken it, of the same story.
	Checkpoint []byte `json:"checkpoint"`
	// Unseen says that nothing is drawn, so that checkpoints need not hold what the page shows.
	Unseen bool `json:"-"`
	// Replay is the events since, which are gone through before anything is shown.
	Replay []Event `json:"replay"`
}

// Metrics are the page's measurements, in pixels.
type Metrics struct {
	Width  int  `json:"width"`
	Height int  `json:"height"`
	Grid   Type `json:"grid"`
	Buffer Type `json:"buffer"`
}

// A Type is the size of a character in one kind of window, and the room that the window's margins take.
type Type struct {
	Width   float64 `json:"width"`
	Height  float64 `json:"height"`
	MarginX int     `json:"marginX"`
	MarginY int     `json:"marginY"`
}

// An EventKind says what has happened.
type EventKind string

// The kinds of event.
const (
	LineEvent    EventKind = "line"  // Text, ended by the key Value if that is not Return
	KeyEvent     EventKind = "key"   // Value is a character, or a display key
	LinkEvent    EventKind = "link"  // Value
	MouseEvent   EventKind = "mouse" // Value and Detail are x and y
	TimerEvent   EventKind = "timer"
	ArrangeEvent EventKind = "arrange" // Metrics
	SoundEvent   EventKind = "sound"   // the sound Value has ended, and Detail is its notice
	VolumeEvent  EventKind = "volume"  // Detail is the notice of a change of volume
	FileEvent    EventKind = "file"    // Text names it, and Data has it unless the story wrote it last
	NoEvent      EventKind = "none"    // the answer to a poll

	// The story is not told of these.
	CheckpointEvent EventKind = "checkpoint" // asks for an update that has only a checkpoint, if one can be taken
	StopEvent       EventKind = "stop"       // ends play
)

// An Event is what ends a wait.
type Event struct {
	Kind    EventKind `json:"kind"`
	Time    int64     `json:"time,omitzero"`
	Window  uint32    `json:"window,omitzero"`
	Text    string    `json:"text,omitzero"`
	Value   int64     `json:"value,omitzero"`
	Detail  uint32    `json:"detail,omitzero"`
	Metrics Metrics   `json:"metrics,omitzero"`
	Data    []byte    `json:"data,omitzero"`
	// Typed has the unfinished line of each window.
	Typed map[uint32]string `json:"typed,omitzero"`
}

// An Update is all that has happened since the last, and what the story is now waiting for.
type Update struct {
	Windows []Window `json:"windows,omitempty"`
	Changes []Change `json:"changes,omitempty"`
	// Timer is the interval of timer events in milliseconds, or zero.
	Timer uint32 `json:"timer"`
	// Poll asks for an answer at once.
	Poll   bool    `json:"poll,omitempty"`
	Prompt *Prompt `json:"prompt,omitempty"`
	// Media comes with the first update.
	Media      []Medium `json:"media,omitempty"`
	Ended      bool     `json:"ended,omitempty"`
	Failure    string   `json:"failure,omitempty"`
	Checkpoint []byte   `json:"checkpoint,omitempty"`
}

// A Prompt asks the player to name a file.
type Prompt struct {
	Noun   string `json:"noun"`
	Suffix string `json:"suffix"`
	Access string `json:"access"`
}

// A Medium says where a picture or a sound lies in the blorb.
type Medium struct {
	Sound       bool   `json:"sound"`
	Number      uint32 `json:"number"`
	Start       int    `json:"start"`
	End         int    `json:"end"`
	Description string `json:"description"`
}

// A Box is a rectangle, in pixels.
type Box struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// A WindowKind says what a window holds.
type WindowKind string

// The kinds of window.
const (
	Buffer   WindowKind = "buffer"
	Grid     WindowKind = "grid"
	Graphics WindowKind = "graphics"
)

// A Window is one that is open, with the input that it will take.
type Window struct {
	ID   uint32     `json:"id"`
	Kind WindowKind `json:"kind"`
	Box  Box        `json:"box"`
	// Look is that of normal text, and Shapes has an entry for each Glk style.
	Look   Look    `json:"look"`
	Shapes []Shape `json:"shapes,omitempty"`
	Rows   [][]Run `json:"rows,omitempty"`
	Line   *Line   `json:"line,omitempty"`
	Key    bool    `json:"key,omitempty"`
	Link   bool    `json:"link,omitempty"`
	Mouse  bool    `json:"mouse,omitempty"`
}

// A Shape is the hints of a style that only flowing text can follow.
type Shape struct {
	Size          int32 `json:"size,omitempty"`
	Indent        int32 `json:"indent,omitempty"`
	FirstIndent   int32 `json:"firstIndent,omitempty"`
	Justification int32 `json:"justification,omitempty"`
}

// A Line is a request for one. Serial tells it from the request before.
type Line struct {
	Serial      uint32  `json:"serial"`
	Begun       string  `json:"begun"`
	Longest     uint32  `json:"longest"`
	Terminators []int32 `json:"terminators,omitempty"`
	Column      int     `json:"column"`
	Row         int     `json:"row"`
}

// A Look is a style, with its colours as CSS has them.
type Look struct {
	Class   uint32 `json:"class,omitempty"`
	Bold    bool   `json:"bold,omitempty"`
	Italic  bool   `json:"italic,omitempty"`
	Reverse bool   `json:"reverse,omitempty"`
	Fixed   bool   `json:"fixed,omitempty"`
	Ink     string `json:"ink,omitempty"`
	Paper   string `json:"paper,omitempty"`
}

// A Run is text in one style.
type Run struct {
	Look
	Text string `json:"text,omitempty"`
	Link uint32 `json:"link,omitempty"`
}

// An Action is what a Change does.
type Action string

// The actions on windows, on sound channels, on the timer and on files.
const (
	Print     Action = "print"
	Clear     Action = "clear"
	Picture   Action = "picture"
	FlowBreak Action = "flowBreak"
	Fill      Action = "fill"

	Play   Action = "play"
	Stop   Action = "stop"
	Pause  Action = "pause"
	Resume Action = "resume"
	Volume Action = "volume"

	RestartTimer Action = "restartTimer"

	Write  Action = "write"
	Delete Action = "delete"
)

// A Change is one step of output. Each action uses the fields that it needs.
type Change struct {
	Action Action `json:"action"`
	// Target is a window or a sound channel.
	Target uint32 `json:"target"`
	Run
	Box       Box    `json:"box,omitzero"`
	Medium    uint32 `json:"medium,omitempty"`
	Alignment uint32 `json:"alignment,omitempty"`
	Repeats   int32  `json:"repeats,omitempty"`
	Notice    uint32 `json:"notice,omitempty"`
	Volume    uint32 `json:"volume,omitempty"`
	Duration  uint32 `json:"duration,omitempty"`
	Data      []byte `json:"data,omitempty"`
}
