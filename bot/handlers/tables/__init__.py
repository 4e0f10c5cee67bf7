"""Getting to a table: opening one, its lobby, invitations and rematches."""
