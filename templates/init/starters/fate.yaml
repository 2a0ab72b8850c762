# yaml-language-server: $schema=../schemas/fate/file.json
#
# Change anything here, then run `make` (or `sheetpress build`).
# Any number of files can stand in content/, with any names.
system: fate

campaigns:
  - name: The Midnight Desk
    description: A city newspaper prints the stories that happen after the last tram.
    # A campaign can also set its own skills, pyramid, refresh and free_stunts.

stunts:
  - name: Hold the Front Page
    icon: newspaper
    skill: Provoke
    action: create an advantage
    bonus: 2
    description: Add the bonus when you **read someone tomorrow's headline** about them.

  - name: Shorthand
    icon: notebook-pen
    limit: once a session
    description: Produce your notes of **any conversation that you could have overheard**.

characters:
  - name: Vera Lindqvist
    campaign: The Midnight Desk
    quote: How do you spell that? And how long have you been dead?
    high_concept: Obituary Writer Who Checks Her Facts
    trouble: Cannot Leave a Story Alone
    aspects:
      - The Night Editor Owes Me His Job
      - A Key to the City Morgue
    skills: # a step is a name or a number
      Investigate: Great
      Contacts: Good
      Will: +3
      Lore: Fair
      Notice: Fair
      Provoke: Fair
      Athletics: Average
      Burglary: Average
      Deceive: Average
      Empathy: Average
    stunts: [Hold the Front Page, Shorthand, Press Pass] # the last comes with the game

  # Someone who is in a cast and in no party is a secret, and is free of the pyramid.
  - name: The Late Mr Abernathy
    high_concept: Deceased, and Demanding a Correction
    skills: {Provoke: Great, Stealth: Good}
    stress: 3

events:
  - name: Corrections and Clarifications
    campaign: The Midnight Desk
    hours: 3
    description: Yesterday's obituary has written in to complain.
    gm_notes: It said "peacefully". He wants the name of his murderer printed instead.
    party: [Vera Lindqvist]
    cast: [The Late Mr Abernathy]
