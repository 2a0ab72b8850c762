system: dude

drawbacks:
  - name: Bad Knee
    icon: bone
    tags: [modern]
    description: >-
      **Subtract 2** from any card you play to run, jump or climb. On the other
      hand, you always know when it is going to rain.

  - name: Obvious Tell
    icon: eye
    tags: [modern]
    description: >-
      Your ears go pink. **Keep your highest number card face up** on the table,
      where the Dealer can plan around it.

  - name: Jobsworth
    icon: stamp
    tags: [modern]
    description: >-
      You cannot disobey a written sign unless you first **discard a card of 7 or
      more**. The Dealer may put up signs.

  - name: Mum Keeps Ringing
    icon: phone-incoming
    tags: [modern]
    description: |
      Once a scene, the Dealer may have your phone ring. **Answer it and lose a
      turn, or discard a random card** out of guilt.

      *It is about the thing with Auntie Jean.*

  - name: Expensive Tastes
    icon: gem
    tags: [modern]
    description: >-
      In any scene where something is for sale, **spend a tenth of your money** on
      it. It is never useful, but it is beautifully made.

  - name: Must Investigate the Noise
    icon: flashlight
    tags: [horror]
    description: >-
      When you hear something odd, **meet difficulty 6 or go and look**, alone. Tell
      the others that you will only be a minute.

  - name: Afraid of the Dark
    icon: lightbulb-off
    tags: [horror]
    description: |
      Without a light, **hold your hand face down and play from it at random**.

      *It is not the dark, exactly. It is how close the dark is standing.*

  - name: Marked by Something
    icon: target
    tags: [horror]
    description: >-
      Given a choice of victims, **anything unnatural picks you**. You do not know
      why, though it seems to think that you should.

  - name: Faints at Blood
    icon: droplet
    tags: [horror]
    description: >-
      The first time in a scene that you see anyone take 3 or more red chips at
      once, **you spend a turn on the floor**.

  - name: Cursed at the Christening
    icon: wand
    tags: [fantasy]
    description: >-
      Somebody left a fairy off the guest list. **Your sevens count as 0**, and a
      small bell rings each time you play one.

  - name: Oath of Fair Play
    icon: handshake
    tags: [fantasy]
    description: >-
      **You cannot attack anyone who is unarmed, unaware or sitting down.** You may
      cough meaningfully until they get up.

  - name: Loud Magic
    icon: volume-2
    tags: [fantasy]
    description: >-
      To spend a blue chip you must **declaim, with both arms free**. Everyone
      within fifty paces knows what you did and where you are standing.

  - name: Owes a Witch
    icon: cooking-pot
    tags: [fantasy]
    description: |
      Once an adventure she collects. The Dealer **takes the card you have just
      played**, and you must play another.

      *It was only a lettuce.*

  - name: Trial Version
    icon: lock
    tags: [science fiction]
    description: >-
      Your gadgets are unregistered. The first time in each scene that you use a
      Technology, **it takes an extra turn** while the advertisement plays.

  - name: Leaky Battery
    icon: battery-low
    tags: [science fiction]
    description: >-
      Whenever you play a face card, **lose a blue chip**. If you have none, the
      nearest light goes out instead.

  - name: Literal Circuits
    icon: bot
    tags: [science fiction]
    description: >-
      **You cannot lie, and you lose every contest to spot a lie.** People tell you
      that this is charming, and you believe them.

  - name: Out of Sync
    icon: hourglass
    tags: [science fiction]
    description: >-
      Since the accident you have lived a moment behind. **You refill your hand only
      when it is empty**, and you laugh at jokes slightly late.
