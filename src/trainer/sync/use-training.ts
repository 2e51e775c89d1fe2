import type { Workspace } from '../../domain/team/workspace.ts';
import { trainingAt, type Training } from '../../domain/training/training.ts';
import { useRestaurant, type RestaurantView } from './restaurant.ts';

/**
 * A long menu's course is too slow to build at every refresh, or for every screen. It is kept outside
 * React, which forgets what it worked out whenever it starts a drawing again.
 */
const built = new WeakMap<Workspace['items'], { inputs: unknown[]; training: Training }>();

function trainingFor({ workspace, restaurant, today }: RestaurantView): Training {
  const { menus, items, components, company } = workspace;
  // Each refresh brings a new list of foods.
  const inputs = [menus, components, company.avoidedFoods.join('\n'), restaurant, today];
  const held = built.get(items);
  if (held?.inputs.every((input, index) => input === inputs[index])) return held.training;

  const training = trainingAt(workspace, restaurant, today);
  built.set(items, { inputs, training });
  return training;
}

export const useTraining = () => trainingFor(useRestaurant());
