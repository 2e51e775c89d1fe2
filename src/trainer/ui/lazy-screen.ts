import { lazy, type ComponentType } from 'react';
import { loadChunk } from '../../lib/chunk-failure.ts';

/** A screen whose code arrives when it is first opened. */
export function lazyScreen<Props>(load: () => Promise<ComponentType<Props>>) {
  return lazy(async () => ({ default: await loadChunk(load()) }));
}
