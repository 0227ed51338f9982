The Pier is a room.

Definition: a container is wordy if its description is "long" or more. [ERROR PM_GradingNonarithmeticKOV]
