# Chess960 on a clock, at time odds. Timed games differ from run to run, whatever the seed.
name: clock
game: chess960
games: 10
each: {bot: hard, timemargin: 50ms}
players:
  - {name: long, tc: 1+0.01} # Seconds for the game, and seconds added after each move.
  - {name: short, tc: 0.25+0.005}
