// `gipf-client/board`. Importing it defines <gipf-board>.

import { define } from "./element.js";

export { GipfBoard, type GipfBoardEventMap, type GipfBoardProps } from "./element.js";

define();
