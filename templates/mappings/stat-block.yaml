# A fifth edition creature, as a card or as a monster of `fifth`. It reads no file by itself: a mapping
# that extends it gives the values that are named here.
mapping: stat-block
when: "false"

values:
  challenge_text: "'1/{1 / rating}' if 0 < rating < 1 else rating"
  defences: |-
    ["**Saves** {join(save_list, ', ')}", "**Skills** {join(skill_list, ', ')}",
     "**Vulnerable** {join(vulnerable_list, ', ')}", "**Resists** {join(resisted_list, ', ')}",
     "**Immune** {join(immune_list, ', ')}", "**Languages** {join(language_list, ', ')}"]
  other_actions: |-
    ["### Bonus actions

    {paragraphs(bonus_texts)}", "### Reactions

    {paragraphs(reaction_texts)}", "### Legendary actions

    {paragraphs(legendary_texts)}"]

entries:
  - when: is_creature
    system: fifth
    kind: monster
    fields:
      name: "{name}"
      type: "{creature_type}"
      challenge: "{challenge_text}"
      armor_class: "{ac_number}"
      hit_points: "{hp_number}"
      speed: "{join(speed_list, ', ')}"
      abilities:
        {STR: "{score_list[1]}", DEX: "{score_list[2]}", CON: "{score_list[3]}",
         INT: "{score_list[4]}", WIS: "{score_list[5]}", CHA: "{score_list[6]}"}
      senses: "{capital(join(sense_list, ', '))}"
      description: "{about_text}"
      traits: "{paragraphs([join(defences, ' · '), trait_texts])}"
      actions: "{paragraphs([action_texts, other_actions])}"

  - when: is_creature
    fields:
      name: "{name}"
      type: "{creature_type}"
      fields:
        AC: "{ac_number}{' ({ac_note})'}"
        HP: "{hp_number}{' ({replace(hp_dice, ' ', '')})'}"
        Challenge: "{challenge_text}"
      description:
        - |-
          | STR | DEX | CON | INT | WIS | CHA |
          | :-: | :-: | :-: | :-: | :-: | :-: |
          | {join(["{s}<br>{bonus(floor(s / 2) - 5)}" for s in score_list if s], " | ")} |
        - >-
          {join(["**Speed** {join(speed_list, ', ')}", defences, "**Senses** {join(sense_list, ', ')}",
          "*{alignment_text}*"], " · ")}
        - "{trait_texts}"
        - "### Actions\n\n{paragraphs(action_texts)}"
        - "{other_actions}"
        - "{about_text}"
