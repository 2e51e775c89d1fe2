import { useEffect, useState } from 'react';
import { ALLERGENS, type Allergen } from '../../../domain/menu/allergens.ts';
import type { deviceStore } from '../../../lib/browser-storage.ts';

export interface Keeping {
  store: typeof deviceStore;
  key: string;
}

const allergiesIn = (kept: unknown) =>
  ALLERGENS.filter((allergen) => Array.isArray(kept) && kept.includes(allergen));

/** The guest's allergies stay until they are cleared: a menu that forgot them would look safe. */
export function useGuestAllergies({ store, key }: Keeping) {
  const [allergies, setAllergies] = useState(() => allergiesIn(store.read(key)));

  useEffect(() => {
    function followOtherTab(event: StorageEvent) {
      if (event.key === key) setAllergies(allergiesIn(store.read(key)));
    }
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  }, [store, key]);

  function choose(chosen: Allergen[]) {
    setAllergies(chosen);
    if (chosen.length > 0) store.write(key, chosen);
    else store.remove(key);
  }
  return [allergies, choose] as const;
}
