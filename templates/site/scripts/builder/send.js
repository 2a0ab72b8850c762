// The one way in which anything goes to the game master: a link, its QR code, or a file.
import { asYaml } from "./content.js";
import { element, fill, markup, on, part } from "./dom.js";
import { play } from "./live.js";
import { slug } from "./names.js";
import { qrCode } from "./qr.js";
import { fault } from "./verdict.js";

const MARGIN = 4;

function codeOf(link) {
  const grid = qrCode(link);
  if (!grid) return say("This is too long for a code. Send the link.");
  const size = grid.length + 2 * MARGIN;
  const dark = grid.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const made = markup(
    `<svg viewBox="${-MARGIN} ${-MARGIN} ${size} ${size}" role="img"><path d="${dark.join("")}"/></svg>`,
  ).firstChild;
  made.setAttribute("aria-label", say("A QR code of the link"));
  return made;
}

/** Runs the panel of site/playing.html.j2. `noteSent` is called whenever what it offers is taken. */
export class Sender {
  constructor(noteSent) {
    this.noteSent = noteSent;
    on("copy", "click", () => this.#copy());
    on("link", "copy", noteSent);
    on("file", "click", () => {
      download(`${slug(this.name) || "character"}.yaml`, "application/yaml", asYaml(this.content));
      this.#sent(say("The file is saved."));
    });
    on("by-code", "toggle", () => this.#showCode().then((isShown) => isShown && noteSent()));
    part("share").hidden = !navigator.share;
    // Closing the phone's list of ways to share counts as a failure, and needs no answer.
    on("share", "click", async () => navigator.share({ text: await this.link }).then(noteSent, () => {}));
  }

  /** The link leads to the `page`, and the file is called by the `name`. */
  offer(content, problems, page, name) {
    this.isLegal = problems.every(({ severity }) => severity !== "error");
    part("illegal").hidden = this.isLegal;
    fill(part("unsent"), problems.map(fault));
    if (JSON.stringify(content) === JSON.stringify(this.content)) return;
    Object.assign(this, { content, name });
    fill(part("sent"));
    part("link").value = "";
    this.link = this.#write(content, page.split(/[?#]/)[0]);
    this.#showCode();
  }

  async #write(content, page) {
    const hash = await characterLink.write(content).catch((error) => error);
    const link = typeof hash === "string" ? page + hash : "";
    if (content !== this.content) return link;
    part("link").value = link;
    part("by-link").hidden = !link;
    if (hash instanceof characterLink.Refusal)
      fill(part("sent"), say("This character is too long for a link. Send the file."));
    else if (!link) fill(part("sent"), say("This browser is too old to make a link. Send the file."));
    return link;
  }

  async #showCode() {
    const link = await this.link;
    fill(part("code"), part("by-code").open && codeOf(link));
    return part("by-code").open;
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(await this.link);
      this.#sent(say("The link is copied."));
    } catch {
      part("link").select();
      this.#sent(say("The link is selected below: copy it from there."));
    }
  }

  #sent(news) {
    this.noteSent();
    const next = this.isLegal
      ? say("Send it to your game master.")
      : say("The game master cannot take it in until the faults above are put right.");
    fill(part("sent"), `${news} ${next}`);
  }
}

/** `open` is given the content of any link that the page is opened with. It says what that holds, or null. */
export function receiveLinks(game, open) {
  async function receive() {
    const { hash } = location;
    // Without any query, which a shell might take for more than text.
    const href = location.href.split(/[?#]/)[0] + hash;
    const content = await characterLink
      .read(hash)
      .catch(({ message }) => play.tell(say(characterLink.REFUSALS[message])));
    if (!content) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    if (content.system !== game.name) return play.tell(say("This link is for another game."));
    const held = open(content, hash);
    if (!held) return play.tell(say(characterLink.REFUSALS.damaged));
    const advice = say("If you are the game master, run this in your project to take it in:");
    const command = element(
      "textarea.link",
      { readonly: true, rows: 1, "aria-label": advice },
      `sheetpress import "${href}"`,
    );
    play.tell(...[...held.filter(Boolean), advice].map((text) => element("p", { dir: "auto" }, text)), command);
  }
  addEventListener("hashchange", receive);
  receive();
}
