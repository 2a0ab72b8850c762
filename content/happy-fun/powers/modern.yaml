system: happy-fun

powers:
  - name: Gone Viral
    type: ability
    icon: smartphone
    tags: [modern]
    description: >-
      Post something. Within the hour, **as many people as this rank on the Units
      scale** have seen it. Roll one Fudge die: on a plus they help, on a blank they
      watch, and on a minus they have misunderstood.

  - name: The Van
    type: vehicle
    icon: van
    tags: [modern]
    description: |
      Spend a use and **what you need is in the back**, under the dust sheets, so
      long as a hardware shop would sell it. Treat it as an item of this rank for
      one task.

      *It has passed its inspection. Nobody knows how.*

  - name: Unpaid Intern
    type: minion
    icon: coffee
    tags: [modern]
    description: >-
      Send them to queue, file or watch a door. They do it at this rank, **off
      stage, while you do something else**. If they ever roll +3 or better, they are
      offered a real job and you must train another.

  - name: Hi-Vis Jacket
    type: item
    icon: traffic-cone
    tags: [modern]
    description: >-
      Point firmly. **Everyone whose Resolve is below this rank goes where you are
      pointing**, with no roll, and forms a queue on arrival.

  - name: Retired Sniffer Dog
    type: pet
    icon: paw-print
    tags: [modern]
    description: >-
      He follows any scent **no older than this rank on the Time scale**, or one
      step older for a story token. If the trail passes a butcher's, allow ten more
      minutes.

  - name: Lockpicking
    type: skill
    icon: lock-keyhole-open
    tags: [modern]
    description: >-
      Roll against the lock's rank. A try takes 30 seconds, and you get **+1 for
      each step longer on the Time scale** that you spend, up to +4. Say how long
      before you roll.

  - name: One More Question
    type: skill
    icon: search
    tags: [modern]
    description: >-
      As you leave, turn in the doorway and roll against a suspect's Resolve. Win,
      and the game master **tells you one thing they said that was a lie**. It works
      once on each suspect.

  - name: Planned for This
    type: ability
    icon: notebook-pen
    tags: [modern]
    description: >-
      When things go wrong, **narrate a flashback** in which you prepared for
      exactly this, and roll against the threat's rank. Succeed and it is so. Fail
      and you prepared, very thoroughly, for something slightly different.

  - name: Pep Talk
    type: ability
    icon: megaphone
    tags: [modern]
    description: >-
      Give a speech of one sentence. A friend who has just failed **rolls again, and
      keeps the better roll**.

  - name: Packed Lunch
    type: item
    icon: sandwich
    tags: [modern]
    description: |
      Share it with anyone, even an enemy. **Nobody who is eating can start a
      conflict** without first beating this rank with Resolve, and they must listen
      until they have finished chewing.

      *You always make too much.*

  - name: Pub Quiz Champion
    type: skill
    icon: trophy
    tags: [modern]
    description: >-
      Roll this rank in place of any scholarly archetype. Succeed and you get **one
      true fact, of no more than five words**. You cannot explain it, but you know
      what year it was.

  - name: Delivery Moped
    type: vehicle
    icon: scooter
    tags: [modern]
    description: >-
      In any town, spend a use to **arrive just before someone who has already
      left**, unless their transport outranks yours by 3 or more. You may bring one
      passenger, or six pizzas.
