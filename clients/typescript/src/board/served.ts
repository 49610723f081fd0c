// `/gipf-board.js`, whose boards call the server that it came from.

import { define } from "./element.js";

export { GipfClient } from "../client.js";
export { GipfError } from "../error.js";
export { GipfBoard } from "./element.js";

define(new URL(".", import.meta.url).href);
