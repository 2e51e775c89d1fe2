import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useId, useState } from 'react';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../domain/language.ts';
import { chooseLanguage, useLanguage, type LanguageOutcome } from '../sync/language.ts';

function useChoice() {
  const language = useLanguage();
  const [coming, setComing] = useState<Language>();
  const [outcome, setOutcome] = useState<LanguageOutcome>();

  async function choose(chosen: Language) {
    if (coming) return;
    setComing(chosen);
    setOutcome(undefined);
    setOutcome(await chooseLanguage(chosen));
    setComing(undefined);
  }
  return { language, coming, outcome, choose };
}

function Failure({ outcome }: { outcome?: LanguageOutcome }) {
  if (!outcome || outcome === 'changed') return null;
  return (
    <p role="alert" className="notice error">
      {outcome === 'not-loaded' ? (
        // A browser does not ask again for a script that failed, until the page is loaded anew.
        <Trans>
          That language could not be loaded. Check your connection, then{' '}
          <a href="">reload this page</a> and try again.
        </Trans>
      ) : (
        t`Changing language needs a connection. Check yours, then try again.`
      )}
    </p>
  );
}

/** For Account. */
export function LanguageChoice() {
  const { language, coming, outcome, choose } = useChoice();
  const headingId = useId();
  return (
    <section className="part stack">
      <h2 id={headingId}>
        <Trans>Language</Trans>
      </h2>
      <div className="choices languages" role="radiogroup" aria-labelledby={headingId}>
        {LANGUAGES.map((option) => (
          <label key={option} className="choice" lang={option}>
            <input
              type="radio"
              name="language"
              checked={option === (coming ?? language)}
              onChange={() => void choose(option)}
            />
            {LANGUAGE_NAMES[option]}
          </label>
        ))}
      </div>
      <Failure outcome={outcome} />
    </section>
  );
}

/** For the bar above someone who has no Account screen. Its failure goes under the bar. */
export function LanguageSwitch() {
  const { language, coming, outcome, choose } = useChoice();
  const other = LANGUAGES.find((option) => option !== language) ?? language;
  return (
    <>
      <button
        type="button"
        className="text-button"
        lang={other}
        aria-disabled={Boolean(coming) || undefined}
        onClick={() => void choose(other)}
      >
        {LANGUAGE_NAMES[other]}
      </button>
      <Failure outcome={outcome} />
    </>
  );
}
