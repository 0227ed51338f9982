package lsp

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"nib"
)

type server struct {
	options   nib.Options
	out       io.Writer
	documents map[string]*document
	stories   map[string]*story
	shutDown  bool
	// deepening is set until deepened gives the outcome of the work in the background.
	deepening bool
	deepened  chan deepening
}

// Serve answers an editor until it says "exit" or its input ends.
func Serve(in io.Reader, out io.Writer, options nib.Options) error {
	s := &server{options: options, out: out, documents: map[string]*document{}, stories: map[string]*story{},
		deepened: make(chan deepening, 1)}
	const queueLength = 256
	bodies := make(chan []byte, queueLength)
	var readError error
	go func() {
		defer close(bodies)
		reader := bufio.NewReader(in)
		for {
			body, err := readBody(reader)
			if err != nil {
				readError = err
				return
			}
			bodies <- body
		}
	}()
	if exit, err := s.work(bodies); exit || err != nil {
		return err
	}
	if errors.Is(readError, io.EOF) {
		return nil
	}
	return readError
}

// pause is how long the editor must be quiet before the slower search for problems begins.
const pause = 300 * time.Millisecond

// work answers messages until they end, or one says to exit.
func (s *server) work(bodies <-chan []byte) (exit bool, err error) {
	var quiet <-chan time.Time
	for !exit && err == nil {
		select {
		case body, more := <-bodies:
			if !more {
				return false, nil
			}
			exit, err = s.receive(body)
			quiet = time.After(pause)
		case <-quiet:
			s.deepen()
		case outcome := <-s.deepened:
			s.takeIn(outcome)
			quiet = time.After(pause)
		}
		if !exit && err == nil {
			err = s.catchUp(func() bool { return len(bodies) > 0 })
		}
	}
	return exit, err
}

// catchUp publishes problems, but gives way to any waiting message, which may make them stale.
func (s *server) catchUp(waiting func() bool) error {
	for _, open := range s.inOrder() {
		if open.published || waiting() {
			continue
		}
		open.published = true
		if err := s.publish(open, s.analyse(open).diagnostics()); err != nil {
			return err
		}
	}
	// A story that no document belongs to is worth keeping only to know that it does not include one.
	maps.DeleteFunc(s.stories, func(path string, _ *story) bool {
		return !slices.ContainsFunc(s.inOrder(), func(open *document) bool {
			return open.story == nil || open.story.path == path || projectOf(open.path) == path
		})
	})
	return nil
}

func (s *server) inOrder() []*document {
	return slices.SortedFunc(maps.Values(s.documents), func(a, b *document) int { return strings.Compare(a.uri, b.uri) })
}

// touch marks as stale the stories that read a document, or all of them if it is nil.
func (s *server) touch(changed *document) {
	for _, owner := range s.stories {
		owner.stale = owner.stale || changed == nil || owner.latest.fileOf(changed) != nil
	}
	for _, open := range s.documents {
		// An edit to a story may add or remove an Include sentence.
		if open.story == nil || open.story.stale || changed != nil && !changed.isExtension() && open.isExtension() {
			open.analysis, open.published = nil, false
		}
	}
}

func (s *server) publish(open *document, diagnostics []diagnostic) error {
	params, err := json.Marshal(publication{URI: open.uri, Version: open.version, Diagnostics: diagnostics})
	if err != nil {
		return err
	}
	return writeMessage(s.out, message{Method: "textDocument/publishDiagnostics", Params: params})
}

func (s *server) receive(body []byte) (exit bool, err error) {
	var received message
	if err := json.Unmarshal(body, &received); err != nil {
		return false, writeMessage(s.out, message{ID: json.RawMessage("null"), Error: &failure{parseError, err.Error()}})
	}
	var params parameters
	if len(received.Params) > 0 {
		err = json.Unmarshal(received.Params, &params)
	}
	switch {
	case received.Method == "exit" && !s.shutDown:
		return true, errors.New("the editor said 'exit' without 'shutdown'")
	case received.Method == "exit":
		return true, nil
	case received.Method == "", received.ID == nil && (err != nil || s.shutDown):
		return false, nil
	case s.shutDown:
		return false, writeMessage(s.out, message{ID: received.ID, Error: &failure{invalidRequest, "the server has been shut down"}})
	case received.ID == nil:
		return false, s.notice(received.Method, params)
	case err != nil:
		return false, writeMessage(s.out, message{ID: received.ID, Error: &failure{invalidParams, err.Error()}})
	}
	// Editors follow each edit with requests, which must not hold up its problems.
	if received.Method != "shutdown" {
		if err := s.catchUp(func() bool { return false }); err != nil {
			return false, err
		}
	}
	result, refusal := s.answer(received.Method, params)
	return false, writeMessage(s.out, message{ID: received.ID, Result: result, Error: refusal})
}

