The Pier is a room.

Marriage relates one person to another. The verb to wed means the marriage relation. Ann, Bo and Cy are people. Ann weds Bo. Ann weds Cy. [ERROR PM_Relation1to1Right]
