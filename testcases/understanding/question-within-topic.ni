"Question Within a Topic"

The Ward is a room. Nurse Amis and Nurse Bell are women in the Ward.

Listening in is a truth state that varies.

After reading a command when listening in is false:
	now listening in is true;
	if the player's command includes "[someone] please", say "(politely)[command clarification break]";
	now listening in is false.

Test me with "amis please/jump/nurse please/x me/please nurse/bell".
