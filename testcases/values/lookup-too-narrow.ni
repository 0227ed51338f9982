The Field is a room. Rex is an animal in the Field. The ball is in the Field.
Fetching relates one person to one thing.

When play begins:
	say the person that relates to the ball by the fetching relation;
	say the animal that relates to the ball by the fetching relation; [ERROR PM_TypeMismatch]
	say the container to which Rex relates by the fetching relation. [ERROR PM_TypeMismatch]
