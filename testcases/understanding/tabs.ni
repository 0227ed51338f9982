"Tabs"

The Porch is a room. The mat is in the Porch.
