# The same game, with frames, small rows and a worked-out table, as on a publisher's page.
game: dense-lantern
extends: lantern
sheet:
  - columns:
      - - boxed: true
          title: Body
          group:
            - {scores: [brawn, carry], small: true}
            - small: true
              list:
                - {each: s in skills, value: "+{s.value}", dots: s.value >= 2}
        - {dots: [nerve, wits], boxed: true, small: true, title: Mind}
      - width: 3
        blocks:
          - {tracks: [harm, oil, dread], small: true, boxed: true}
          - title: In hand
            boxed: true
            small: true
            count: 4
            table:
              columns: [Item, To hit, Damage]
              rows:
                - each: i in items
                  cells: ["{i.name}", "+{brawn}", "{i.bulk}d6"]
                - [Fist, "+{brawn}", "1"]
  - {cards: moves, small: true, page: true}
