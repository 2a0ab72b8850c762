# A picture from edge to edge, with the words on a dark panel across its foot.
size: poker
background: type
back: back.svg
regions:
  - {show: icon, unless: image, box: [16mm, 11mm, 31.5mm, 31.5mm], colour: tint}
  - {show: image, box: [0, 0, 100%, 100%]}
  - {name: panel, box: [0, 52mm, 100%, 36.9mm], fill: "#0e0c14", opacity: 0.84}
  - show: type
    box: [4.5mm, 49.6mm, 38mm, 4.8mm]
    shape: pill
    fill: highlight
    size: 7.5
    smallest: 6
    padding: 0.5mm
    bold: true
  - show: cost
    box: [48.5mm, 4mm, 11mm, 12.4mm]
    shape: hexagon
    fill: "#0e0c14"
    border: highlight
    border_width: 1.2pt
    font: display
  - {show: name, box: [4.5mm, 55.2mm, 54.5mm, 7.2mm], font: display, colour: "#ffffff"}
  - name: text
    show: [facts, description]
    box: [4.5mm, 62.8mm, 54.5mm, 19.6mm]
    arrange: inline
    size: 11
    colour: "#f3eee4"
  - {name: number, text: "{number}/{total}", box: [4.5mm, 82.6mm, 14mm, 3mm], size: 7, colour: highlight}
  - {show: owner, box: [19mm, 82.6mm, 40mm, 3mm], size: 7, align: right, colour: highlight}
  - show: credits
    unless: owner
    box: [19mm, 82.6mm, 40mm, 3mm]
    size: 7
    smallest: 5
    align: right
    colour: highlight
