import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { fetchTeamBoard, type BoardEntry } from '../../api/team-board.ts';

/** Nobody is shown at the foot of a table. */
const LEADERS_SHOWN = 5;

/** `sentCount` changes when the server has more of this person's answers. */
export function TeamBoard({ restaurant, sentCount }: { restaurant: string; sentCount: number }) {
  const [board, setBoard] = useState<BoardEntry[] | 'failed'>();
  useEffect(() => {
    let isLatest = true;
    void fetchTeamBoard(restaurant)
      .catch(() => 'failed' as const)
      .then((answer) => isLatest && setBoard(answer));
    return () => {
      isLatest = false;
    };
  }, [restaurant, sentCount]);

  return (
    <section className="menu-section">
      <h2>{t`The team’s last 7 days`}</h2>
      {board === undefined && <p className="small">{t`Loading...`}</p>}
      {board === 'failed' && <p className="small">{t`The board needs a connection.`}</p>}
      {Array.isArray(board) && board.length === 0 && (
        <p className="small">{t`Nobody has points yet. Be the first.`}</p>
      )}
      {Array.isArray(board) && (
        <ul className="plain-list rows">
          {board
            .filter(({ isMe }, index) => index < LEADERS_SHOWN || isMe)
            .map(({ name, points, isMe }, index) => (
              <li key={index}>
                <span className="row-text">{isMe ? <strong>{t`You`}</strong> : name}</span>
                {plural(points, { other: '# points' })}
              </li>
            ))}
        </ul>
      )}
    </section>
  );
}
