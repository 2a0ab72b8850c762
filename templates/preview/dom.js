export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The preview's own address for an output, and for a page or a card in it. */
export function addressOf(path, place = {}) {
  const hash = new URLSearchParams(Object.entries(place).filter(([, value]) => value)).toString();
  return `/preview/${escaped(path)}${hash && `#${hash}`}`;
}

export const escaped = (path) => path.split("/").map(encodeURIComponent).join("/");

/** Calls `draw` only with something new, so that scrolling, focus and selected text are kept. */
export function whenChanged(draw) {
  let drawn;
  return (...values) => {
    const text = JSON.stringify(values);
    if (text !== drawn) draw(...values);
    drawn = text;
  };
}

/** Puts an element over a box of a sheet whose size is in the same units. */
export function placed(element, [left, top, width, height], [across, down]) {
  const share = (length, whole) => `${(100 * length) / whole}%`;
  Object.assign(element.style, {
    left: share(left, across),
    top: share(top, down),
    width: share(width, across),
    height: share(height, down),
  });
  return element;
}

/** Resolves to a picture that is ready to draw, or to null if the server no longer has it. */
export async function loaded(picture, width, alt) {
  const image = make("img", { src: `/picture/${picture}?width=${width}`, alt });
  return image.decode().then(() => image, () => null);
}
