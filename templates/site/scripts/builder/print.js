// Fits a sheet on one page of A4 or Letter, by making it smaller until it does.
const [WIDTH, HEIGHT] = [186, 250]; // in millimetres, within the margins of either paper
const PIXELS_A_MILLIMETRE = 96 / 25.4;
const [STEP, SMALLEST] = [0.94, 0.2];

/** `draw` fills the sheet, whichever part of the builder is on the screen. */
export function printOnOnePage(sheet, draw) {
  const { classList } = document.documentElement;
  addEventListener("beforeprint", () => {
    draw();
    classList.add("printing");
    for (let zoom = 1; zoom > SMALLEST; zoom *= STEP) {
      Object.assign(sheet.style, { zoom, width: `${WIDTH / zoom}mm` });
      if (sheet.parentNode.offsetHeight <= HEIGHT * PIXELS_A_MILLIMETRE) break;
    }
  });
  addEventListener("afterprint", () => {
    classList.remove("printing");
    sheet.removeAttribute("style");
  });
}
