package preview

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"nib/tools/output"
)

func TestServesOnlyItsOwnFilesToItsOwnPage(t *testing.T) {
	server, err := Start(0, "shed", 0, "")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	index := func() []output.File { return []output.File{{Path: "index.html", Content: []byte("rooms")}} }
	server.Show(&Story{File: []byte("good"), Index: index}, "")
	server.Show(nil, "a slip")

	for _, test := range []struct {
		path, header, value string
		status              int
		body                string
	}{
		{"", "", "", 200, `id="stage"`},
		{"story", "", "", 200, "good"},
		{"story", "Host", "localhost:" + server.port, 200, "good"},
		{"story", "Origin", strings.TrimSuffix(server.Address(), "/"), 200, "good"},
		{"index/", "", "", 200, "rooms"},
		{"preview.go", "", "", 404, ""},
		{"index/../preview.go", "", "", 404, ""},
		{"story", "Host", "elsewhere.test:" + server.port, 403, ""},
		{"story", "Origin", "http://elsewhere.test", 403, ""},
		{"story", "Origin", "null", 403, ""},
		{"changes", "Sec-Fetch-Site", "same-site", 403, ""},
	} {
		request, _ := http.NewRequest(http.MethodGet, server.Address()+test.path, nil)
		if test.header == "Host" {
			request.Host = test.value
		} else if test.header != "" {
			request.Header.Set(test.header, test.value)
		}
		reply, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(reply.Body)
		reply.Body.Close()
		if reply.StatusCode != test.status || !strings.Contains(string(body), test.body) {
			t.Errorf("%+v: got %d, %.80q", test, reply.StatusCode, body)
		}
	}
}
