The rope is a thing. [ERROR PM_NoStartRoom]
