The Den is a room.

An action figure is a kind of thing. The robot is an action figure in the Den. The knight is an action figure.
An activity book is a kind of thing. The puzzler is an activity book in the Den.
A file folder is a kind of thing. The dossier is a file folder in the Den.
A verb card is a kind of thing. The flashcard is a verb card in the Den.
A rulebook page is a kind of thing. The leaf is a rulebook page in the Den.
A scene painter is a kind of person. Ann is a scene painter in the Den.

Test me with "look".
