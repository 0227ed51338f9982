The Pier is a room.

A twig is a kind of thing. A twig is part of every twig. The stick is a twig. [ERROR PM_AssemblyRegress]
