import { readdirSync } from 'node:fs';

const modules = await Promise.all(
  readdirSync('netlify/functions').map(
    (file) => import(/* @vite-ignore */ `../../netlify/functions/${file}`),
  ),
);

/** Every function that has a route, as [route, handler], so that a new one cannot be forgotten. */
export const routedFunctions = modules
  .filter(({ config }) => config.path)
  .map((module) => [[module.config.path].flat()[0], module.default]);
