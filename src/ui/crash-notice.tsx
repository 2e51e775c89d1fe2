import { CHUNK_FAILED } from '../lib/chunk-failure.ts';
import { useSharedWords, type SharedWords } from './shared-words.ts';

/** Works without React in the browser too: `href=""` reloads the page. */
export function CrashNotice({ reason, spoken }: { reason: string; spoken?: Partial<SharedWords> }) {
  const words = { ...useSharedWords(), ...spoken };
  return (
    <div className="wrap narrow page stack" role="alert">
      <h2>{words.crashed}</h2>
      <p className="notice error">{reason === CHUNK_FAILED ? words.codeFailed : reason}</p>
      <div className="cluster">
        <a className="button" href="">
          {words.reload}
        </a>
        <a className="button secondary" href="/">
          {words.backToHomepage}
        </a>
      </div>
    </div>
  );
}
