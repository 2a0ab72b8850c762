system: dude
campaigns:
  - {name: Low Budget, max_dudeness: 4}
powers:
  - {name: Big Finish, blue_chips: 9}
drawbacks:
  - name: Nothing Much
characters:
  - {name: Nobody, dudeness: 0}
  - {name: Giant, dudeness: 27}
  - {name: Star, dudeness: 12}
  - {name: Diva, dudeness: 6, campaign: Low Budget}
  - {name: Hoarder, dudeness: 2, chips: {white: 40, blue: 30, red: 20}}
  - {name: Crowd, role: extra, dudeness: 2, chips: {blue: 1}}
  - {name: Dreamer, dudeness: 2, powers: [Big Finish]}
  - {name: Guest, dudeness: 5}
  - {name: Runner, dudeness: 3}
  - {name: Mogul, role: boss, dudeness: 3}
events:
  - name: Bad Day
    campaign: Low Budget
    party: [Guest, Runner, Mogul]
