// A character in a link. load/sent_characters.py describes the format, and reads it for `import`.
const characterLink = (() => {
  const [START, END] = ["#character=1.", "z"];
  const [MOST_CHARACTERS, MOST_BYTES] = [100_000, 250_000];

  /** The message is "damaged", "huge" or "newer". */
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

  /** What follows a page's address. `content` is a content file, as JSON values. */
  async function write(content) {
    const json = new TextEncoder().encode(JSON.stringify(content));
    if (json.length > MOST_BYTES) throw new Refusal("huge");
    const packed = await through(json, new CompressionStream("deflate"));
    const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
    if (base64.length > MOST_CHARACTERS) throw new Refusal("huge");
    return START + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") + END;
  }

  /** The content in an address's `hash`, or null if it has none. Throws a Refusal. */
  async function read(hash) {
    if (!hash.startsWith("#character=")) return null;
    if (/^#character=(?!1\.)\d+\./.test(hash)) throw new Refusal("newer");
    const base64 = hash.slice(START.length, -END.length);
    if (base64.length > MOST_CHARACTERS) throw new Refusal("huge");
    if (!hash.startsWith(START) || !hash.endsWith(END)) throw new Refusal("damaged");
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

  return { write, read, Refusal };
})();
