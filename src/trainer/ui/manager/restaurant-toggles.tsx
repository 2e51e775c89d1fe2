import { Toggles } from '../toggles.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';

interface Props {
  legend: string;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** A checkbox for each restaurant that this person manages. */
export function RestaurantToggles(props: Props) {
  const { restaurants } = useRestaurant().workspace;
  const options = restaurants.map(({ id, name }) => [id, name] as const);
  return <Toggles className="long" options={options} {...props} />;
}
