# yaml-language-server: $schema=../../schemas/common/game.json
# Cards for any game. It has no rules.
game: generic
title: Any game

kinds:
  power:
    help: A card for any game.
    fields: &fields
      type: {type: text, help: What sort of card it is., examples: [Level 2 evocation]}
      fields:
        type: text
        keys: text
        most: 100
        other_columns: true
        help: Labelled values, printed in this order. A spreadsheet's other columns go here.
        examples: [{Range: 60 ft}]
    card: {type: "{type}"}

  drawback:
    help: A card for a flaw or a condition in any game.
    fields: *fields
    card: {drawback: true}

  character: false
