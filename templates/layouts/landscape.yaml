# A card on its side, for places and events: a spine, a picture and a wide column of text.
size: poker
landscape: true
background: "#faf7f0"
back: back.svg
regions:
  - {name: spine, box: [0, 0, 10mm, 100%], fill: type}
  - show: type
    box: [3.4mm, 4mm, 5.6mm, 55.5mm]
    rotate: -90
    align: centre
    size: 9
    bold: true
    capitals: true
  - {show: name, box: [13mm, 4mm, 60mm, 9mm], font: display, size: 17, colour: type}
  - show: cost
    box: [74.6mm, 3.6mm, 10mm, 10mm]
    shape: circle
    fill: type
    font: display
  - {show: icon, unless: cost, box: [76.4mm, 4.6mm, 8mm, 8mm], colour: type}
  - {name: rule, box: [13mm, 14.2mm, 71.6mm, 0.35mm], fill: type}
  - {show: image, box: [13mm, 16.6mm, 27mm, 39.4mm], radius: 1.5mm}
  - name: text
    show: [facts, description]
    box: [42.6mm, 16.6mm, 42mm, 39.4mm]
    takes: image
    arrange: inline
    size: 12
  - {name: number, text: "{number}/{total}", box: [13mm, 57mm, 14mm, 3mm], size: 7, colour: muted}
  - {show: owner, box: [30mm, 57mm, 54.6mm, 3mm], size: 7, align: right, colour: muted}
  - show: credits
    unless: owner
    box: [30mm, 57mm, 54.6mm, 3mm]
    size: 7
    smallest: 5
    align: right
    colour: muted
