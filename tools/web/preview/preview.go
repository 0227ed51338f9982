// Package preview serves a story that is being written to a browser on the same machine, and tells the page of each new
// build. It serves from memory only, so no address can reach a file. The one file that it writes is the story's Skein.
//
// This package is internal to nib and is not offered as an API.
package preview

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"nib/tools/output"
	"nib/tools/player/probe"
	"nib/tools/skein"
	"nib/tools/web"
)

const indexFolder = "index/"

// A Story is one good build.
type Story struct {
	Title string
	File  []byte
	// Index is called when the index is first asked for. It is nil for a story that has no source.
	Index func() []output.File
	// Probe, if set, explains the run-time problems in the Skein.
	Probe *probe.Probe
}

// status is what page/src/preview.ts is sent.
type status struct {
	Title    string `json:"title"`
	Name     string `json:"name"`
	Build    string `json:"build"`
	Seed     uint32 `json:"seed"`
	Problems string `json:"problems"`
	Failed   bool   `json:"failed"`
	Indexed  bool   `json:"indexed"`
	Skein    bool   `json:"skein"`
}

// A Server serves one story.
type Server struct {
	server http.Server
	port   string
	page   []output.File
	keeper keeper

	mutex     sync.Mutex
	story     Story
	rehearsal *rehearsal // nil unless there is a Skein, and a story to play it
	status    status
	changed   chan struct{} // closed at the next change of status
}

// Start listens on a loopback port, or on any that is free if the port is zero. The browser keeps its place under the
// name. A seed of zero leaves chance to the page. Play grows the Skein, if one is named, and then has its seed.
func Start(port uint16, name string, seed uint32, skeinFile skein.File) (*Server, error) {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: int(port)})
	if err != nil {
		return nil, err
	}
	page := web.Page{Name: "index.html", Language: "en", Links: `<a id="index" href="` + indexFolder + `" target="index" hidden>Index</a>`}
	if skeinFile != "" {
		seed = skein.Seed
	}
	s := &Server{
		port: strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), page: page.Preview(),
		status: status{Name: name, Seed: seed, Skein: skeinFile != ""}, keeper: keeper{file: skeinFile}, changed: make(chan struct{}),
	}
	s.server.Handler, s.server.ReadHeaderTimeout = s, time.Minute
	go func() { _ = s.server.Serve(listener) }() // it ends only when it is closed
	return s, nil
}

// Address is that of the page.
func (s *Server) Address() string {
	return "http://127.0.0.1:" + s.port + "/"
}

// Close stops serving.
func (s *Server) Close() error {
	return s.server.Close()
}

// Show tells of a compilation. If it made no story, the last good one plays on.
func (s *Server) Show(story *Story, problems string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.status.Problems, s.status.Failed = problems, story == nil
	if story != nil {
		s.story = *story
		s.status.Title, s.status.Build, s.status.Indexed = story.Title, web.Build(story.File), story.Index != nil
		if story.Index != nil {
			s.story.Index = sync.OnceValue(story.Index)
		}
		s.rehearse()
	}
	close(s.changed)
	s.changed = make(chan struct{})
}

// rehearse makes ready to play the Skein in the latest build.
func (s *Server) rehearse() {
	if !s.status.Skein {
		return
	}
	if s.rehearsal != nil {
		s.rehearsal.abandon()
	}
	s.rehearsal = newRehearsal(s.story)
}

func (s *Server) serveSkein(reply http.ResponseWriter, request *http.Request) {
	s.mutex.Lock()
	build := s.rehearsal
	s.mutex.Unlock()
	if build == nil {
		http.NotFound(reply, request)
	} else {
		s.keeper.serve(reply, request, build)
	}
}

func (s *Server) present() (Story, status, <-chan struct{}) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.story, s.status, s.changed
}

// isOwn turns away other sites' pages, and names that have been made to lead to this machine.
func (s *Server) isOwn(request *http.Request) bool {
	return slices.Contains([]string{"127.0.0.1:" + s.port, "localhost:" + s.port}, request.Host) &&
		slices.Contains([]string{"", "http://" + request.Host}, request.Header.Get("Origin")) &&
		slices.Contains([]string{"", "none", "same-origin"}, request.Header.Get("Sec-Fetch-Site"))
}

func (s *Server) ServeHTTP(reply http.ResponseWriter, request *http.Request) {
	header := reply.Header()
	header.Set("Cache-Control", "no-store")
	header.Set("Content-Security-Policy", "frame-ancestors 'none'")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	if !s.isOwn(request) {
		http.Error(reply, "This preview answers only to its own page, at "+s.Address(), http.StatusForbidden)
		return
	}
	story, _, _ := s.present()
	name, files := strings.TrimPrefix(request.URL.Path, "/"), s.page
	switch inIndex, isIndex := strings.CutPrefix(name, indexFolder); {
	case name == "changes":
		s.stream(reply, request)
		return
	case name == "skein":
		s.serveSkein(reply, request)
		return
	case name == "story" && story.File != nil:
		files = []output.File{{Path: name, Content: story.File}}
	case isIndex && story.Index != nil:
		name, files = inIndex, story.Index()
	}
	if name == "" {
		name = "index.html"
	}
	if at := slices.IndexFunc(files, func(file output.File) bool { return file.Path == name }); at >= 0 {
		http.ServeContent(reply, request, name, time.Time{}, bytes.NewReader(files[at].Content))
	} else {
		http.NotFound(reply, request)
	}
}

// stream sends the status as a server-sent event, now and whenever it changes.
func (s *Server) stream(reply http.ResponseWriter, request *http.Request) {
	reply.Header().Set("Content-Type", "text/event-stream")
	for {
		_, status, changed := s.present()
		encoded, _ := json.Marshal(status) // it has only plain fields
		fmt.Fprintf(reply, "data: %s\n\n", encoded)
		if http.NewResponseController(reply).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-request.Context().Done():
			return
		}
	}
}
