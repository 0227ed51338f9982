package lsp

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"nib"
)

type server struct {
	options   nib.Options
	out       io.Writer
	documents map[string]*document
	shutDown  bool
}

// Serve answers an editor until it says "exit" or its input ends.
func Serve(in io.Reader, out io.Writer, options nib.Options) error {
	s := &server{options: options, out: out, documents: map[string]*document{}}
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
			for _, open := range s.documents {
				if open.isProvisional() && open.deepen(s.options) {
					open.published = false
				}
			}
		}
		if !exit && err == nil {
			err = s.catchUp(func() bool { return len(bodies) > 0 })
		}
	}
	return exit, err
}

// catchUp publishes problems, but gives way to any waiting message, which may make them stale.
func (s *server) catchUp(waiting func() bool) error {
	for _, open := range s.documents {
		if open.published || waiting() {
			continue
		}
		diagnostics := open.analysed(s.options).diagnostics()
		if waiting() {
			return nil
		}
		open.published = true
		if err := s.publish(open, diagnostics); err != nil {
			return err
		}
	}
	return nil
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
	result, refusal := s.answer(received.Method, params)
	return false, writeMessage(s.out, message{ID: received.ID, Result: result, Error: refusal})
}

func (s *server) notice(method string, params parameters) error {
	uri := params.TextDocument.URI
	open := s.documents[uri]
	switch {
	case method == "textDocument/didOpen":
		s.documents[uri] = &document{uri: uri, version: params.TextDocument.Version, text: params.TextDocument.Text}
	case open == nil:
	case method == "textDocument/didChange":
		open.version = params.TextDocument.Version
		for _, change := range params.ContentChanges {
			open.edit(change.Range, change.Text)
		}
	case method == "textDocument/didSave":
		// The others may include the file that was saved.
		for _, other := range s.documents {
			if other != open {
				other.forget()
			}
		}
	case method == "textDocument/didClose":
		delete(s.documents, uri)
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
	}
	return nil, &failure{methodNotFound, "nib does not offer " + method}
}

func ask[Answer any](s *server, params parameters, question func(*analysis, parameters) Answer) (json.RawMessage, *failure) {
	open := s.documents[params.TextDocument.URI]
	if open == nil {
		return nil, &failure{invalidParams, "the document is not open"}
	}
	answer, err := json.Marshal(question(open.analysed(s.options), params))
	if err != nil {
		return nil, &failure{internalError, err.Error()}
	}
	return answer, nil
}
