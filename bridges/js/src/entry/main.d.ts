/** Declared by the wrapper that build.js puts around each entry. */
declare let axbridgeMain: import("../core/shared").Main;

/** False in the extractor, whose options the generator has checked. */
declare const CHECKS_PARAMS: boolean;

/** The reply when the page has broken even the code that writes errors. */
declare const BROKEN_REPLY: string;
