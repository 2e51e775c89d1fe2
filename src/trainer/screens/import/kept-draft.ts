// The draft lives outside any screen, so it outlasts them, and on the device, so it outlasts a reload.
import { signal } from '@preact/signals-react';
import * as z from 'zod/mini';
import { dropCopy, keepCopy, nextClearing, readCopy } from '../../../lib/device-copies.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import type { Draft, Imported, Revise, Source, Work } from './draft.ts';

/** Raise it when a source or its work changes shape. A draft of another format counts as none. */
const FORMAT = 1;

const keptSchema = z.object({
  format: z.literal(FORMAT),
  id: z.string(),
  value: z.looseObject({}),
});

/** Only this file writes them, so their format vouches for their shape. `id` is their source's. */
async function readKept(key: string): Promise<{ id: string; value: object } | undefined> {
  return z.safeParse(keptSchema, await readCopy(key)).data;
}

export type ImportState =
  { is: 'loading' | 'none' } | ({ is: 'begun' } & Draft) | ({ is: 'done' } & Imported);

/** One manager's import at one restaurant. */
export class KeptDraft {
  static readonly #byOwner = new Map<string, KeptDraft>();
  readonly state = signal<ImportState>({ is: 'loading' });
  readonly owner: string;
  /** Once they have signed out, nothing more of theirs may be written. */
  readonly #cleared = nextClearing();

  static of(userId: string, restaurantId: string): KeptDraft {
    const owner = `${userId}:${restaurantId}`;
    const known = KeptDraft.#byOwner.get(owner);
    const draft = known && !known.#cleared.aborted ? known : new KeptDraft(owner);
    KeptDraft.#byOwner.set(owner, draft);
    return draft;
  }

  private constructor(owner: string) {
    this.owner = owner;
    void this.#restore();
  }

  begin(source: Source, work: Work): void {
    this.#hold(source, work);
    void this.#keep(storageKeys.importedFile, source.id, source);
    void this.#keep(storageKeys.importWork, source.id, work);
  }

  readonly revise: Revise = (change) => {
    const draft = this.state.peek();
    if (draft.is !== 'begun') return;
    const work = { ...draft.work, ...(typeof change === 'function' ? change(draft.work) : change) };
    this.state.value = { ...draft, work };
    void this.#keep(storageKeys.importWork, draft.source.id, work);
  };

  /** For what outlasts the draft. Once they have signed out, it is not run. */
  async whileSignedIn(keep: (owner: string) => Promise<unknown>): Promise<void> {
    if (!this.#cleared.aborted) await keep(this.owner);
  }

  async end(imported?: Imported): Promise<void> {
    const keys = [storageKeys.importedFile, storageKeys.importWork];
    await Promise.all(keys.map((keyOf) => dropCopy(keyOf(this.owner))));
    this.#become(imported ? { is: 'done', ...imported } : { is: 'none' });
  }

  async #restore(): Promise<void> {
    const source = await readKept(storageKeys.importedFile(this.owner));
    const work = await readKept(storageKeys.importWork(this.owner));
    if (this.state.peek().is !== 'loading') return;
    if (source && work?.id === source.id) this.#hold(source.value as Source, work.value as Work);
    else this.#become({ is: 'none' });
  }

  #hold(source: Source, work: Work): void {
    const pictureUrls = source.pictures.map((picture) => URL.createObjectURL(picture));
    this.#become({ is: 'begun', source, work, pictureUrls });
  }

  #become(next: ImportState): void {
    const last = this.state.peek();
    if (last.is === 'begun') for (const url of last.pictureUrls) URL.revokeObjectURL(url);
    this.state.value = next;
  }

  async #keep(keyOf: (owner: string) => string, id: string, value: object): Promise<void> {
    if (this.#cleared.aborted) return;
    if (await keepCopy(keyOf(this.owner), { format: FORMAT, id, value })) return;
    const draft = this.state.peek();
    if (draft.is === 'begun' && !draft.isUnkept) this.state.value = { ...draft, isUnkept: true };
  }
}
