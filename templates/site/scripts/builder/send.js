// The ways in which a character goes to the game master: a link, its QR code, and a file.
import { asContent, asYaml } from "./content.js";
import { fill, markup, part } from "./dom.js";
import { slug } from "./names.js";
import { qrCode } from "./qr.js";

const MARGIN = 4;

function drawing(grid) {
  const size = grid.length + 2 * MARGIN;
  const dark = grid.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const box = `${-MARGIN} ${-MARGIN} ${size} ${size}`;
  const made = markup(
    `<svg viewBox="${box}" role="img"><path d="${dark.join("")}"/></svg>`,
  ).firstChild;
  made.setAttribute("aria-label", say("A QR code of the link"));
  return made;
}

export async function showWaysToSend(game, verdict) {
  const content = asContent(game, verdict);
  const file = part("file");
  URL.revokeObjectURL(file.href);
  file.href = URL.createObjectURL(new Blob([asYaml(content)], { type: "application/yaml" }));
  file.download = `${slug(verdict.data.name ?? "") || "character"}.yaml`;
  let link = "";
  fill(part("sent"));
  try {
    // A page opened from disk has an address that is of no use to anyone else.
    const page = (location.protocol === "file:" && game.address) || location.href.split(/[?#]/)[0];
    link = page + (await characterLink.write(content));
  } catch (error) {
    const why =
      error instanceof characterLink.Refusal
        ? say("This character is too long for a link. Send the file.")
        : say("This browser is too old to make a link. Send the file.");
    fill(part("sent"), why);
  }
  const grid = link && qrCode(link);
  part("link").value = link;
  part("by-link").hidden = !link;
  part("by-code").hidden = !grid;
  fill(part("code"), grid && drawing(grid));
}

export function listenForSending() {
  part("copy").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(part("link").value);
      fill(part("sent"), say("The link is copied."));
    } catch {
      part("link").select();
      fill(part("sent"), say("The link is selected below: copy it from there."));
    }
  });
  part("share").hidden = !navigator.share;
  // Closing the phone's list of ways to share counts as a failure, and needs no answer.
  part("share").addEventListener("click", () =>
    navigator.share({ text: part("link").value }).catch(() => {}),
  );
}
