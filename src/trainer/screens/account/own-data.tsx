import { useState } from 'react';
import { downloadJson } from '../../../lib/download.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { syncAnswers } from '../../sync/study-log.ts';

export function OwnData() {
  const [state, setState] = useState<'idle' | 'busy' | 'failed'>('idle');

  async function save() {
    setState('busy');
    try {
      await syncAnswers();
      downloadJson(await resultOf(supabase.rpc('export_account')), 'my-data.json');
      setState('idle');
    } catch {
      setState('failed');
    }
  }

  return (
    <section className="part stack">
      <h2>Your data</h2>
      <p>One file holds your account, your answers and the time that you spent on each.</p>
      {state === 'failed' && (
        <p role="alert" className="notice error">
          We couldn’t fetch your data. Check your connection, then try again.
        </p>
      )}
      <p>
        <button
          type="button"
          className="button secondary"
          aria-disabled={state === 'busy' || undefined}
          onClick={() => state === 'busy' || void save()}
        >
          {state === 'busy' ? 'Fetching…' : 'Download my data'}
        </button>
      </p>
    </section>
  );
}
