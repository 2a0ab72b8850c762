game: bad-formula
kinds:
  character:
    derived: {load: sum(wieght)}
