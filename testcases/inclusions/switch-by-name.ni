[The run-time notices a name however it is capitalised.]

The Dock is a room. The crane is in the Dock. The hook is a thing.
Include (- with Add_To_Scope ShowHook, -) when defining the crane.
Include (- [ ShowHook; AddToScope((+ hook +)); ]; -).

Test me with "x hook".
