// A character in a link. load/sent_characters.py describes the format, and reads it for `import`.
const characterLink = (() => {
  const [VERSION, END] = ["1.", "z"];
  const [MOST_CHARACTERS, MOST_BYTES] = [100_000, 250_000];

  const REFUSALS = {
    damaged: phrase("This link is damaged or cut short. Ask for it again."),
    huge: phrase("This link holds far more than a character, so it was not opened."),
    newer: phrase("This link was made by a newer version of this site. Reload the page, and try again."),
  };

  /** The message is a key of those. */
  class Refusal extends Error {}

  async function through(bytes, stream) {
    const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
    const chunks = [];
    for (let size = 0; ;) {
      const { done, value } = await reader.read();
      if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
      size += value.length;
      if (size > MOST_BYTES) throw new Refusal("huge");
      chunks.push(value);
    }
  }

  /** What follows a page's address. Under the usual `mark`, `content` is a content file. */
  async function write(content, mark = "character") {
    const json = new TextEncoder().encode(JSON.stringify(content));
    if (json.length > MOST_BYTES) throw new Refusal("huge");
    const packed = await through(json, new CompressionStream("deflate"));
    const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
    if (base64.length > MOST_CHARACTERS) throw new Refusal("huge");
    return `#${mark}=${VERSION}` + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") + END;
  }

  /** The content in an address's `hash`, or null if it has none. Throws a Refusal. */
  async function read(hash, mark = "character") {
    if (!hash.startsWith(`#${mark}=`)) return null;
    const rest = hash.slice(`#${mark}=`.length);
    if (/^(?!1\.)\d+\./.test(rest)) throw new Refusal("newer");
    const base64 = rest.slice(VERSION.length, -END.length);
    if (base64.length > MOST_CHARACTERS) throw new Refusal("huge");
    if (!rest.startsWith(VERSION) || !rest.endsWith(END)) throw new Refusal("damaged");
    try {
      const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
      const packed = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
      const json = await through(packed, new DecompressionStream("deflate"));
      const content = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(json));
      if (typeof content.system !== "string") throw new Refusal("damaged");
      return content;
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal("damaged");
    }
  }

  return { write, read, Refusal, REFUSALS };
})();
