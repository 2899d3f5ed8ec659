"""What every game is built on: the contract, the referee, options, links and the catalogue."""
