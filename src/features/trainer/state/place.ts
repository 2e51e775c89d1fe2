import { signal } from '@preact/signals-react';
import { createContext, use } from 'react';
import { deviceStore } from '../../../lib/browser-storage.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import type { Restaurant } from '../../../lib/trainer/workspace.ts';
import type { Copy } from './standing.ts';

/** A member's workspace, seen from one of their restaurants. */
export interface Place extends Copy {
  restaurant: Restaurant;
  now: number;
  today: string;
}

export const PlaceContext = createContext<Place | undefined>(undefined);

export function usePlace(): Place {
  const place = use(PlaceContext);
  if (!place) throw new Error('This screen needs a restaurant.');
  return place;
}

export const chosenRestaurant = signal(deviceStore.read(storageKeys.restaurant));

export function chooseRestaurant(id: string): void {
  chosenRestaurant.value = id;
  deviceStore.write(storageKeys.restaurant, id);
}
