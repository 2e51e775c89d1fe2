import { useMemo } from 'react';
import { trainingAt, type Training } from '../../domain/training/training.ts';
import { useRestaurant } from './restaurant.ts';

export function useTraining(): Training {
  const { workspace, restaurant, today } = useRestaurant();
  const { menus, items } = workspace;
  return useMemo(
    () => trainingAt({ menus, items }, restaurant, today),
    [menus, items, restaurant, today],
  );
}
