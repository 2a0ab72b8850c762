system: fifth

campaigns:
  - name: The River Towns
    icon: waves-horizontal
    tags: [fantasy]
    level: 3
    point_buy: 27
    description: >-
      Eleven towns on one slow river, each with a bridge, a grudge and a custom that nobody can
      explain. Heroes are whoever was staying at the inn.

events:
  - name: The Toll at Tallow Ford
    icon: coins
    tags: [fantasy]
    campaign: The River Towns
    hours: 3
    party: [Brannoch Vell, Sister Odile, Pip Underbough, Ilvane Thistledown]
    cast: [Silt Hound, Drowned Clerk, The Tollkeeper]
    description: |
      At noon the river stopped. It stands at the old bridge in a wall, with the fish looking out, and
      it is getting taller. By dawn it will be higher than the temple roof.

      Mud, ledgers and a very old debt, for four heroes of level 3. No experience is needed.
    gm_notes: |
      **What is really going on.** The town's founders promised the river's Tollkeeper one copper a
      day, and he held back the floods. Forty years ago Reeve Amory's father began to keep the copper.
      The Tollkeeper has sent his reminders, and has now shut the gate. When the water tops it, it
      will all come down at once.

      **The debt** is 146 gold pieces, and an apology from an Amory. He will not take the first without
      the second. The party can bring both, prove an error in his books, or break him and open the gate.

      **The clock.** Fill one segment of The Water for each Short Rest and each failed search. A
      failed search still finds its clue. If all six fill, the last scene is fought knee-deep, as
      Difficult Terrain.
    scenes:
      - {name: Choose heroes, minutes: 15}
      - name: The Dry Side
        minutes: 35
        read_aloud: >-
          Below the bridge, boats lie on their sides in the mud. Above it stands thirty feet of green
          water, as smooth as a shop window. A damp paper is nailed to it. It says FINAL NOTICE.
        gm_notes: |
          Reeve Amory offers 50 gold pieces each, and is sweating. Steps lead down the middle pier, to
          a door that has always been under water.

          - **The Reeve.** Insight, DC 12: he knows the handwriting. Persuasion or Intimidation, DC 15,
            and he shows a drawer of such notices. He will come along only if he is promised a guard.
          - **The bridge.** Investigation, DC 12: a coin slot in the parapet has been mortared over.
          - **The old people.** History, DC 10, or a drink: they sing *a penny a day keeps the river away*.
        clues:
          - The town once paid the river.
          - The Amorys stopped it, and kept the money.
        clocks: {The Water: 6}
      - name: The Riverbed
        minutes: 40
        read_aloud: >-
          Three centuries of dropped things glitter in the mud. Some of the mud gets up, shakes itself
          and growls.
        gm_notes: |
          Four Silt Hounds collect what is owed. Each goes for whoever carries the most coin, and runs
          for the door once it has a purse. The mud is Difficult Terrain, but for three stranded boats.
          A handful of thrown coins draws one hound off for a round.

          In one boat is a *Potion of Healing*.
        cast: [Silt Hound]
      - name: The Counting House
        minutes: 35
        read_aloud: >-
          The stairs end in a waiting room. Weed hangs from the benches. Behind a grille, a clerk who
          drowned some time ago asks whether you have an appointment.
        gm_notes: |
          Two Drowned Clerks fight only if they are struck, or if someone jumps the queue, which is a
          skeleton and a large pike.

          - **Get an appointment.** Deception or Persuasion, DC 13; or steal the stamp with Sleight of
            Hand, DC 13.
          - **Read the ledger.** Investigation, DC 14: in a drought year the river never came, and the
            town was billed anyway. The Tollkeeper has made *a mistake*.
        cast: [Drowned Clerk]
        clues:
          - The debt is 146 gold pieces and an apology.
          - The books are wrong by one summer.
      - name: The Gate
        minutes: 45
        read_aloud: >-
          He is nine feet of wet rope and barnacles, in a very small hat. One hand rests on an iron
          wheel, and behind the wheel the whole river creaks. "Paying," he asks, "or complaining?"
        gm_notes: |
          **Talking** takes three passed checks at DC 14 before two fail. The Reeve's apology counts as
          one, as does the money, and the error in the books as two. If it fails, he fights, and one
          clerk joins him.

          **The wheel** must be eased open: three actions of Athletics or Thieves' Tools, DC 13. Each
          failure lets through a jet that deals 2d6 Bludgeoning to whoever tried. If he is destroyed,
          the gate bursts three rounds later, unless it is open by then.

          Afterwards, somebody has to keep the floods off. Ask each player who that should be.
        cast: [The Tollkeeper, Drowned Clerk]
