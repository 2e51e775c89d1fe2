import { useMemo } from 'react';
import { trainingAt, type Training } from '../../../lib/trainer/training.ts';
import { usePlace } from './place.ts';

export function useTraining(): Training {
  const { workspace, restaurant, today } = usePlace();
  const { menus, items } = workspace;
  return useMemo(
    () => trainingAt({ menus, items }, restaurant, today),
    [menus, items, restaurant, today],
  );
}
