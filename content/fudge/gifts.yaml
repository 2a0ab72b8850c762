system: fudge

gifts:
  - name: Never Lost
    icon: compass
    description: |
      You always know **which way is home**, in fog, in the dark or under the ground. Whether there
      is a path is another matter.

  - name: Beasts Trust You
    icon: paw-print
    description: |
      No ordinary animal will **attack you or give you away**, unless you harm it first.

      *They do tend to follow you about.*

  - name: Tough as Old Boots
    icon: footprints
    description: Your **wound penalty is one less**, so none when Hurt, and −1 when Very Hurt.

  - name: Forgets Nothing
    icon: book-marked
    description: |
      Ask the game master to **repeat anything that you once saw, heard or read**, down to the
      spelling mistakes.

  - name: A Face People Tell Things
    icon: message-circle
    description: |
      Spend ten minutes with a stranger, and they let slip **one thing that is worrying them**.

  - name: Sleeps Like a Hare
    icon: rabbit
    description: You are **never caught asleep**, and you get +1 to notice an ambush when awake.

  - name: Either Hand
    icon: hand
    description: |
      You have no weaker hand. When one is **full, tied or holding on to a ledge**, the other works
      with no penalty.

  - name: Owed a Favour
    icon: handshake
    description: |
      Once a session, name **someone here whom you once helped**. They will lend you a bed, a boat or
      an alibi.

  - name: Weather in the Bones
    icon: cloud-rain
    description: |
      You know **tomorrow's weather**, to the hour. You can also tell when it has been interfered
      with.

  - name: Deep Lungs
    icon: life-buoy
    description: |
      You can **hold your breath for five minutes** while working hard, and cold water gives you no
      penalty.

  - name: Sees the Departed
    icon: ghost
    worth: 2
    supernormal: true
    description: |
      You **see and hear the dead**, and they know it. They cannot lie to you, but they do go on.

  - name: Otter Skin
    icon: fish
    worth: 2
    supernormal: true
    description: |
      Pull it on to **become an otter**, with Superb swimming and a Scale of −4. Whoever holds the
      skin can keep you from changing.

  - name: Whistles Up the Wind
    icon: wind
    worth: 2
    supernormal: true
    description: |
      Roll Will to **call a wind** for a scene: Fair for a breeze, Great to fill a sail and Superb
      for a gale. On a failure it comes from the wrong side.

  - name: Mending Hands
    icon: hand-heart
    worth: 2
    supernormal: true
    description: |
      Hold someone for a minute to make **one wound a level lighter**. You take a Scratch, in the
      same place. It works once on each wound.
