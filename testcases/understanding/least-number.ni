"Least Number"

The Vault is a room.

Dialling is an action applying to one number. Understand "dial [number]" as dialling.

Report dialling: say "Dialled [number understood]."

Test me with "dial -2147483648 / dial -2147483649 / dial 2147483648 / dial -10".
