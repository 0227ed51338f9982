package model

// Publication is the bibliographic data, release instructions and test scripts.
type Publication struct{}
