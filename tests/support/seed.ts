import * as fc from 'fast-check';

// The same cases on every run. Set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20251), numRuns: 300 });
