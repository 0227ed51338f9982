The Nave is a room.

When play begins: display the boxed quotation "Here lies [nobody].".

To say nobody: say "somebody".

Test me with "z".
