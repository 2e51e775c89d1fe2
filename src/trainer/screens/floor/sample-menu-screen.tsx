import { Link } from 'wouter';
import { SAMPLE_RESTAURANT, sampleMenu } from '../../../domain/menu/sample-menu.ts';
import { tabStore } from '../../../lib/browser-storage.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { FloorMenu } from './floor-menu.tsx';
import { Screen } from '../../ui/screen.tsx';

export function SampleMenuScreen() {
  return (
    <Screen title={SAMPLE_RESTAURANT} above={<p className="eyebrow">Sample restaurant</p>}>
      <p className="notice">
        This restaurant is imaginary, and its allergens describe no real dish.{' '}
        <Link href="/sign-up">Start with your own menu</Link>
      </p>
      <p>
        <Link className="button compact" href="/sample/lesson">
          Try a sample lesson
        </Link>
      </p>
      <FloorMenu
        items={sampleMenu}
        allergiesKept={{ store: tabStore, key: storageKeys.sampleGuestAllergies }}
      />
    </Screen>
  );
}
