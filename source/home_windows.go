package source

import "golang.org/x/sys/windows"

// documentsFolder asks for Documents, which OneDrive or an administrator may have moved.
func documentsFolder() (string, error) {
	return windows.KnownFolderPath(windows.FOLDERID_Documents, windows.KF_FLAG_DONT_VERIFY)
}
