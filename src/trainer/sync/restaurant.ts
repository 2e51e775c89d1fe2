import { signal } from '@preact/signals-react';
import { createContext, use } from 'react';
import { deviceStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';
import type { Restaurant } from '../../domain/team/workspace.ts';
import type { WorkspaceCopy } from './device-cache.ts';

/** A member's workspace, seen from one of their restaurants. */
export interface RestaurantView extends WorkspaceCopy {
  restaurant: Restaurant;
  now: number;
  today: string;
}

export const RestaurantContext = createContext<RestaurantView | undefined>(undefined);

export function useRestaurant(): RestaurantView {
  const view = use(RestaurantContext);
  if (!view) throw new Error('This screen needs a restaurant.');
  return view;
}

/** The link in a notice names its restaurant. */
const linked = new URLSearchParams(location.search).get('restaurant');

export const chosenRestaurant = signal(linked ?? deviceStore.read(storageKeys.restaurant));

export function chooseRestaurant(id: string): void {
  chosenRestaurant.value = id;
  deviceStore.write(storageKeys.restaurant, id);
}
