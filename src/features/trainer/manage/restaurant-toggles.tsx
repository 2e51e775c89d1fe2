import { Toggles } from '../parts/toggles.tsx';
import { usePlace } from '../state/place.ts';

interface Props {
  legend: string;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** A checkbox for each restaurant that this person manages. */
export function RestaurantToggles(props: Props) {
  const { restaurants } = usePlace().workspace;
  const options = restaurants.map(({ id, name }) => [id, name] as const);
  return <Toggles className="long" options={options} {...props} />;
}
