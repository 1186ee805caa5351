ALTER TABLE members ADD COLUMN menus INTEGER; -- whether they prefer menus to a button for each tile
