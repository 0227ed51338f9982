The Pier is a room.

An open door is a lit container. [ERROR PM_DescriptionsEquated]