func (s *server) notice(method string, params parameters) error {
	uri := params.TextDocument.URI
	open := s.documents[uri]
	switch {
	case method == "textDocument/didOpen":
		s.documents[uri] = newDocument(uri, params.TextDocument.Version, params.TextDocument.Text)
		s.touch(nil)
	case method == "textDocument/didSave", method == "workspace/didChangeWatchedFiles":
		s.touch(nil)
	case open == nil:
	case method == "textDocument/didChange":
		open.version = params.TextDocument.Version
		for _, change := range params.ContentChanges {
			open.edit(change.Range, change.Text)
		}
		s.touch(open)
	case method == "textDocument/didClose":
		delete(s.documents, uri)
		s.touch(nil)
		return s.publish(open, []diagnostic{})
	}
	return nil
}

func (s *server) answer(method string, params parameters) (result json.RawMessage, refusal *failure) {
	// A half-built model must not take the editor's server down with it.
	defer func() {
		if panicked := recover(); panicked != nil {
			result, refusal = nil, &failure{internalError, fmt.Sprint("nib went wrong: ", panicked)}
		}
	}()
	switch method {
	case "initialize":
		return json.RawMessage(capabilities), nil
	case "shutdown":
		s.shutDown = true
		clear(s.documents)
		clear(s.stories)
		return json.RawMessage("null"), nil
	case "textDocument/definition":
		return ask(s, params, (*analysis).definition)
	case "textDocument/references":
		return ask(s, params, (*analysis).references)
	case "textDocument/hover":
		return ask(s, params, (*analysis).hover)
	case "textDocument/completion":
		return ask(s, params, (*analysis).completion)
	case "textDocument/codeAction":
		return ask(s, params, (*analysis).quickFixes)
	case "textDocument/documentSymbol":
		return ask(s, params, (*analysis).outline)
	case "textDocument/semanticTokens/full":
		return ask(s, params, (*analysis).colours)
	case "textDocument/foldingRange":
		return ask(s, params, (*analysis).folds)
	case "textDocument/prepareRename":
		return attempt(s, params, (*analysis).prepareRename)
	case "textDocument/rename":
		return attempt(s, params, (*analysis).rename)
	case "nib/story":
		return ask(s, params, (*analysis).storyPath)
	case "workspace/symbol":
		return encoded(s.symbols(params.Query))
	}
	return nil, &failure{methodNotFound, "nib does not offer " + method}
}

// symbols searches the stories of all the open documents.
func (s *server) symbols(query string) []workspaceSymbol {
	found, searched := []workspaceSymbol{}, map[*check]bool{}
	for _, open := range s.inOrder() {
		if latest := s.analyse(open).check; !searched[latest] {
			found, searched[latest] = latest.symbols(query, found), true
		}
	}
	return found
}

func ask[Answer any](s *server, params parameters, question func(*analysis, parameters) Answer) (json.RawMessage, *failure) {
	return attempt(s, params, func(a *analysis, params parameters) (Answer, error) { return question(a, params), nil })
}

// attempt is ask for a request that can be refused, with a reason that the editor shows.
func attempt[Answer any](s *server, params parameters, question func(*analysis, parameters) (Answer, error)) (json.RawMessage, *failure) {
	open := s.documents[params.TextDocument.URI]
	if open == nil {
		return nil, &failure{invalidParams, "the document is not open"}
	}
	answer, err := question(s.analyse(open), params)
	if err != nil {
		return nil, &failure{requestFailed, err.Error()}
	}
	return encoded(answer)
}

func encoded(answer any) (json.RawMessage, *failure) {
	body, err := json.Marshal(answer)
	if err != nil {
		return nil, &failure{internalError, err.Error()}
	}
	return body, nil
}
