The Pier is a room.

Every turn: display the boxed quotation "". [ERROR PM_EmptyQuotationBox]
