"Tracing"

The Study is a room. The red pen is in the Study. The player carries the blue pen.

Test me with "trace / wave / trace 2 / x pen / trace off / wave".
