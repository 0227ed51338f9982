The Yard is a room. The pail is a thing.
The Yard contains the pail which is lit. [ERROR PM_SubjectNotFree]
