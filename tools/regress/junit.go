package regress

import (
	"encoding/xml"
	"strings"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Time     float64     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    float64       `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// JUnit gives results in the XML form that CI services read.
func JUnit(results []*Result) ([]byte, error) {
	suite := junitSuite{Name: "nib", Tests: len(results)}
	for _, result := range results {
		entry := junitCase{Name: result.Case.Name, Class: "nib", Time: float64(result.Time.Milliseconds()) / 1000}
		if len(result.Failures) > 0 {
			suite.Failures++
			summary, _, _ := strings.Cut(result.Failures[0], "\n")
			entry.Failure = &junitFailure{Message: summary, Detail: strings.Join(result.Failures, "\n")}
		}
		suite.Time += entry.Time
		suite.Cases = append(suite.Cases, entry)
	}
	body, err := xml.MarshalIndent(suite, "", "  ")
	return []byte(xml.Header + string(body) + "\n"), err
}
