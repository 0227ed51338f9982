package source

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Version is an extension's version number. The zero Version stands for none, and is older than any other.
type Version struct {
	numbers    [3]int
	prerelease string
	given      bool
	// orLater marks a request that a later major version answers as well.
	orLater bool
}

// ParseVersion reads "8", "8.1", "8.1.2", "8.1.2-beta+build", or the old form "8/160611", which means 8.0.160611.
func ParseVersion(written string) (Version, bool) {
	version := Version{given: true}
	if major, date, old := strings.Cut(written, "/"); old {
		var majorOK bool
		version.numbers[0], majorOK = versionNumber(major)
		day, err := strconv.ParseUint(date, 10, 32)
		version.numbers[2] = int(day)
		return version, majorOK && len(date) == len("YYMMDD") && err == nil
	}
	written, _, _ = strings.Cut(written, "+")
	written, version.prerelease, _ = strings.Cut(written, "-")
	parts := strings.Split(written, ".")
	if len(parts) > len(version.numbers) {
		return Version{}, false
	}
	for i, part := range parts {
		number, ok := versionNumber(part)
		if !ok {
			return Version{}, false
		}
		version.numbers[i] = number
	}
	return version, true
}

func versionNumber(digits string) (int, bool) {
	number, err := strconv.ParseUint(digits, 10, 31)
	return int(number), err == nil && (digits == "0" || digits[0] != '0')
}

// Compare orders versions from oldest to newest.
func (v Version) Compare(other Version) int {
	return cmp.Or(
		compareFlags(v.given, other.given),
		slices.Compare(v.numbers[:], other.numbers[:]),
		compareFlags(v.prerelease == "", other.prerelease == ""),
		cmp.Compare(v.prerelease, other.prerelease),
	)
}

// Fit says how well a version answers a request.
type Fit uint8

// The fits, from worst to best.
const (
	TooOld     Fit = iota
	Newer          // of a later major version, which may have changed in ways that matter
	Compatible     // of the same major version, and no older
)

// OrLater gives a request for the version or any after it.
func (v Version) OrLater() Version {
	v.orLater = true
	return v
}

// Fit says how well the version answers a request for another.
func (v Version) Fit(wanted Version) Fit {
	switch {
	case !wanted.given:
		return Compatible
	case v.Compare(wanted) < 0:
		return TooOld
	case v.numbers[0] == wanted.numbers[0] || wanted.orLater:
		return Compatible
	}
	return Newer
}

func compareFlags(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
