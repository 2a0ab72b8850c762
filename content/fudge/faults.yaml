system: fudge

faults:
  - name: Cannot Refuse a Wager
    icon: dices
    description: When someone says that you **would not dare**, roll Will against Good or prove them wrong.

  - name: Says What Everyone Is Thinking
    icon: megaphone
    description: You get **−1 to flatter, soothe or bargain**, and people remember what you said.

  - name: Soft Touch
    icon: heart
    description: You cannot walk past **anyone who asks for help**, however late you are or obvious the trap.

  - name: Marsh Ague
    icon: thermometer
    description: After a soaking or a night outdoors, you are at **−1 to everything** until you get warm.

  - name: Minds Every Omen
    icon: bird
    description: |
      Once a session, the game master shows you **a bad sign**. You are at −1 until you have turned
      back or done something to ward it off.

  - name: Blind Without Spectacles
    icon: glasses
    description: |
      Without them, anything that needs **sight is at −2**. They come off whenever you roll −3 or
      worse.

  - name: A Name in the Parish Book
    icon: scroll-text
    description: You did something once. **Anyone in authority** starts by assuming that this is your fault too.

  - name: Promised to the River
    icon: droplets
    worth: 2
    description: |
      You were pulled out as a child, and the water wants you back. **Every crossing goes wrong**
      somehow, and whatever lives below attacks you first.
