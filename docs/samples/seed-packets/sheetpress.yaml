title: Allotment
symbols:
  sun: {source: sun, colour: "#c77700"}
  rain: {source: droplet, colour: "#1f6fae"}
  bee: {source: hexagon, label: honey}
cards:
  back: art/back.svg
system: generic
