Include Locksmith by Emily Short.
The Shed is a room. The stool is in the Shed. The chest is a closed openable lockable container in the Shed.
The player carries a key. The key unlocks the chest.
