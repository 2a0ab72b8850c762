// Starts the character builder, or on a published character's page, what their sheet has in common with it.
import { startPublished } from "./between.js";
import { decodeGame } from "./decode.js";
import { part } from "./dom.js";
import { startBuilder } from "./toolbar.js";

const game = decodeGame(window.sheetpressGame);
if (part("form")) startBuilder(game);
else startPublished(game);
