package source

import "golang.org/x/sys/windows"

// applicationsFolder asks for Documents, which OneDrive or an administrator may have moved.
func applicationsFolder() (string, error) {
	return windows.KnownFolderPath(windows.FOLDERID_Documents, windows.KF_FLAG_DONT_VERIFY)
}
