package standardrules

import "nib/source"

// KitRuntime gives the Inform 6 that only a story with kits has. What it defines replaces the run-time's own.
func KitRuntime() []*source.File {
	return read("runtime/kits")
}
