import { afterAll, vi } from 'vitest';

// A worker runs one file after another, which saves loading and compiling the packages for each.
// Our own modules and the settings start afresh, so that no file can lean on the one before.
vi.resetModules();

const settings = { ...process.env };

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  for (const name of Object.keys(process.env))
    if (!(name in settings)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, settings);
});
