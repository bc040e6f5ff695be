/** Declared by the wrapper that build.js puts around each entry. */
declare let axbridgeMain: import("../core/shared").Main;
