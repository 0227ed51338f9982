The Pier is a room.

To log (N - a number): do nothing.

To log (R - a room): do nothing.

Every turn: log "rain". [ERROR PM_AllInvsFailed]
