game: bad-field
kinds:
  character:
    fields: {grit: {type: nonesuch}}
