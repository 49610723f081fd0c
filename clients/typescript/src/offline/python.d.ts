/** The service's own Python, as `pack-python.mjs` packs it. `build.mjs` writes this module. */
export declare const ARCHIVE: string;
