import { Link } from 'wouter';
import { Screen } from './screen.tsx';

export function NotFound() {
  return (
    <Screen title="There is nothing here">
      <p>It may have been deleted, or it may belong to a restaurant that you cannot open.</p>
      <p>
        <Link className="button" href="/">
          Back to the start
        </Link>
      </p>
    </Screen>
  );
}
