system: fate

stunts:
  - name: Any Landing Will Do
    icon: plane-landing
    skill: Drive
    action: overcome
    bonus: 2
    description: |
      Add the bonus when the thing that you are steering is **on fire, falling or missing a part**.

      *The wheels were only slowing us down.*

  - name: String and Sealing Wax
    icon: wrench
    skill: Crafts
    limit: once a session
    description: |
      Make any broken machine **work until the end of the scene**, with no roll and no proper parts.
      Afterwards it is scrap.

  - name: Percussive Maintenance
    icon: hammer
    skill: Crafts
    action: attack
    description: |
      **Attack with Crafts** instead of Fight when your target has rivets, cogs or a boiler.

      *It is all in knowing where to hit it.*

  - name: I Wrote the Footnote
    icon: book-open-text
    skill: Academics
    action: create an advantage
    bonus: 2
    description: |
      Add the bonus when you lecture your friends about a **ruin, relic or dead language** that is
      right in front of them.

  - name: Forty Minutes on Pottery
    icon: presentation
    skill: Academics
    action: overcome
    description: |
      **Use Academics** instead of Deceive to hold someone's attention while your friends get on
      with something behind them.

  - name: Chandelier Reflex
    icon: lamp-ceiling
    skill: Athletics
    action: overcome
    bonus: 2
    description: |
      Add the bonus when you cross a gap by **swinging from something** that was never meant to take
      your weight.

  - name: Not the Face
    icon: shield
    skill: Athletics
    action: defend
    bonus: 2
    description: Add the bonus against **the first attack aimed at you** in each conflict.

  - name: Bar Stool Diplomacy
    icon: armchair
    skill: Fight
    action: attack
    bonus: 2
    description: |
      Add the bonus when you swing **something that you picked up in this scene**. It breaks, hit
      or miss.

  - name: Form an Orderly Queue
    icon: users
    skill: Fight
    action: defend
    bonus: 2
    description: Add the bonus while you hold a **doorway, stair or gangway** against greater numbers.

  - name: Built Like a Bollard
    icon: anchor
    skill: Physique
    limit: once a session
    description: |
      When a physical hit lands on you, **take 2 shifts off it**. Look down at the spot, and then
      back at whoever did it.

  - name: Shoot the Rope
    icon: crosshair
    skill: Shoot
    action: create an advantage
    bonus: 2
    description: |
      Add the bonus when you **aim at the scenery** to drop it, burst it or put it out.

      *Anyone can hit a person.*

  - name: Press Pass
    icon: newspaper
    skill: Deceive
    action: overcome
    bonus: 2
    description: Add the bonus when you **get past a guard or a clerk** by claiming to be expected.

  - name: It Was Me All Along
    icon: venetian-mask
    skill: Deceive
    price: 1
    description: |
      In a scene that you are not in, point to a **nameless bystander**. That is you, in disguise,
      and you heard everything.

  - name: A Cousin in Every Port
    icon: handshake
    skill: Contacts
    limit: once a session
    description: |
      Name a **relative who works here**. They will do you one small favour, and will be telling
      your mother.

  - name: The Smudge on Your Cuff
    icon: search
    skill: Investigate
    limit: once a scene
    description: |
      Look someone over, and ask **where they were an hour ago**. You get the truth, and must say
      what gave it away.

  - name: Too Quiet
    icon: ear
    skill: Notice
    action: defend
    description: |
      **Defend with Notice** against any trap or ambush. If you succeed, so does one friend within
      reach of your arm.

  - name: Hairpin Virtuoso
    icon: key-round
    skill: Burglary
    action: overcome
    bonus: 2
    description: Add the bonus when you open a lock **from the side that is meant to keep you in**.

  - name: Part of the Furniture
    icon: lamp
    skill: Stealth
    action: create an advantage
    bonus: 2
    description: Add the bonus when you hide **in a room where people are talking**, and keep still.

  - name: Is That Your Whole Plan?
    icon: megaphone
    skill: Provoke
    action: create an advantage
    bonus: 2
    description: |
      Add the bonus when you goad someone **who has you at their mercy** into explaining themselves.

  - name: Tell Me from the Beginning
    icon: heart-handshake
    skill: Empathy
    action: overcome
    bonus: 2
    description: Add the bonus when you **calm a frightened person**, and are sitting down to do it.

  - name: Send Me the Bill
    icon: receipt
    skill: Resources
    action: overcome
    description: |
      **Use Resources** instead of Rapport to soothe anyone whose property your friends have just
      destroyed.

  - name: Captain's Table
    icon: wine
    skill: Rapport
    action: create an advantage
    bonus: 2
    description: Add the bonus when you draw somebody out **over a meal or a drink**.

  - name: Sailors' Tales
    icon: compass
    skill: Lore
    limit: once a session
    description: |
      Tell an old story about this place or creature. **One detail of it is true**, and becomes an
      aspect with a free invoke. The game master picks which.

  - name: I Have Had Worse Mondays
    icon: coffee
    skill: Will
    action: defend
    bonus: 2
    description: Add the bonus against **threats and terror** while you have any consequence.
