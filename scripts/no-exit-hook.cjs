// This stands in for signal-exit in the bundle; scripts/bundle.ts says why.
module.exports = () => undefined;
