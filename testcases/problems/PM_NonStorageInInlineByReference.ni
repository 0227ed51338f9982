The Pier is a room. The tides is always {1, 2}.

Every turn: now entry 1 of the tides is 3. [ERROR PM_NonStorageInInlineByReference]
