game: My game
format: 1
