import { useEffect, useState } from 'react';
import type { Database } from '../../../lib/database-types.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';

type Board = Database['public']['Functions']['team_board']['Returns'];

/** Nobody is shown at the foot of a table. */
const PLACES_SHOWN = 5;

/** `sentCount` changes when the server has more of this person's answers. */
export function TeamBoard({ restaurant, sentCount }: { restaurant: string; sentCount: number }) {
  const [board, setBoard] = useState<Board | 'failed'>();
  useEffect(() => {
    let isLatest = true;
    void resultOf(supabase.rpc('team_board', { restaurant }))
      .catch(() => 'failed' as const)
      .then((answer) => isLatest && setBoard(answer));
    return () => {
      isLatest = false;
    };
  }, [restaurant, sentCount]);

  return (
    <section className="menu-section">
      <h2>The team’s last 7 days</h2>
      {board === undefined && <p className="small">Loading...</p>}
      {board === 'failed' && <p className="small">The board needs a connection.</p>}
      {Array.isArray(board) && board.length === 0 && (
        <p className="small">Nobody has points yet. Be the first.</p>
      )}
      {Array.isArray(board) && (
        <ul className="plain-list rows">
          {board
            .filter(({ is_me }, index) => index < PLACES_SHOWN || is_me)
            .map(({ name, points, is_me }, index) => (
              <li key={index}>
                <span className="row-text">{is_me ? <strong>You</strong> : name}</span>
                {points.toLocaleString('en-US')} points
              </li>
            ))}
        </ul>
      )}
    </section>
  );
}
