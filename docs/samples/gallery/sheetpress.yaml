title: The shipped layouts
symbols:
  fire: {source: flame, colour: "#d9480f"}
  tide: waves-horizontal
  coin: coins
colours:
  Creature: "#a8321f"
  Relic: "#1d5fa6"
  Place: "#6b3f78"
