[TEST --dialect legacy]

The Shed is a room.

To complain: (- L__M(##Take, 99); -). [ERROR PM_InterUnknownName]

Instead of thinking: complain.
