//go:build !wasm

package display

import (
	"io"
	"os"
	"os/signal"
	"time"

	"golang.org/x/term"
)

// console is the Device of a real terminal.
type console struct {
	input, output *os.File
	interrupts    chan os.Signal
	width, height int
	// arriving is the read under way, which outlasts a Read that a change of size interrupts.
	arriving chan arrival
	unread   []byte
}

type arrival struct {
	keys []byte
	err  error
}

// FindDevice returns the terminal that both input and output lead to, if they do.
func FindDevice(input io.Reader, output io.Writer) (Device, bool) {
	in, inputIsFile := input.(*os.File)
	out, outputIsFile := output.(*os.File)
	if !inputIsFile || !outputIsFile || !term.IsTerminal(int(in.Fd())) || !term.IsTerminal(int(out.Fd())) ||
		os.Getenv("TERM") == "dumb" {
		return nil, false
	}
	found := &console{input: in, output: out, interrupts: make(chan os.Signal, 1)}
	found.width, found.height = found.Size()
	signal.Notify(found.interrupts, os.Interrupt)
	go found.tidyOnInterrupt()
	return found, true
}

// tidyOnInterrupt keeps the status rows from outliving a story that is stopped with Control-C.
func (c *console) tidyOnInterrupt() {
	const interrupted = 130 // the status that shells give to a program ended by SIGINT
	if _, received := <-c.interrupts; received {
		_, _ = c.output.WriteString(plainStyle + scrollAll + "\r\n")
		os.Exit(interrupted)
	}
}

// sizeInterval is how often a waiting Read looks at the size. Only some systems have a signal for it.
const sizeInterval = 200 * time.Millisecond

func (c *console) Read(buffer []byte) (int, error) {
	for len(c.unread) == 0 {
		if width, height := c.Size(); width != c.width || height != c.height {
			c.width, c.height = width, height
			return 0, ErrResized
		}
		if c.arriving == nil {
			c.arriving = make(chan arrival, 1)
			go c.await(c.arriving, len(buffer))
		}
		select {
		case arrived := <-c.arriving:
			c.arriving, c.unread = nil, arrived.keys
			if arrived.err != nil {
				return 0, arrived.err
			}
		case <-time.After(sizeInterval):
		}
	}
	count := copy(buffer, c.unread)
	c.unread = c.unread[count:]
	return count, nil
}

func (c *console) await(arriving chan<- arrival, most int) {
	keys := make([]byte, most)
	count, err := c.input.Read(keys)
	arriving <- arrival{keys[:count], err}
}

func (c *console) Write(buffer []byte) (int, error) {
	return c.output.Write(buffer)
}

func (c *console) Size() (width, height int) {
	width, height, err := term.GetSize(int(c.output.Fd()))
	if err != nil || width < 2 || height < 2 {
		return 80, 24
	}
	return width, height
}

func (c *console) Raw() (restore func(), err error) {
	state, err := term.MakeRaw(int(c.input.Fd()))
	return func() { _ = term.Restore(int(c.input.Fd()), state) }, err
}

func (c *console) Close() error {
	signal.Stop(c.interrupts)
	close(c.interrupts)
	return nil
}
