The Pier is a room.

Release along with a public website. [ERROR PM_NoSuchPublicRelease]
