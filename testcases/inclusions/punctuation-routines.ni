Include Punctuation Removal by Emily Short.

The Porch is a room. Dr Finch is a woman in the Porch.

To tidy the command: (- DeTitler(); SingleQuoteStripping(); QuoteStripping(); QuestionStripping(); ExclamationStripping(); -).
To tidy it further: (- PunctuationStripping(); PeriodStripping(); -).

After reading a command:
	tidy the command;
	tidy it further.

Test me with "x dr. finch?! / x finch's".
