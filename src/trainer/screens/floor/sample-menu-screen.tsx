import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { COMMON_DIETS } from '../../../domain/menu/diets.ts';
import {
  SAMPLE_RESTAURANT,
  sampleMenu,
  withSamplePicture,
} from '../../../domain/menu/sample-menu.ts';
import { tabStore } from '../../../lib/browser-storage.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { FloorMenu } from './floor-menu.tsx';
import { Screen } from '../../ui/screen.tsx';

const items = sampleMenu.map(withSamplePicture);

export function SampleMenuScreen() {
  return (
    <Screen
      title={SAMPLE_RESTAURANT}
      above={
        <p className="eyebrow">
          <Trans>Sample restaurant</Trans>
        </p>
      }
    >
      <p className="notice">
        <Trans>This restaurant is imaginary, and its allergens describe no real dish.</Trans>{' '}
        <Link href="/sign-up">
          <Trans>Start with your own menu</Trans>
        </Link>
      </p>
      <p>
        <Link className="button compact" href="/sample/lesson">
          <Trans>Try a sample lesson</Trans>
        </Link>
      </p>
      <FloorMenu
        items={items}
        diets={[...COMMON_DIETS]}
        needsKept={{ store: tabStore, key: storageKeys.sampleGuestAllergies }}
      />
    </Screen>
  );
}
