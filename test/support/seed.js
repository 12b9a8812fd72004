import fc from "fast-check";

// Runs repeat exactly. For a wider hunt: SEED=7 EFFORT=50 npm test
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) });
