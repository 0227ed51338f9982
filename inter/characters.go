package inter

// StandardZCharacters holds the characters that the Z-machine numbers from 155, unless a story says otherwise.
const StandardZCharacters = "äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿"
